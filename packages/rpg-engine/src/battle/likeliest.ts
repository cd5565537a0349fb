import type { Random } from '@game/kernel';
import type { Effects } from '../content/definitions.ts';

export const MIDDLE = 0.5;

/** Always the middle draw: what is likelier than not happens, and damage does not stray. */
export class Likeliest implements Random {
  /** The least chance above `draw` that the hero's move has put to the test. Every draw below it has the same result. */
  nextChance = 1;
  /** Whether that move has met any chance at all. */
  wasTested = false;
  /** The slots that came to 0 HP, whether or not they rose again. */
  readonly felled: number[] = [];
  /** Set when the next round will not be played, so that no moves are planned for it. */
  isLastRound = false;
  /** Changes what the hero's skill or potion does, so that a bot can tell what a part of it is worth. */
  rewrite: ((effects: Effects) => Effects) | undefined = undefined;

  constructor(
    /** Decides the chances of the hero's own move, so that a bot can weigh each way that it may go. */
    public draw = MIDDLE,
    /** For a bot, which would take whoever dodges most hits to be invulnerable. */
    readonly ignoresDodging = false,
  ) {}

  moveSucceeds(chance: number): boolean {
    if (chance > 0 && chance < 1) this.wasTested = true;
    if (chance > this.draw) this.nextChance = Math.min(this.nextChance, chance);
    return this.draw < chance;
  }

  next(): number {
    return MIDDLE;
  }

  between(min: number, max: number): number {
    return Math.floor((min + max) / 2);
  }

  pick<T>(items: readonly T[]): T {
    return items[items.length >> 1] as T;
  }

  weighted<T>(items: readonly T[], weightOf: (item: T) => number): T {
    return items.reduce((best, item) => (weightOf(item) > weightOf(best) ? item : best));
  }

  shuffle(): void {
    // The order stays.
  }
}
