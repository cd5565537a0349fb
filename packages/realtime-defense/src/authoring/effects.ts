import type { StatName, WeaponClass } from '../content/terms.ts';

/** A code pack's effect kind, value or ability. In TypeScript its name is written in full. */
type Added<Tag extends string> = { readonly [K in Tag]: `${string}:${string}` } & Readonly<
  Record<string, unknown>
>;

/** A number to look up. Modifiers may use only the first four kinds, which hold still during a tick. */
export type Value =
  /** Pieces in the bay, of one class if given. */
  | { readonly value: 'pieces'; readonly class?: WeaponClass }
  | { readonly value: 'emptyCells' | 'wave' | 'level' }
  /** In a modifier, the stat before any modifier that itself reads a stat. */
  | { readonly value: 'stat'; readonly stat: StatName }
  /** `amount` is the HP lost for `damageTaken`, the hit for `critHit`, and the enemy's full HP for `enemyKilled`. */
  | { readonly value: 'gold' | 'hpPercent' | 'amount' }
  | Added<'value'>;

/** A number, or `value × times + plus`, rounded down. */
export type Amount = number | (Value & { readonly times?: number; readonly plus?: number });

type Test = Value & {
  readonly atLeast?: number;
  readonly atMost?: number;
  readonly equals?: number;
};

/** One test, or a list that must all hold. A test with no bound asks for at least 1. */
export type Condition = Test | readonly Test[];

/**
 * `target` is the enemy that set the hook off, `nearby` those within 130 px of it, and `lane` those
 * in its lane. `front` is the enemy nearest the line.
 */
export type Victims = 'target' | 'nearby' | 'lane' | 'front' | 'all';

export type Effect =
  /** `loseHp` ignores armor and never takes the last point. Negative `gold` stops at 0. */
  | { readonly type: 'heal' | 'loseHp' | 'gold' | 'xp'; readonly amount: Amount }
  /** For the rest of the run, or of the wave. */
  | {
      readonly type: 'stat';
      readonly stat: StatName;
      readonly amount: Amount;
      readonly until?: 'runEnd' | 'waveEnd';
    }
  /** Armor counts. It never crits, and its kills set off no hooks. */
  | { readonly type: 'damage'; readonly amount: Amount; readonly to: Victims }
  | {
      readonly type: 'slow';
      readonly percent: number;
      readonly seconds: number;
      readonly to: Victims;
    }
  | { readonly type: 'push'; readonly pixels: number; readonly to: Victims }
  /** Takes this share of a full cooldown off every piece. */
  | { readonly type: 'recharge'; readonly percent: number }
  | { readonly type: 'chance'; readonly percent: number; readonly effects: readonly Effect[] }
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
export type Ability = { readonly every: number } &
  /** `count` bolts fly at the line, each for `damage`. They cannot be shot down. */
  (
    | { readonly type: 'shoot'; readonly damage: number; readonly count?: number }
    /** Its speed is multiplied for a while. With a `radius`, so is that of the enemies around it. */
    | {
        readonly type: 'charge';
        readonly multiply: number;
        readonly seconds: number;
        readonly radius?: number;
      }
    /** Moves to a neighbouring lane. */
    | { readonly type: 'hop' }
    /** Jumps toward the line, but never to within 60 px of it. */
    | { readonly type: 'blink'; readonly pixels: number }
    /** What it summons gives no gold or XP. */
    | { readonly type: 'summon'; readonly enemy: string; readonly count?: number }
    /** Restores a share of full HP to itself and, with a `radius`, to the enemies around it. */
    | { readonly type: 'heal'; readonly percent: number; readonly radius?: number }
    /** Takes `percent` less damage for a while, and with a `radius` so do the enemies around it. */
    | {
        readonly type: 'guard';
        readonly percent: number;
        readonly seconds: number;
        readonly radius?: number;
      }
    /** The pieces in its lane's row stop recharging for a while. */
    | { readonly type: 'jam'; readonly seconds: number }
    | { readonly type: 'steal'; readonly gold: number }
    | Added<'type'>
  );
