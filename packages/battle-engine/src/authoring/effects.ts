import type { Text } from '@game/kernel';
import type { CardRarity, CardType, Pool, RelicRarity } from '../content/definitions.ts';
import type { Pile, Span, Target } from '../effects/contract.ts';

/** A code pack's effect kind, value or behaviour. In TypeScript its name is written in full. */
type Added<Tag extends string> = { readonly [K in Tag]: `${string}:${string}` } & Readonly<
  Record<string, unknown>
>;

type Whose = { readonly of?: 'self' | 'opponent' };

/** A number to look up in the battle or the run. One that answers yes or no is 1 or 0. */
export type Value =
  /** Inside a status, `status` defaults to that status. */
  | ({ readonly value: 'stacks'; readonly status?: string } & Whose)
  /** `debuffs` counts kinds of status. `attacking` is whether an enemy's intent is an attack. */
  | ({
      readonly value:
        'block' | 'hp' | 'maxHp' | 'missingHp' | 'hpPercent' | 'debuffs' | 'attacking';
    } & Whose)
  /** In a hook, `amount` is the size of what set it off. `lastHit` is the HP taken by the latest damage that was not a hook's. */
  | { readonly value: 'turn' | 'amount' | 'lastHit' | 'enemies' | 'energy' | 'gold' | 'potions' }
  /** What the latest card was paid with: the X of an X cost. */
  | { readonly value: 'energySpent' }
  /** This turn. `played` counts the card being played. */
  | { readonly value: 'played'; readonly type?: 'attack' | 'skill' }
  | { readonly value: 'discarded' }
  /** What `count` effects have added to this copy of the card, relic, status or enemy. */
  | { readonly value: 'counter' }
  | {
      readonly value: 'cards';
      readonly in?: Pile | 'deck';
      readonly type?: CardType;
      readonly upgradable?: boolean;
    }
  /** About the card being played, drawn, discarded, exhausted, chosen, gained or priced. */
  | { readonly value: 'cardIs'; readonly type?: CardType; readonly card?: string }
  | { readonly value: 'cardCost' }
  | { readonly value: 'timesUsed'; readonly move: string }
  | { readonly value: 'inRoom'; readonly room: string }
  | { readonly value: 'hasRelic'; readonly relic: string }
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

/** Which cards a random one is drawn from: those that rewards offer this character. */
type AnyCard = { readonly cardType?: CardType; readonly rarity?: CardRarity };

type FighterEffect =
  | {
      readonly type: 'damage';
      readonly amount: Amount;
      readonly times?: Amount;
      readonly target?: Target;
    }
  | {
      readonly type: 'block' | 'heal' | 'loseHp';
      readonly amount: Amount;
      readonly target?: Target;
    }
  /** Adds stacks, or takes them below 0. Given outside battle, a status waits for the next one. */
  | {
      readonly type: 'status';
      readonly status: string;
      readonly stacks: Amount;
      readonly target?: Target;
    }
  /** For `self` by default. Without `stacks` it clears the status. */
  | {
      readonly type: 'setStatus';
      readonly status: string;
      readonly stacks?: Amount;
      readonly target?: Target;
    }
  /** `cleanse` ends debuffs, on `self` by default. `loseBlock` takes all Block, from `opponent` by default. */
  | { readonly type: 'cleanse' | 'loseBlock'; readonly target?: Target }
  | { readonly type: 'energy'; readonly amount: Amount }
  /** For enemies. A summoned one takes a free place, if fewer than five stand, and first moves next round. */
  | { readonly type: 'summon'; readonly enemy: string }
  | { readonly type: 'flee' }
  /** Changes the enemy's intent at once. */
  | { readonly type: 'setMove'; readonly move: string };

type CardEffect =
  | { readonly type: 'draw'; readonly count: Amount }
  /** Without a `card`, a random one. `free` makes it cost 0. */
  | ({
      readonly type: 'addCard';
      readonly card?: string;
      readonly to?: Pile;
      readonly count?: Amount;
      readonly free?: boolean;
    } & AnyCard)
  | {
      readonly type: 'chooseCards';
      /** `deck` is the run's deck, for use outside battle. */
      readonly from?: Pile | 'deck';
      /** Offers only so many from the top of the draw pile. */
      readonly top?: number;
      readonly cardType?: CardType;
      readonly upgradable?: boolean;
      /** Who picks: the `player` by default, `chance`, or nobody because `all` are taken. */
      readonly pick?: 'player' | 'chance' | 'all';
      readonly count?: Amount;
      readonly upTo?: boolean;
      /** Run once for each chosen card. */
      readonly effects: readonly Effect[];
    }
  // These act on the card in question: the chosen one, a trigger's, or else the one they are written in.
  | { readonly type: 'moveCard'; readonly to?: Pile }
  | { readonly type: 'copyCard'; readonly to?: Pile | 'deck' }
  /** In battle until it ends; outside battle for good. */
  | { readonly type: 'upgradeCard' }
  | { readonly type: 'changeCost'; readonly by: Amount }
  | { readonly type: 'setCost'; readonly cost: number }
  /** Runs its effects, at the same target or else a random one. It is not paid for, moved or counted as played. */
  | { readonly type: 'echoCard' };

