import type { Ending } from '../batch/result.ts';
import { meanInterval, pairedRates, wilson, type Interval } from './intervals.ts';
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

/** It takes runs one by one, each with its `base` on the same seed if the number is a change. */
export interface Estimator extends Estimate {
  add(run: Ending, base?: Ending): void;
}

export function winRate(): Estimator {
  let [wins, runs] = [0, 0];
  return {
    add({ won }) {
      runs++;
      if (won) wins++;
    },
    estimate: () => (runs > 0 ? wins / runs : null),
    interval: (z) => wilson(wins, runs, z),
  };
}

export function winRateChange(): Estimator {
  let [gained, lost, pairs] = [0, 0, 0];
  return {
    add({ won }, base) {
      pairs++;
      if (won && !base?.won) gained++;
      if (!won && base?.won) lost++;
    },
    estimate: () => (pairs > 0 ? (gained - lost) / pairs : null),
    interval: (z) => pairedRates(gained, lost, pairs, z),
  };
}

/** A metric's mean, or its mean change. A run, or a pair, that lacks the metric does not count. */
export function metricMean(name: string, onlyWins = false): Estimator {
  const moments = new Moments();
  const valueOf = ({ won, metrics }: Ending): number | undefined =>
    (won || !onlyWins) && Number.isFinite(metrics[name]) ? metrics[name] : undefined;
  return {
    add(run, base) {
      const [value, from] = [valueOf(run), base ? valueOf(base) : 0];
      if (value !== undefined && from !== undefined) moments.add(value - from);
    },
    estimate: () => (moments.count > 0 ? moments.mean : null),
    interval: (z) => meanInterval(moments, z),
    moments,
  };
}
