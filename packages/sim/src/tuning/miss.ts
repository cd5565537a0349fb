import type { Estimator } from '../statistics/estimators.ts';
import type { TargetSpec } from '../targets/target.ts';

/** The smallest change lands on a band's edge, where fresh seeds fail it half the time. So the tuner aims inside. */
const MARGIN_IN_HALF_WIDTHS = 1.5;
const WIDEST_MARGIN = 0.4;
/** For a figure that no run gave, such as the length of won fights when none is won. */
const UNKNOWN_MISS = 10;

/** How far an estimate lies from the inner part of its band, in widths of the band: below if negative. */
export function missOf(spec: TargetSpec, estimator: Estimator, paired: boolean): number {
  const estimate = estimator.estimate();
  const interval = estimator.interval();
  if (estimate === null) return UNKNOWN_MISS;
  const isRate = spec.metric === undefined && !paired;
  // A rate cannot pass 0 or 1, so a bound there needs no margin.
  const min = spec.min === undefined || (isRate && spec.min <= 0) ? -Infinity : spec.min;
  const max = spec.max === undefined || (isRate && spec.max >= 1) ? Infinity : spec.max;
  const bounded = Number.isFinite(max - min);
  const width = (bounded ? max - min : Math.abs(Number.isFinite(min) ? min : max)) || 1;
  const halfWidth = interval ? (interval[1] - interval[0]) / 2 : 0;
  const margin = Math.min(
    MARGIN_IN_HALF_WIDTHS * halfWidth,
    bounded ? WIDEST_MARGIN * (max - min) : Infinity,
  );
  const beyond = Math.min(0, estimate - (min + margin)) + Math.max(0, estimate - (max - margin));
  return beyond === 0 ? 0 : beyond / width;
}
