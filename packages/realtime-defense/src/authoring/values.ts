// The JSON Schema and the effect reference are made from these types and their comments.
import type { StatName, WeaponClass } from '../content/terms.ts';

/** A code pack's effect kind, value or ability. In TypeScript its name is written in full. */
export type Added<Tag extends string> = { readonly [K in Tag]: `${string}:${string}` } & Readonly<
  Record<string, unknown>
>;

/** A number to look up. */
export type Value =
  | {
      /** How many pieces are in the bay. */
      readonly value: 'pieces';
      readonly class?: WeaponClass;
    }
  | {
      /** How many cells of the bay are empty. */
      readonly value: 'emptyCells';
    }
  | {
      /** The wave's number. */
      readonly value: 'wave';
    }
  | {
      /** The player's level. */
      readonly value: 'level';
    }
  | {
      /** A stat. In a modifier, it is taken before any modifier that itself reads a stat. */
      readonly value: 'stat';
      readonly stat: StatName;
    }
  | {
      /** The player's gold. For hooks only, as it changes during a wave. */
      readonly value: 'gold';
    }
  | {
      /** The player's HP, as a percent of its max. For hooks only. */
      readonly value: 'hpPercent';
    }
  | {
      /** The HP lost for `damageTaken`, the hit for `critHit`, and the enemy's full HP for `enemyKilled`. */
      readonly value: 'amount';
    }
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
