import { TICKS_PER_SECOND } from '../content/terms.ts';
import { MOST_TICKS } from './actions.ts';

/** A frame that took longer than this counts as this long, so lost time is never played in a burst. */
const LONGEST_FRAME_MS = 100;

/** Turns a host's uneven frames into whole ticks. It has no clock of its own. */
export class Pacer {
  /** How far the drawing is from the last tick to the next, from 0 to 1. Interpolate by it. */
  alpha = 0;

  /** How many ticks to advance for a frame of this length, at a game speed. It may be 0. */
  ticksFor(milliseconds: number, speed = 1): number {
    const counted = milliseconds > 0 ? Math.min(milliseconds, LONGEST_FRAME_MS) : 0;
    const passed = (counted * speed * TICKS_PER_SECOND) / 1000;
    // One NaN would otherwise stay in `alpha`, and stop the game for good.
    const due = this.alpha + (passed > 0 ? Math.min(passed, MOST_TICKS) : 0);
    const ticks = Math.floor(due + 1e-9);
    this.alpha = Math.max(0, due - ticks);
    return ticks;
  }
}
