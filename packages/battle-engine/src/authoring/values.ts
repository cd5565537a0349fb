// The JSON Schema and the effect reference are made from these types and their comments.
import type { CardType } from '../content/definitions.ts';
import type { Pile } from '../effects/contract.ts';

/** A code pack's effect kind, value or behaviour. In TypeScript its name is written in full. */
export type Added<Tag extends string> = { readonly [K in Tag]: `${string}:${string}` } & Readonly<
  Record<string, unknown>
>;

type Whose = 'self' | 'opponent';

/** A number to look up in the battle or the run. One that answers yes or no is 1 or 0. */
export type Value =
  | {
      /** The stacks of a status. */
      readonly value: 'stacks';
      /** Inside a status, that status by default. */
      readonly status?: string;
      /** @default "self" */
      readonly of?: Whose;
    }
  | {
      /** A fighter's Block. */
      readonly value: 'block';
      /** @default "self" */
      readonly of?: Whose;
    }
  | {
      /** A fighter's HP. */
      readonly value: 'hp';
      /** @default "self" */
      readonly of?: Whose;
    }
  | {
      /** A fighter's max HP. */
      readonly value: 'maxHp';
      /** @default "self" */
      readonly of?: Whose;
    }
  | {
      /** How far a fighter is below its max HP. */
      readonly value: 'missingHp';
      /** @default "self" */
      readonly of?: Whose;
    }
  | {
      /** A fighter's HP, as a percent of its max. */
      readonly value: 'hpPercent';
      /** @default "self" */
      readonly of?: Whose;
    }
  | {
      /** How many kinds of debuff a fighter has. */
      readonly value: 'debuffs';
      /** @default "self" */
      readonly of?: Whose;
    }
  | {
      /** Whether an enemy's intent is an attack. */
      readonly value: 'attacking';
      /** @default "self" */
      readonly of?: Whose;
    }
  | {
      /** The turn's number, from 1. */
      readonly value: 'turn';
    }
  | {
      /** How many enemies stand. */
      readonly value: 'enemies';
    }
  | {
      /** The player's energy. */
      readonly value: 'energy';
    }
  | {
      /** The player's gold. */
      readonly value: 'gold';
    }
  | {
      /** How many potions the player holds. */
      readonly value: 'potions';
    }
  | {
      /** In a hook, the size of what set it off. */
      readonly value: 'amount';
    }
  | {
      /** The HP taken by the latest damage that was not a hook's. */
      readonly value: 'lastHit';
    }
  | {
      /** What the latest card was paid with: the X of an X cost. */
      readonly value: 'energySpent';
    }
  | {
      /** Cards played this turn, with the one being played. */
      readonly value: 'played';
      readonly type?: 'attack' | 'skill';
    }
  | {
      /** Cards discarded this turn. */
      readonly value: 'discarded';
    }
  | {
      /** What `count` effects have added to this copy of the card, relic, status or enemy. */
      readonly value: 'counter';
    }
  | {
      /** How many cards are in a pile, or in the run's deck. */
      readonly value: 'cards';
      /** @default "hand" */
      readonly in?: Pile | 'deck';
      readonly type?: CardType;
      /** @default false */
      readonly upgradable?: boolean;
    }
  | {
      /** Whether the card being played, drawn, discarded, exhausted, chosen, gained or priced is such a one. */
      readonly value: 'cardIs';
      readonly type?: CardType;
      readonly card?: string;
    }
  | {
      /** That card's cost, before modifiers. */
      readonly value: 'cardCost';
    }
  | {
      /** How often the enemy has picked a move. */
      readonly value: 'timesUsed';
      readonly move: string;
    }
  | {
      /** Whether the player is in this kind of room. */
      readonly value: 'inRoom';
      readonly room: string;
    }
  | {
      /** Whether the player holds a relic. */
      readonly value: 'hasRelic';
      readonly relic: string;
    }
  | Added<'value'>;

/** A whole number, or `value × times + plus`, rounded down. */
export type Amount = number | (Value & { readonly times?: number; readonly plus?: number });

type Test = Value & {
  readonly atLeast?: number;
  readonly atMost?: number;
  readonly equals?: number;
};

/** One test, or a list that must all hold. A test with no bound asks for at least 1. */
export type Condition = Test | readonly Test[];
