import type { Game, Seed } from '@game/kernel';
import { checkCount, type Setup, type Watch } from './batch/batch.ts';
import { pairsOf, turnsOfPair } from './batch/pairs.ts';
import { reportOf, type Report } from './batch/simulate.ts';
import { Totals } from './batch/totals.ts';
import { estimatorOf, type Estimator } from './statistics/estimators.ts';
import type { Interval } from './statistics/intervals.ts';

export interface CompareOptions<G extends Game = Game, Options = unknown> {
  readonly before: Setup<G, Options>;
  readonly after: Setup<G, Options>;
  /** For each of the two. */
  readonly runs: number;
  readonly seed: Seed;
  /** As for a batch. */
  readonly tables?: boolean;
}

/** After minus before, over the seeds on which neither run broke. */
export interface Difference {
  readonly difference: number | null;
  readonly ci95: Interval | null;
  /** Whether the interval leaves out 0. */
  readonly clear: boolean;
}

export interface Comparison {
  readonly before: Report;
  readonly after: Report;
  readonly winRate: Difference;
  readonly metrics: Readonly<Record<string, Difference>>;
  readonly partial: boolean;
}

function differenceOf(estimator: Estimator): Difference {
  const ci95 = estimator.interval();
  const clear = ci95 !== null && (ci95[0] > 0 || ci95[1] < 0);
  return { difference: estimator.estimate(), ci95, clear };
}

/** Plays two setups on the same seeds, so that the luck they share cancels. */
export async function compare<G extends Game, Options>(
  { before, after, runs, seed, tables }: CompareOptions<G, Options>,
  watch: Watch<Comparison> = {},
): Promise<Comparison> {
  checkCount(runs, 'runs');
  const turns = turnsOfPair(before, after);
  const [beforeTotals, afterTotals] = [new Totals(turns), new Totals(turns)];
  const changeIn = (metric?: string): Estimator => estimatorOf({ metric }, true, turns);
  const wins = changeIn();
  const metrics = new Map<string, Estimator>();
  const comparison = (): Comparison => ({
    before: reportOf({ ...before, runs, seed }, beforeTotals),
    after: reportOf({ ...after, runs, seed }, afterTotals),
    winRate: differenceOf(wins),
    metrics: Object.fromEntries([...metrics].map(([name, each]) => [name, differenceOf(each)])),
    partial: afterTotals.runs < runs,
  });
  for await (const pairs of pairsOf([before, after], { seed, tables, from: 0, to: runs }, watch)) {
    for (const [base, changed] of pairs) {
      beforeTotals.add(base);
      afterTotals.add(changed);
      if (base.failure || changed.failure) continue;
      wins.add(changed, base, afterTotals.runs - 1);
      for (const name in changed.metrics) {
        if (!metrics.has(name)) metrics.set(name, changeIn(name));
        metrics.get(name)?.add(changed, base, afterTotals.runs - 1);
      }
    }
    watch.onProgress?.(2 * afterTotals.runs, 2 * runs);
    watch.onPartial?.(comparison);
  }
  return comparison();
}
