import type { Estimate } from '../statistics/estimators.ts';
import { isInBand, type TargetSpec } from '../targets/target.ts';

/** One target under one set of values. All its numbers are in widths of the band. */
export interface Reading {
  readonly value: number;
  readonly low: number;
  readonly high: number;
  /** How far inside the band the tuner aims. */
  readonly margin: number;
}

/** The smallest change lands on a band's edge, where fresh seeds fail it half the time. So the tuner aims inside. */
const MARGIN_IN_HALF_WIDTHS = 1.5;
const WIDEST_MARGIN = 0.4;
/** A miss counts again at each of these shares of the margin, so no target leaves its band for another's margin. */
const STEPS = [1, 0.5, 0];
/** A sum of fractions can land just past a bound that it should meet. It then gets this margin, to move it inside. */
const ROUNDING = 1e-5;

/** Nothing, if no run gave the figure. */
export function readingOf(spec: TargetSpec, known: Estimate, paired: boolean): Reading | undefined {
  const [estimate, interval] = [known.estimate(), known.interval()];
  if (estimate === null) return undefined;
  const isRate = spec.metric === undefined && !paired;
  // A rate cannot pass 0 or 1, so a bound there needs no margin.
  const min = spec.min === undefined || (isRate && spec.min <= 0) ? -Infinity : spec.min;
  const max = spec.max === undefined || (isRate && spec.max >= 1) ? Infinity : spec.max;
  const bounded = Number.isFinite(max - min);
  const width = (bounded ? max - min : Math.abs([min, max].find(Number.isFinite) ?? 1)) || 1;
  const halfWidth = interval ? (interval[1] - interval[0]) / 2 : 0;
  const isRoundedOut =
    !isInBand(spec, estimate) && Math.max(min - estimate, estimate - max) < ROUNDING * width;
  const margin = Math.min(
    MARGIN_IN_HALF_WIDTHS * halfWidth + (isRoundedOut ? ROUNDING * width : 0),
    WIDEST_MARGIN * (max - min),
  );
  return { value: estimate / width, low: min / width, high: max / width, margin: margin / width };
}

/** The bands within which a miss stops counting, the innermost first. */
export function bandsOf({ low, high, margin }: Reading): (readonly [number, number])[] {
  return STEPS.map((share) => [low + share * margin, high - share * margin]);
}

/** How far it lies from the inner part of its band: below if negative. */
export function missOf(reading: Reading): number {
  const { value } = reading;
  return bandsOf(reading).reduce(
    (sum, [low, high]) => sum + Math.min(0, value - low) + Math.max(0, value - high),
    0,
  );
}
