import type { Hit } from './hit.ts';

/** Totals with a chance below e^-40 between them are left out. A double near 1 cannot hold that little. */
const TAIL = 40;

/**
 * The least and the most that some hits can add up to, by Bernstein's inequality. Over a long
 * fight this is far narrower than all weak hits to all crits, and it is known before any work is done.
 */
export function totalsAfter(hit: Hit, hits: number): readonly [least: number, most: number] {
  const slack = (TAIL * (hit.max - hit.min)) / 3;
  const reach = slack + Math.sqrt(slack * slack + 2 * TAIL * hits * hit.variance);
  return [
    Math.max(hits * hit.min, Math.floor(hits * hit.mean - reach)),
    Math.min(hits * hit.max, Math.ceil(hits * hit.mean + reach)),
  ];
}

/** How many totals a fighter may have taken after some hits and still stand. */
export function totalsAlive(hit: Hit, hits: number, hp: number): number {
  const [least, most] = totalsAfter(hit, hits);
  return Math.max(0, Math.min(most, hp - 1) - least + 1);
}

/** The distribution of the damage that one fighter has taken, hit by hit. */
export class Wounds {
  private hits = 0;
  private least = 0;
  private width = 1;
  /** Prefix sums: entry i is the chance of a total below `least + i`. */
  private below: Float64Array;
  private spare: Float64Array;

  constructor(
    private readonly hit: Hit,
    private readonly hp: number,
    widest: number,
  ) {
    this.below = new Float64Array(widest + 2);
    this.spare = new Float64Array(widest + 2);
    this.below[1] = 1;
  }

  /** Takes one more hit, and returns the chance of still standing. */
  take(): number {
    const { hit, hp, below, spare: next, width: before } = this;
    const [least, most] = totalsAfter(hit, ++this.hits);
    const width = totalsAlive(hit, this.hits, hp);
    next.fill(0, 0, width + 1);
    for (const { from, to, chance } of hit.runs) {
      // Total `least + i` is reached through this run from the old entries `i + start` up to `i + end`.
      const start = least - this.least - to;
      const end = least - this.least - from + 1;
      const stop = Math.min(width, before - start);
      for (let i = Math.max(0, 1 - end); i < stop; i++) {
        const upper = below[Math.min(before, i + end)] as number;
        const lower = below[Math.max(0, i + start)] as number;
        next[i + 1] = (next[i + 1] as number) + chance * (upper - lower);
      }
    }
    let sum = 0;
    for (let i = 1; i <= width; i++) next[i] = sum += next[i] as number;
    [this.below, this.spare, this.least, this.width] = [next, below, least, width];
    return most < hp ? 1 : Math.min(1, sum);
  }
}
