import type { Estimator } from '../statistics/estimators.ts';
import type { Aim } from '../targets/target.ts';

/** The smallest change lands on a band's edge, where fresh seeds fail it half the time. So the aim lies inside. */
const MARGIN_IN_REACHES = 1.5;
const WIDEST_MARGIN = 0.4;
/** For a figure that no run gave, such as the length of won fights when none is won. */
const UNKNOWN_MISS = 10;

/** How far an estimate lies from the inner part of its band, in widths of the band: below if negative. */
export function missOf(aim: Aim, estimator: Estimator, paired: boolean): number {
  const estimate = estimator.estimate();
  const interval = estimator.interval();
  if (estimate === null) return UNKNOWN_MISS;
  const isRate = aim.metric === undefined && !paired;
  // A rate cannot pass 0 or 1, so a bound there needs no margin.
  const min = aim.min === undefined || (isRate && aim.min <= 0) ? -Infinity : aim.min;
  const max = aim.max === undefined || (isRate && aim.max >= 1) ? Infinity : aim.max;
  const bounded = Number.isFinite(max - min);
  const width = (bounded ? max - min : Math.abs(Number.isFinite(min) ? min : max)) || 1;
  const reach = interval ? (interval[1] - interval[0]) / 2 : 0;
  const margin = Math.min(
    MARGIN_IN_REACHES * reach,
    bounded ? WIDEST_MARGIN * (max - min) : Infinity,
  );
  const beyond = Math.min(0, estimate - (min + margin)) + Math.max(0, estimate - (max - margin));
  return beyond === 0 ? 0 : beyond / width;
}
