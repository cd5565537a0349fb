import type { Game, Seed } from '@game/kernel';
import { zOf } from '../statistics/clusters.ts';
import { meanInterval, wilson, type Interval } from '../statistics/intervals.ts';
import { checkCount, type Batch, type Watch } from './batch.ts';
import { resultsOf } from './in-process.ts';
import { runFactory } from './play.ts';
import type { FaultReport } from './result.ts';
import { seatReport, type SeatReport } from './seat-report.ts';
import { lineupName, turnsOf } from './seating.ts';
import type { Row } from './tables.ts';
import { Totals, type Extreme } from './totals.ts';

export interface MetricReport {
  readonly mean: number;
  /** How far single runs lie from the mean. */
  readonly sd: number;
  /** How well the mean itself is known. Two runs are needed to say. */
  readonly ci95: Interval | null;
  /** The first run with each extreme, for `replayRun`. */
  readonly lowest: Readonly<Extreme>;
  readonly highest: Readonly<Extreme>;
}

export interface Report extends Partial<SeatReport> {
  readonly game: string;
  readonly mode: string;
  readonly bot: string;
  readonly seed: Seed;
  /** Broken runs included. */
  readonly runs: number;
  readonly wins: number;
  /** Among the runs that ended. With several seats, it is the first player's. */
  readonly winRate: number;
  /** The 95% Wilson interval of the win rate. */
  readonly ci95: Interval;
  /** A hash over every run's result, in order. */
  readonly digest: string;
  readonly metrics: Readonly<Record<string, MetricReport>>;
  /** What the runs met, such as `cards` or `waves`, if the batch asked for it. */
  readonly tables: Readonly<Record<string, readonly Row[]>>;
  readonly faults: FaultReport;
  /** Whether it was stopped before all the runs were played. */
  readonly partial: boolean;
}

export function reportOf<G extends Game, O>(batch: Batch<G, O>, totals: Totals): Report {
  const { engine, seed } = batch;
  const { runs, wins, faults, metrics, digest } = totals;
  const ended = runs - faults.count;
  return {
    game: engine.game,
    mode: engine.mode,
    bot: lineupName(batch),
    seed,
    runs,
    wins,
    winRate: ended > 0 ? wins / ended : 0,
    ci95: wilson(wins, ended, zOf(totals.clusters)),
    ...seatReport(batch, totals),
    digest: digest.hex(),
    metrics: Object.fromEntries(
      [...metrics].map(([name, { moments, lowest, highest, clusters }]) => [
        name,
        {
          mean: moments.mean,
          sd: moments.sd,
          ci95: meanInterval(moments, zOf(clusters)),
          lowest: { ...lowest },
          highest: { ...highest },
        },
      ]),
    ),
    tables: totals.tables.report(),
    faults: faults.report(batch, { seed, turns: totals.turns }),
    partial: runs < batch.runs,
  };
}

/** Plays a whole batch at once, in this thread. The same batch always gives the same report. */
export function simulate<G extends Game, Options>(batch: Batch<G, Options>): Report {
  checkCount(batch.runs, 'runs');
  const startRun = runFactory(batch);
  const totals = new Totals(turnsOf(batch));
  for (let run = 0; run < batch.runs; run++) totals.add(startRun(batch, run).play());
  return reportOf(batch, totals);
}

/** Gives the report of `simulate`, but uses the batch's executor, and can be followed and stopped. */
export async function simulateAsync<G extends Game, Options>(
  batch: Batch<G, Options>,
  watch: Watch<Report> = {},
): Promise<Report> {
  const { seed, runs, tables } = batch;
  checkCount(runs, 'runs');
  const totals = new Totals(turnsOf(batch));
  for await (const results of resultsOf(batch, { seed, tables, from: 0, to: runs }, watch)) {
    for (const result of results) totals.add(result);
    watch.onProgress?.(totals.runs, runs);
    watch.onPartial?.(() => reportOf(batch, totals));
  }
  return reportOf(batch, totals);
}
