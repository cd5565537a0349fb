import type { Game, Piece, Seed } from '@game/kernel';
import type { Setup, Span, Watch } from '../batch/batch.ts';
import { setsOf, type Design } from '../batch/design.ts';
import { resultsOf } from '../batch/in-process.ts';
import type { Ending, RunResult } from '../batch/result.ts';
import type { Estimate } from '../statistics/estimators.ts';
import { Z95 } from '../statistics/intervals.ts';
import type { Observation } from '../statistics/regression.ts';
import { effectsOf, intervalOf, type Effects } from './effects.ts';
import { designOf, thinningOf, USUAL_PER_RUN } from './planning.ts';

/** What is measured: the win rate, or else a metric. */
export interface Measure {
  readonly metric?: string;
  readonly onlyWins?: boolean;
}

/** Each step of the pilot plays this share of the runs, within these limits. */
const PILOT = { share: 1 / 20, fewest: 10, most: 150, steps: 3 };

function outcomeOf({ metric, onlyWins }: Measure, { won, metrics }: Ending): number {
  if (metric === undefined) return Number(won);
  return won || !onlyWins ? (metrics[metric] ?? NaN) : NaN;
}

interface Series {
  readonly measure: Measure;
  /** By run. NaN where it broke or lacks the metric. */
  readonly outcomes: number[];
  fitted?: { readonly runs: number; readonly effects: Effects };
}

/** A batch whose runs get random sets of pieces, played as far as it is needed. */
export class Experiment<G extends Game, O> {
  /** The pilot's runs included. */
  runs = 0;
  design: Design;
  private played = 0;
  private needsPilot: boolean;
  private readonly series = new Map<string, Series>();

  /** Unless it `isFixed`, a pilot may lower `perRun`. */
  constructor(
    private readonly setup: Setup<G, O>,
    pieces: readonly Piece[],
    private readonly seed: Seed,
    private readonly most: number,
    perRun = USUAL_PER_RUN,
    isFixed = false,
  ) {
    this.design = designOf(setup, pieces, most, perRun);
    this.needsPilot = !isFixed;
  }

  /** Gives the effects so far. Ask for each measure before any run is played. */
  follow({ metric, onlyWins = false }: Measure): () => Effects {
    const key = JSON.stringify([metric, onlyWins]);
    const series = this.series.get(key) ?? { measure: { metric, onlyWins }, outcomes: [] };
    this.series.set(key, series);
    return () => {
      if (series.fitted?.runs !== this.played)
        series.fitted = { runs: this.played, effects: this.fit(series) };
      return series.fitted.effects;
    };
  }

  /** Of one piece, by its place in the list. */
  estimator(piece: number, measure: Measure): Estimate {
    const effects = this.follow(measure);
    const isRate = measure.metric === undefined;
    const possible = (change: number): number =>
      isRate ? Math.max(-1, Math.min(1, change)) : change;
    return {
      estimate() {
        const found = effects().main[piece];
        return found ? possible(found.estimate) : null;
      },
      interval(z = Z95) {
        const found = effects().main[piece];
        if (!found) return null;
        const [low, high] = intervalOf(found, isRate, z);
        return [possible(low), possible(high)];
      },
      get moments() {
        return isRate ? undefined : effects().main[piece]?.byBlock;
      },
    };
  }

  /** Plays on until there are `to` runs, or the watch says stop. It gives the results that count, and none for the pilot's. */
  async *grow(to: number, watch: Watch): AsyncIterable<readonly RunResult[]> {
    if (this.needsPilot) yield* this.pilot(watch);
    // The pilot's cost is spread over the whole batch, so that an early look still has runs to go on.
    const counted = this.most - (this.runs - this.played);
    const span = {
      seed: this.seed,
      design: this.design,
      from: this.played,
      to: Math.ceil((counted * to) / this.most),
    };
    if (span.to <= span.from || watch.signal?.aborted) return;
    for await (const results of this.play(span, watch)) {
      this.played += results.length;
      for (const { measure, outcomes } of this.series.values())
        for (const result of results)
          outcomes.push(result.failure ? NaN : outcomeOf(measure, result));
      yield results;
    }
  }

  private async *play(span: Span, watch: Watch): AsyncIterable<readonly RunResult[]> {
    for await (const results of resultsOf(this.setup, span, watch)) {
      this.runs += results.length;
      yield results;
    }
  }

  /** Gives runs fewer pieces while they win, or lose, so often that one piece more could not show. */
  private async *pilot(watch: Watch): AsyncIterable<readonly RunResult[]> {
    this.needsPilot = false;
    const to = Math.min(PILOT.most, Math.floor(this.most * PILOT.share));
    let plain: number | undefined;
    for (let step = 0; step <= PILOT.steps && to >= PILOT.fewest; step++) {
      const { perRun } = this.design;
      const design = { ...this.design, block: 1, perRun: step === 0 ? 0 : perRun };
      let wins = 0;
      for await (const results of this.play(
        { seed: `${this.seed}:pilot`, design, from: 0, to },
        watch,
      )) {
        wins += results.filter((result) => !result.failure && result.won).length;
        yield [];
      }
      if (watch.signal?.aborted) return;
      const thinning = thinningOf((plain ??= wins / to), wins / to, to);
      if (step > 0 && thinning === 1) return;
      this.design = { ...this.design, perRun: Number((perRun * thinning).toPrecision(3)) };
    }
  }

  private fit({ measure, outcomes }: Series): Effects {
    const { pieces, strata, block: size } = this.design;
    const blocks: Observation[][] = [];
    for (let block = 0; block * size < outcomes.length; block++) {
      const intercept = pieces.length + (block % strata.length);
      const observed = setsOf(this.design, this.seed, block)
        .map((set, at) => ({
          columns: [...set, intercept],
          outcome: outcomes[block * size + at] ?? NaN,
        }))
        .filter(({ outcome }) => Number.isFinite(outcome));
      if (observed.length > 0) blocks.push(observed);
    }
    return effectsOf(
      blocks,
      pieces.length,
      pieces.length + strata.length,
      measure.metric === undefined,
    );
  }
}
