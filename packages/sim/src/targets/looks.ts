// When a check looks at a target's runs, and what it may conclude from them.
import type { Estimate } from '../statistics/estimators.ts';
import { Z95, type Interval } from '../statistics/intervals.ts';
import type { Moments } from '../statistics/moments.ts';
import { skewedMeanInterval, unseenShare } from '../statistics/skewed-mean.ts';
import { isInBand, verdictOf, type TargetSpec, type Verdict } from './target.ts';

export interface Look {
  readonly runs: number;
  readonly z: number;
  readonly last: boolean;
}

export interface Judgement {
  readonly verdict: Verdict;
  readonly interval: Interval | null;
}

/**
 * The 5% chance of a wrong interval is shared out among the looks: 0.5% for each of the four early
 * ones, and 3% for the last.
 */
const EARLY_SHARES = [1 / 16, 1 / 8, 1 / 4, 1 / 2];
const Z_EARLY = 2.807033768343811;
export const Z_LAST = 2.17009037758456;
const FEWEST_FOR_A_LOOK = 30;
/** One rare run can outweigh all the others in a mean. This many seldom miss what happens once in 100. */
const FEWEST_TO_SETTLE_A_MEAN = 500;

export const MOST_LOOKS = EARLY_SHARES.length + 1;

export function looksOf(budget: number, paired: boolean): Look[] {
  const early = EARLY_SHARES.map((share) => Math.round(share * budget))
    .filter((runs) => runs >= FEWEST_FOR_A_LOOK)
    .map((runs) => ({ runs, z: Z_EARLY, last: false }));
  // At 95%, the interval of a few pairs that seldom disagree errs on one side more than 5 times in 100.
  return [...early, { runs: budget, z: early.length > 0 || paired ? Z_LAST : Z95, last: true }];
}

/** Unseen runs of a metric that is never negative can lower its mean only by their share. */
function isSurelyTooHigh(spec: TargetSpec, moments: Moments, [low]: Interval, z: number): boolean {
  return moments.lowest >= 0 && low * (1 - unseenShare(moments.count, z)) > (spec.max ?? Infinity);
}

function judgeMean(
  spec: TargetSpec,
  known: Estimate,
  moments: Moments,
  { z, last }: Look,
): Judgement {
  const interval = skewedMeanInterval(moments, z, known.interval(z));
  if (!interval) {
    // Zeros too few for an interval cannot pass, but neither do they leave a band without 0 in doubt.
    const missed = last && moments.count > 1 && !isInBand(spec, moments.mean);
    return { verdict: missed ? 'fail' : 'inconclusive', interval };
  }
  if (last || (moments.count >= FEWEST_TO_SETTLE_A_MEAN && moments.sd > 0))
    return { verdict: verdictOf(spec, interval), interval };
  const tooHigh = isSurelyTooHigh(spec, moments, interval, z);
  return { verdict: tooHigh ? 'fail' : 'inconclusive', interval };
}

export function judge(spec: TargetSpec, estimator: Estimate, look: Look): Judgement {
  if (estimator.moments) return judgeMean(spec, estimator, estimator.moments, look);
  const interval = estimator.estimate() === null ? null : estimator.interval(look.z);
  return { verdict: verdictOf(spec, interval), interval };
}