type ControlEffect =
  | {
      readonly type: 'if';
      readonly when: Condition;
      readonly effects: readonly Effect[];
      readonly otherwise?: readonly Effect[];
    }
  | {
      readonly type: 'chance';
      readonly percent: number;
      readonly effects: readonly Effect[];
      readonly otherwise?: readonly Effect[];
    }
  | { readonly type: 'repeat'; readonly times: Amount; readonly effects: readonly Effect[] }
  /** Every `n`th time that it is reached, or only the first time, within a turn, battle or run. One of each to a definition. */
  | {
      readonly type: 'every';
      readonly n: number;
      readonly per?: Span;
      readonly effects: readonly Effect[];
    }
  | { readonly type: 'once'; readonly per?: Span; readonly effects: readonly Effect[] }
  /** Adds to the `counter` value, until the battle ends unless it is `lasting`. */
  | { readonly type: 'count'; readonly by: Amount; readonly lasting?: boolean }
  | {
      readonly type: 'choose';
      readonly text?: Text;
      readonly options: readonly {
        readonly label: Text;
        /** An option whose condition fails is shown locked, or if it is `secret` not at all. */
        readonly when?: Condition;
        readonly secret?: boolean;
        /** Shown in place of the generated text, to keep a surprise. */
        readonly hint?: Text;
        readonly effects?: readonly Effect[];
      }[];
    };

/** These work in battle too, and their results are handed back. */
type RunEffect =
  /** Below 0 they take away. Gaining max HP also heals. */
  | { readonly type: 'gold' | 'maxHp'; readonly amount: Amount }
  | ({ readonly type: 'gainCard'; readonly card?: string } & AnyCard)
  /** For good, of the card in question. */
  | { readonly type: 'removeCard' | 'transformCard' }
  /** Without a name, a random one. `loseRelic` spares starter and boss relics then. */
  | { readonly type: 'gainRelic'; readonly relic?: string; readonly rarity?: RelicRarity }
  | { readonly type: 'loseRelic'; readonly relic?: string }
  | { readonly type: 'gainPotion' | 'losePotion'; readonly potion?: string };

/** A run carries these out once the other effects are done, or after the battle. A lone battle ignores them. */
type Errand =
  /** A line of story, shown until the player moves on. */
  | { readonly type: 'tell'; readonly text: Text }
  | { readonly type: 'rewardGold'; readonly min: number; readonly max: number }
  /** A choice of one among `count` (3) cards or (1) relics, which can be skipped. `luck` raises the odds of rarer cards. */
  | ({ readonly type: 'rewardCard'; readonly count?: number; readonly luck?: number } & AnyCard)
  | { readonly type: 'rewardRelic'; readonly count?: number; readonly rarity?: RelicRarity }
  | { readonly type: 'rewardPotion' }
  /** How many of each are for sale. It also sells the removal of a card. */
  | {
      readonly type: 'shop';
      readonly cards?: number;
      readonly relics?: number;
      readonly potions?: number;
    }
  /** `normal`, the default, is the act's weak pool for its first fights and then its medium one. */
  | {
      readonly type: 'fight';
      readonly pool?: Pool | 'normal';
      readonly enemies?: readonly string[];
      readonly victory?: readonly Effect[];
    }
  /** Without a name, one of the act's that has not been met. */
  | { readonly type: 'event'; readonly event?: string }
  | { readonly type: 'enterRoom'; readonly room: string };

export type Effect =
  FighterEffect | CardEffect | ControlEffect | RunEffect | Errand | Added<'type'>;

export type BehaviourRule = { readonly when?: Condition } & (
  | {
      readonly type: 'weighted';
      readonly weights: Readonly<Record<string, number>>;
      readonly maxInARow?: number;
    }
  | { readonly type: 'cycle'; readonly moves: readonly string[] }
  | Added<'type'>
);
