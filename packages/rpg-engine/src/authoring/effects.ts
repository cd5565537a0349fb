import type { Text } from '@game/kernel';
import type { Added, Amount, Condition } from './values.ts';

/**
 * `target` is a skill's target, or the other party to a trigger. `foes` and `allies` are the living
 * ones as the effect's owner sees them; `allies` includes the owner. Outside battle there is only `self`.
 */
export type Recipients = 'self' | 'target' | 'foes' | 'allies' | 'weakestAlly';

/** Outside battle, those that need a foe do nothing. */
type BattleEffect =
  | {
      /** Hits. */
      readonly type: 'damage';
      /** Of the owner's attack, for each hit. */
      readonly ratio: number;
      /** @default 1 */
      readonly hits?: number;
      /** The skill's by default, and otherwise `none`. */
      readonly element?: string;
      /**
       * The percent of defense ignored.
       * @default 0
       */
      readonly pierce?: number;
      /**
       * The percent of the damage that heals the owner.
       * @default 0
       */
      readonly drain?: number;
      /** @default "target" */
      readonly target?: Recipients;
      readonly to?: Recipients;
    }
  | {
      /** Restores a share of max HP. */
      readonly type: 'heal';
      readonly percent: Amount;
      /** @default "self" */
      readonly target?: Recipients;
      readonly to?: Recipients;
    }
  | {
      /** Takes a share of max HP, counting no more max HP than the hero's. Outside battle it leaves 1. */
      readonly type: 'loseHp';
      readonly percent: Amount;
      /** @default "self" */
      readonly target?: Recipients;
      readonly to?: Recipients;
    }
  | {
      /** Restores a share of the hero's max MP, whoever owns the effect. Below 0 it drains. */
      readonly type: 'mp';
      readonly percent: Amount;
    }
  | {
      /** Gives a status. Given outside battle, it waits for the next one. */
      readonly type: 'status';
      readonly status: string;
      /** Counts down at the end of each round after this one. Without it, for the whole battle. */
      readonly rounds?: number;
      /** @default 1 */
      readonly stacks?: number;
      /**
       * A percent.
       * @default 100
       */
      readonly chance?: number;
      /** By default `target` for a harmful status, and otherwise `self`. */
      readonly target?: Recipients;
      readonly to?: Recipients;
    }
  | {
      /** Ends harmful statuses. */
      readonly type: 'cleanse';
      /** @default "self" */
      readonly target?: Recipients;
      readonly to?: Recipients;
    }
  | {
      /** Ends the statuses that are not harmful. */
      readonly type: 'dispel';
      /** @default "target" */
      readonly target?: Recipients;
      readonly to?: Recipients;
    }
  | {
      /** Ends one status. */
      readonly type: 'removeStatus';
      readonly status: string;
      /** @default "self" */
      readonly target?: Recipients;
      readonly to?: Recipients;
    }
  | {
      /** For enemies: calls in a helper at the owner's level, if fewer than three stand. It gives no reward. */
      readonly type: 'summon';
      readonly enemy: string;
    }
  | {
      /** Changes the owner's element for the battle. */
      readonly type: 'attune';
      readonly element: string;
    }
  | {
      /** Changes the weather. */
      readonly type: 'weather';
      readonly weather: string;
    }
  | {
      /** Runs effects if a condition holds. */
      readonly type: 'if';
      readonly when: Condition;
      readonly effects?: readonly Effect[];
      readonly then?: readonly Effect[];
      readonly otherwise?: readonly Effect[];
      readonly else?: readonly Effect[];
    }
  | {
      /** Runs effects by chance. */
      readonly type: 'chance';
      readonly percent: number;
      readonly effects?: readonly Effect[];
      readonly then?: readonly Effect[];
    }
  | {
      /** Stops to ask the player. */
      readonly type: 'choose';
      /** Each has a `label` and `effects`. */
      readonly options: readonly { readonly label: Text; readonly effects: readonly Effect[] }[];
    };

/** They grow with the level of the quest, the dungeon or the place. */
type Reward =
  | {
      /** Gives so many plain enemies' worth of gold, at the level of the quest or place. Below 0 it is a loss. */
      readonly type: 'gold';
      readonly times: number;
    }
  | {
      /** Gives so many plain enemies' worth of experience. */
      readonly type: 'exp';
      readonly times: number;
    }
  | {
      /** Gives a share of the stones that breaking out of this realm takes. */
      readonly type: 'stones';
      readonly percent: number;
    }
  | {
      /** Gives an item. */
      readonly type: 'item';
      readonly item: string;
      /** @default 1 */
      readonly count?: number;
    }
  | {
      /** Gives a piece of equipment. */
      readonly type: 'equipment';
      /** By default one of the realm's. */
      readonly equipment?: string;
      /** By default one that an elite would drop. */
      readonly quality?: string;
    }
  | {
      /** Teaches the hero a skill. */
      readonly type: 'learn';
      readonly skill: string;
    }
  | {
      /** Gives the hero a passive for good. */
      readonly type: 'awaken';
      readonly passive: string;
    }
  | {
      /** Outside battle: begins one, with enemies from the realm, at the level of the place. */
      readonly type: 'fight';
      /** @default "normal" */
      readonly enemyType?: string;
      /** @default 1 */
      readonly count?: number;
    };

export type Effect = BattleEffect | Reward | Added<'type'>;
