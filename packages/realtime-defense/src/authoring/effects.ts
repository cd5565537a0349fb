import type { StatName } from '../content/terms.ts';
import type { Added, Amount } from './values.ts';

/**
 * `target` is the enemy that set the hook off, `nearby` those within 130 px of it, and `lane` those
 * in its lane. `front` is the enemy nearest the line.
 */
export type Victims = 'target' | 'nearby' | 'lane' | 'front' | 'all';

export type Effect =
  | {
      /** Restores the player's HP. */
      readonly type: 'heal';
      readonly amount: Amount;
    }
  | {
      /** Takes HP, past any armor, but never the last point. */
      readonly type: 'loseHp';
      readonly amount: Amount;
    }
  | {
      /** Gives gold, or below 0 takes what there is. */
      readonly type: 'gold';
      readonly amount: Amount;
    }
  | {
      /** Gives XP. */
      readonly type: 'xp';
      readonly amount: Amount;
    }
  | {
      /** Adds to a stat. */
      readonly type: 'stat';
      readonly stat: StatName;
      readonly amount: Amount;
      /** @default "runEnd" */
      readonly until?: 'runEnd' | 'waveEnd';
    }
  | {
      /** Hurts enemies. Armor counts. It never crits, and its kills set off no hooks. */
      readonly type: 'damage';
      readonly amount: Amount;
      readonly target?: Victims;
      readonly to?: Victims;
    }
  | {
      /** Slows enemies. */
      readonly type: 'slow';
      readonly percent: number;
      readonly seconds: number;
      readonly target?: Victims;
      readonly to?: Victims;
    }
  | {
      /** Pushes enemies back. */
      readonly type: 'push';
      readonly pixels: number;
      readonly target?: Victims;
      readonly to?: Victims;
    }
  | {
      /** Takes this share of a full cooldown off every piece. */
      readonly type: 'recharge';
      readonly percent: number;
    }
  | {
      /** Runs effects by chance. */
      readonly type: 'chance';
      readonly percent: number;
      readonly effects: readonly Effect[];
    }
  | Added<'type'>;

/** `pulse` comes every 5 seconds of a wave. An open union: later releases may add triggers. */
export type TriggerName =
  | 'waveStart'
  | 'waveEnd'
  | 'pulse'
  | 'enemyKilled'
  | 'critHit'
  | 'damageTaken'
  | 'levelUp'
  | 'merged'
  | 'rerolled'
  | (string & {});

/** Something that an enemy does `every` so many seconds, once it is on the field. */
export type Ability = { readonly every: number } & (
  | {
      /** Fires bolts at the line. They cannot be shot down. */
      readonly type: 'shoot';
      readonly damage: number;
      /** @default 1 */
      readonly count?: number;
    }
  | {
      /** Speeds up for a while. */
      readonly type: 'charge';
      readonly multiply: number;
      readonly seconds: number;
      /**
       * The enemies within it share this.
       * @default 0
       */
      readonly radius?: number;
    }
  | {
      /** Moves to a neighbouring lane. */
      readonly type: 'hop';
    }
  | {
      /** Jumps toward the line, but never to within 60 px of it. */
      readonly type: 'blink';
      readonly pixels: number;
    }
  | {
      /** Brings in others, who give no gold or XP. */
      readonly type: 'summon';
      readonly enemy: string;
      /** @default 1 */
      readonly count?: number;
    }
  | {
      /** Regains a share of full HP. */
      readonly type: 'heal';
      readonly percent: number;
      /**
       * The enemies within it share this.
       * @default 0
       */
      readonly radius?: number;
    }
  | {
      /** Takes less damage for a while. */
      readonly type: 'guard';
      readonly percent: number;
      readonly seconds: number;
      /**
       * The enemies within it share this.
       * @default 0
       */
      readonly radius?: number;
    }
  | {
      /** Stops the pieces in its lane's row from recharging for a while. */
      readonly type: 'jam';
      readonly seconds: number;
    }
  | {
      /** Takes gold. */
      readonly type: 'steal';
      readonly gold: number;
    }
  | Added<'type'>
);
