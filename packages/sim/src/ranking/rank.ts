import type { Game, Piece, Seed } from '@game/kernel';
import type { Setup, Watch } from '../batch/batch.ts';
import { MetricNames } from '../batch/metric-names.ts';
import type { FaultReport } from '../batch/result.ts';
import { lineupName } from '../batch/seating.ts';
import { Totals } from '../batch/totals.ts';
import type { Interval } from '../statistics/intervals.ts';
import type { Effects } from './effects.ts';
import { Experiment } from './experiment.ts';
import {
  checkRuns,
  designOf,
  followingUp,
  perRunForPairs,
  stagesOf,
  strataOf,
  withinSlots,
} from './planning.ts';

export interface RankOptions<G extends Game = Game, Options = unknown> extends Setup<G, Options> {
  /** The engine takes them in the start option `add`. */
  readonly pieces: readonly Piece[];
  /** In all. */
  readonly runs: number;
  readonly seed: Seed;
  /** Ranks by this metric's mean, in place of the win rate. */
  readonly metric?: string;
  /** How many pieces a run gets on average. The default is 4 to 8, or fewer if they would decide nearly every run. */
  readonly perRun?: number;
}

export interface RankedPiece extends Omit<Piece, 'options' | 'slots'> {
  /** What starting with it changes. Null while too few runs have had it. */
  readonly effect: number | null;
  readonly ci95: Interval | null;
}

export interface RankedPair {
  readonly ids: readonly [string, string];
  /** What the two add to the sum of their own effects. */
  readonly effect: number;
  /** It allows for the number of pairs that were tested. */
  readonly ci95: Interval;
  /** Whether the interval lies above 0. */
  readonly clear: boolean;
}

export interface Ranking {
  readonly game: string;
  readonly mode: string;
  readonly bot: string;
  readonly seed: Seed;
  readonly runs: number;
  readonly metric?: string;
  readonly perRun: number;
  /** Of the runs with their pieces. */
  readonly winRate: number;
  /** The largest effect first. */
  readonly items: readonly RankedPiece[];
  /** The best first. Those that are not clear are leads, and no more. */
  readonly pairs: readonly RankedPair[];
  readonly pairsTested: number;
  readonly digest: string;
  readonly faults: FaultReport;
  readonly partial: boolean;
}

/** A pair that is not clear is a lead if its effect is this share of what would be. */
const LEAD = { share: 0.7, most: 3 };

/** Leaves out a pair of which one only hides the harm of the other, as a piece that always wins does. */
function pairsOf({ main, interactions }: Effects, pieces: readonly Piece[]): RankedPair[] {
  return interactions
    .filter(
      ({ pair, effect }) =>
        effect > 0 && pair.every((each) => effect + (main[each]?.estimate ?? 0) > 0),
    )
    .sort((a, b) => b.ci95[0] - a.ci95[0])
    .map(({ pair: [a, b], effect, ci95 }) => ({
      ids: [pieces[a]?.id, pieces[b]?.id] as [string, string],
      effect,
      ci95,
      clear: ci95[0] > 0,
    }))
    .filter(
      ({ clear, effect, ci95 }, at) =>
        clear || (at < LEAD.most && effect > LEAD.share * (effect - ci95[0])),
    );
}

/** Rates every piece from one batch: each run gets a random set of them, and a regression separates their effects. */
export async function rank<G extends Game, Options>(
  ranking: RankOptions<G, Options>,
  watch: Watch<Ranking> = {},
): Promise<Ranking> {
  const { engine, pieces, runs, seed, metric, perRun } = ranking;
  const strata = strataOf(ranking, pieces);
  checkRuns(pieces, runs);
  let design = designOf(
    pieces,
    strata,
    perRun ?? withinSlots(pieces, perRunForPairs(strata, runs)),
    runs,
  );
  const experiment = new Experiment(ranking, pieces.length, seed);
  const effects = experiment.follow({ metric });
  const [totals, names] = [new Totals(), new MetricNames()];
  names.want(metric);

  const soFar = (): Ranking => {
    const items = pieces.map(({ options, slots, ...piece }, at) => {
      const estimator = experiment.estimator(at, { metric });
      return { ...piece, effect: estimator.estimate(), ci95: estimator.interval() };
    });
    return {
      game: engine.game,
      mode: engine.mode,
      bot: lineupName(ranking),
      seed,
      runs: experiment.runs,
      metric,
      perRun: design.perRun,
      winRate: totals.wins / (totals.runs - totals.faults.count) || 0,
      items: items.sort((a, b) => (b.effect ?? -Infinity) - (a.effect ?? -Infinity) || 0),
      pairs: pairsOf(effects(), pieces),
      pairsTested: effects().pairsTested,
      digest: totals.digest.hex(),
      faults: experiment.faults(),
      partial: experiment.runs < runs,
    };
  };

  const report = (): void => watch.onProgress?.(experiment.runs, runs);
  if (perRun === undefined)
    design = { ...design, perRun: await experiment.pilot(design, runs, watch, report) };
  for (const stage of stagesOf(design, runs - experiment.runs)) {
    const suspects = stage.pairs > 0 ? effects().suspects.slice(0, stage.pairs) : [];
    for await (const results of experiment.play(followingUp(design, suspects), stage.runs, watch)) {
      for (const result of results) {
        totals.add(result);
        if (!result.failure) names.add(result);
      }
      names.check(ranking, experiment.runs === runs);
      report();
      watch.onPartial?.(soFar);
    }
  }
  return soFar();
}
