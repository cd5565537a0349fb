// Each takes its confidence as `z`, the normal quantile. None uses a function whose last bit
// differs between JavaScript engines.
import type { Moments } from './moments.ts';

export type Interval = readonly [low: number, high: number];

export const Z95 = 1.959963984540054;

/** The Wilson score interval of a rate. Unlike the normal one, it holds near 0 and 1. */
export function wilson(successes: number, trials: number, z = Z95): Interval {
  if (trials === 0) return [0, 1];
  const rate = successes / trials;
  const share = (z * z) / trials;
  const centre = (rate + share / 2) / (1 + share);
  const reach = Math.sqrt(share * (rate * (1 - rate) + share / 4)) / (1 + share);
  return [successes === 0 ? 0 : centre - reach, successes === trials ? 1 : centre + reach];
}

/** Student's t for the confidence of `z`, by the Cornish-Fisher series. At 95% it is within 1% from 2 degrees up. */
export function studentT(z: number, degrees: number): number {
  const square = z * z;
  const terms = [
    (square + 1) / 4,
    ((5 * square + 16) * square + 3) / 96,
    (((3 * square + 19) * square + 17) * square - 15) / 384,
    ((((79 * square + 776) * square + 1482) * square - 1920) * square - 945) / 92_160,
  ];
  return z * (1 + terms.reduceRight((sum, term) => (sum + term) / degrees, 0));
}

export function meanInterval({ count, mean, sd }: Moments, z = Z95): Interval | null {
  if (count < 2) return null;
  const reach = (studentT(z, count - 1) * sd) / Math.sqrt(count);
  return [mean - reach, mean + reach];
}

/**
 * The difference of two rates on paired trials, from the pairs that disagree. Bonett and Price
 * add one of each kind, so that having seen none does not pass for certainty.
 */
export function pairedRates(gained: number, lost: number, pairs: number, z = Z95): Interval {
  const up = (gained + 1) / (pairs + 2);
  const down = (lost + 1) / (pairs + 2);
  const centre = up - down;
  const reach = z * Math.sqrt((up + down - centre * centre) / (pairs + 2));
  return [Math.max(-1, centre - reach), Math.min(1, centre + reach)];
}

/** Mills's bound on the share of a normal distribution above `z`. The exponential is taken by repeated squaring. */
function tailAbove(z: number): number {
  let density = 1 - (z * z) / 2 / 0x100_0000;
  for (let step = 0; step < 24; step++) density *= density;
  return density / (z * Math.sqrt(2 * Math.PI));
}

/** The `z` at which so many intervals all hold 95 times in 100 (Bonferroni). */
export function simultaneousZ(count: number): number {
  let z = Z95;
  while (count > 1 && tailAbove(z) > 0.025 / count) z += 0.005;
  return z;
}
