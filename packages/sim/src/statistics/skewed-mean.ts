// Student's t is too narrow on the side of a long tail, because a sample that missed the tail has
// both a low mean and a small spread. A verdict cannot afford that.
import { meanInterval, wilson, type Interval } from './intervals.ts';
import type { Moments } from './moments.ts';

/** This many runs miss what happens once in 50 less than 2 times in 100. */
const RUNS_TO_TRUST_A_CONSTANT = 200;
/** How much further out than a lone outlier the next may lie. It was set by simulation. */
const TAIL_GROWTH = 2;

/** The largest share of runs that may be unlike any of the `count` that were seen. */
export function unseenShare(count: number, z: number): number {
  return wilson(0, count, z)[1];
}

/**
 * A quantile of the Bayesian bootstrap of the mean, by the Cornish-Fisher series, with one more
 * run imagined beyond `extreme`. The more of the spread that is owed to the extreme, the further.
 */
function boundToward(moments: Moments, extreme: number, z: number): number {
  const distance = extreme - moments.mean;
  const share = (distance * distance) / moments.squares;
  const { count, mean, squares, cubes } = moments.with(extreme + TAIL_GROWTH * share * distance);
  const sd = Math.sqrt(squares / count / (count + 1));
  return mean + z * sd + ((z * z - 1) * cubes) / (3 * squares * (count + 2));
}

/**
 * Runs that all agree show no spread, so their own size stands in for it, in the share of runs that
 * they miss 5 times in 100 (the rule of three). A few zeros have no size either.
 */
function constantInterval({ count, mean }: Moments): Interval | null {
  if (count >= RUNS_TO_TRUST_A_CONSTANT) return [mean, mean];
  const reach = (3 * Math.abs(mean)) / (count + 1);
  return reach > 0 ? [mean - reach, mean + reach] : null;
}

/** The `plain` interval, by default Student's, widened for a tail on either side that the sample has not fully shown. */
export function skewedMeanInterval(
  moments: Moments,
  z: number,
  plain = meanInterval(moments, z),
): Interval | null {
  if (!plain) return null;
  if (moments.squares === 0) return constantInterval(moments);
  return [
    Math.min(plain[0], boundToward(moments, moments.lowest, -z)),
    Math.max(plain[1], boundToward(moments, moments.highest, z)),
  ];
}
