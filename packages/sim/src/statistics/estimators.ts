import type { Ending } from '../batch/result.ts';
import { Clusters } from './clusters.ts';
import { meanInterval, pairedRates, wilson, Z95, type Interval } from './intervals.ts';
import { Moments } from './moments.ts';

/** What is known so far of one number about a game. */
export interface Estimate {
  /** Nothing until a run has counted. */
  estimate(): number | null;
  interval(z?: number): Interval | null;
  /** If the number is a mean. */
  readonly moments?: Moments;
  /** How many runs bear on it, if only some do. */
  readonly runs?: number;
}

/** It takes runs one by one, each with its number in the batch, and its `base` on the same seed if a change is measured. */
export interface Estimator extends Estimate {
  add(run: Ending, base: Ending | undefined, number: number): void;
}

/** What is measured: the win rate, or else a metric. */
export interface Measure {
  readonly metric?: string;
  /** Takes the metric from won runs alone. */
  readonly onlyWins?: boolean;
}

/** NaN if the run lacks the metric. */
export function valueOf({ metric, onlyWins }: Measure, { won, metrics }: Ending): number {
  if (metric === undefined) return Number(won);
  return won || !onlyWins ? (metrics[metric] ?? NaN) : NaN;
}

/** Of a rate, a mean, or the change in either if it is `paired`. `turns` runs in a row share a seed. */
export function estimatorOf(measure: Measure, paired: boolean, turns = 1): Estimator {
  const [moments, clusters] = [new Moments(), new Clusters()];
  const isRate = measure.metric === undefined;
  let [gained, lost] = [0, 0];
  return {
    add(run, base, number) {
      const value = valueOf(measure, run) - (base ? valueOf(measure, base) : 0);
      if (!Number.isFinite(value)) return;
      moments.add(value);
      if (turns > 1) clusters.add(value, Math.floor(number / turns));
      if (value > 0) gained++;
      if (value < 0) lost++;
    },
    estimate() {
      if (moments.count === 0) return null;
      return isRate ? (gained - lost) / moments.count : moments.mean;
    },
    interval(confidence = Z95) {
      const z = confidence * clusters.widening;
      if (!isRate) return meanInterval(moments, z);
      return paired
        ? pairedRates(gained, lost, moments.count, z)
        : wilson(gained, moments.count, z);
    },
    moments: isRate ? undefined : moments,
  };
}
