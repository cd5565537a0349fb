// The words that content is written in. A code pack can add more.
import type { Text } from '@game/kernel';

/**
 * `target` is a skill's target, or the other party to a trigger. `foes` and `allies` are the living
 * ones as the effect's owner sees them; `allies` includes the owner. Outside battle there is only `self`.
 */
export type Recipients = 'self' | 'target' | 'foes' | 'allies' | 'weakestAlly';

type Whose = { readonly of?: 'self' | 'target' };

/** A number to look up. One that answers yes or no is 1 or 0. */
export type Value =
  | ({ readonly value: 'hpPercent' } & Whose)
  /** The hero's. */
  | { readonly value: 'mpPercent' }
  | { readonly value: 'round' }
  /** Whether the round's number is a multiple of `rounds`. */
  | { readonly value: 'every'; readonly rounds: number }
  /** Living ones. `allies` leaves out the owner. */
  | { readonly value: 'foes' | 'allies' }
  | ({ readonly value: 'stacks'; readonly status: string } & Whose)
  | ({ readonly value: 'defending' } & Whose)
  /** Whether the owner has more speed than the target. */
  | { readonly value: 'faster' }
  /** Whether the fighter's move this round is the one that it made in the last. */
  | ({ readonly value: 'repeating' } & Whose)
  /** The element of the hit or skill in question; a plain attack's is `none`. */
  | { readonly value: 'element'; readonly is: string }
  /** Whether that element beats the one it is aimed at. */
  | { readonly value: 'effective' }
  | { readonly value: 'weather'; readonly is: string };

/** A number, or `value × times + plus`, rounded down. */
export type Amount = number | (Value & { readonly times?: number; readonly plus?: number });

type Test = Value & {
  readonly atLeast?: number;
  readonly atMost?: number;
  readonly equals?: number;
};

/** All tests must hold. One without a bound asks for at least 1. */
export type Condition = Test | readonly Test[];

export type Effect =
  // In battle. Outside it, those that need a foe do nothing.
  | {
      readonly type: 'damage';
      /** Of the owner's attack, for each hit. */
      readonly ratio: number;
      readonly hits?: number;
      /** The skill's by default, and otherwise `none`. */
      readonly element?: string;
      /** Percents: of defense ignored, and of the damage that heals the owner. */
      readonly pierce?: number;
      readonly drain?: number;
      /** `target` by default. */
      readonly to?: Recipients;
    }
  /** Of max HP, for `self` by default. `loseHp` counts no more max HP than the hero's, and outside battle leaves 1. */
  | { readonly type: 'heal' | 'loseHp'; readonly percent: Amount; readonly to?: Recipients }
  /** Of the hero's max MP, whoever owns the effect. Enemies have none. Below 0 it drains. */
  | { readonly type: 'mp'; readonly percent: Amount }
  | {
      /** Given outside battle, it waits for the next one. */
      readonly type: 'status';
      readonly status: string;
      /** Counts down at the end of each round after the one it was given in. Without it, for the whole battle. */
      readonly rounds?: number;
      readonly stacks?: number;
      /** A percent. */
      readonly chance?: number;
      /** By default `target` for a harmful status, and otherwise `self`. */
      readonly to?: Recipients;
    }
  /** `cleanse` ends harmful statuses, on `self` by default; `dispel` ends the others, on `target`. */
  | { readonly type: 'cleanse' | 'dispel'; readonly to?: Recipients }
  | { readonly type: 'removeStatus'; readonly status: string; readonly to?: Recipients }
  /** For enemies: calls in a helper at the owner's level, if fewer than three stand. It gives no reward. */
  | { readonly type: 'summon'; readonly enemy: string }
  /** Changes the owner's own element, or the weather. */
  | { readonly type: 'attune'; readonly element: string }
  | { readonly type: 'weather'; readonly weather: string }
  | {
      readonly type: 'if';
      readonly when: Condition;
      readonly then: readonly Effect[];
      readonly else?: readonly Effect[];
    }
  | { readonly type: 'chance'; readonly percent: number; readonly then: readonly Effect[] }
  /** Stops to ask the player. */
  | {
      readonly type: 'choose';
      readonly options: readonly { readonly label: Text; readonly effects: readonly Effect[] }[];
    }
  // Rewards. They grow with the level of the quest, the dungeon or the place.
  /** In plain enemies' worth. Gold below 0 is a loss. */
  | { readonly type: 'gold' | 'exp'; readonly times: number }
  /** Of the stones that breaking out of this realm takes. */
  | { readonly type: 'stones'; readonly percent: number }
  | { readonly type: 'item'; readonly item: string; readonly count?: number }
  /** One of the realm's pieces, unless it is named, in a quality that an elite would drop, unless that is. */
  | { readonly type: 'equipment'; readonly equipment?: string; readonly quality?: string }
  | { readonly type: 'learn'; readonly skill: string }
  /** Gives the hero a passive for good. */
  | { readonly type: 'awaken'; readonly passive: string }
  /** Outside battle: begins one, with enemies of this type from the realm, at the level of the place. */
  | { readonly type: 'fight'; readonly enemyType?: string; readonly count?: number };

/**
 * Hits made by a hook set off no hooks. `target` is the other party to the hit, kill or skill;
 * in `battleStart`, `roundStart`, `roundEnd` and `defended` it is the first living foe.
 */
export type TriggerName =
  | 'battleStart'
  | 'roundStart'
  | 'roundEnd'
  | 'skillUsed'
  | 'defended'
  | 'hitDealt'
  | 'critDealt'
  | 'hitTaken'
  | 'kill'
  /** The owner's HP has reached 0. Healing it here saves it. */
  | 'falling'
  | 'allyFell'
  | 'victory';

export interface HookData {
  readonly on: TriggerName;
  readonly when?: Condition;
  readonly priority?: number;
  readonly effects: readonly Effect[];
}

/**
 * `damageDealt`, `damageTaken`, `skillCost` and `healing` are percents that start at 100.
 * `critRate`, `critDamage` and `dodge` are percents too. Use `multiply` for `defense` and `speed`.
 */
export type StatName =
  | 'damageDealt'
  | 'damageTaken'
  | 'defense'
  | 'speed'
  | 'critRate'
  | 'critDamage'
  | 'dodge'
  | 'skillCost'
  | 'healing';

export type ModifierData = { readonly of: StatName; readonly when?: Condition } & (
  { readonly add: Amount } | { readonly multiply: number }
);
