import type { Game, Seed } from '@game/kernel';
import type { Setup, Watch } from '../batch/batch.ts';
import { setsOf, type Design } from '../batch/design.ts';
import { resultsOf } from '../batch/in-process.ts';
import { Faults } from '../batch/record.ts';
import type { FaultReport, RunResult } from '../batch/result.ts';
import { valueOf, type Estimate, type Measure } from '../statistics/estimators.ts';
import { Z95 } from '../statistics/intervals.ts';
import type { Observation } from '../statistics/regression.ts';
import { effectsOf, intervalOf, type Effects } from './effects.ts';
import { thinningOf } from './planning.ts';

/** Each step of the pilot plays this share of the runs, within these limits. */
const PILOT = { share: 1 / 20, fewest: 10, most: 150, steps: 3 };

/** Runs under one design. */
interface Stage {
  readonly design: Design;
  readonly seed: Seed;
  runs: number;
  readonly faults: Faults;
}

interface Series {
  readonly measure: Measure;
  /** By run, through all stages. NaN where it broke or lacks the metric. */
  readonly outcomes: number[];
  fitted?: { readonly runs: number; readonly effects: Effects };
}

/** Runs that get random sets of some pieces, and what they show so far. */
export class Experiment<G extends Game, O> {
  /** The pilot's included. */
  runs = 0;
  private readonly stages: Stage[] = [];
  private readonly series = new Map<string, Series>();

  /** Every design that it plays must list the same `pieces`. */
  constructor(
    private readonly setup: Setup<G, O>,
    private readonly pieces: number,
    private readonly seed: Seed,
  ) {}

  /** Gives the effects so far. Ask for each measure before any run is played. */
  follow({ metric, onlyWins = false }: Measure): () => Effects {
    const key = JSON.stringify([metric, onlyWins]);
    const series = this.series.get(key) ?? { measure: { metric, onlyWins }, outcomes: [] };
    this.series.set(key, series);
    return () => {
      if (series.fitted?.runs !== series.outcomes.length)
        series.fitted = { runs: series.outcomes.length, effects: this.fit(series) };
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
      get runs() {
        return effects().main[piece]?.runs;
      },
      get moments() {
        return isRate ? undefined : effects().main[piece]?.byBlock;
      },
    };
  }

  /** The examples are from the first stage that has any. */
  faults(): FaultReport {
    const broken = this.stages.find(({ faults }) => faults.count > 0);
    return {
      count: this.stages.reduce((sum, { faults }) => sum + faults.count, 0),
      first: broken?.faults.report(this.setup, broken).first ?? [],
    };
  }

  /** Plays so many more runs, on new seeds, unless the watch says stop. */
  async *play(design: Design, runs: number, watch: Watch): AsyncIterable<readonly RunResult[]> {
    if (runs === 0 || watch.signal?.aborted) return;
    const seed = this.stages.length === 0 ? this.seed : `${this.seed}:${this.stages.length}`;
    const stage = { design, seed, runs: 0, faults: new Faults() };
    this.stages.push(stage);
    for await (const results of resultsOf(this.setup, { seed, design, from: 0, to: runs }, watch)) {
      for (const { failure } of results) {
        if (failure) stage.faults.add(stage.runs, failure);
        stage.runs++;
      }
      this.runs += results.length;
      for (const { measure, outcomes } of this.series.values())
        for (const result of results)
          outcomes.push(result.failure ? NaN : valueOf(measure, result));
      yield results;
    }
  }

  /**
   * The design's pieces a run, or fewer if its runs win or lose so often that one more piece could
   * not show. It spends a small part of `runs` to find that out.
   */
  async pilot(design: Design, runs: number, watch: Watch, onPlayed: () => void): Promise<number> {
    const to = Math.min(PILOT.most, Math.floor(runs * PILOT.share));
    const winRateWith = async (perRun: number): Promise<number> => {
      const span = {
        seed: `${this.seed}:pilot`,
        design: { ...design, block: 1, perRun },
        from: 0,
        to,
      };
      let wins = 0;
      for await (const results of resultsOf(this.setup, span, watch)) {
        this.runs += results.length;
        wins += results.filter((result) => !result.failure && result.won).length;
        onPlayed();
      }
      return wins / to;
    };
    let { perRun } = design;
    if (to < PILOT.fewest) return perRun;
    const plain = await winRateWith(0);
    for (let step = 0; step < PILOT.steps; step++) {
      const thinning = thinningOf(plain, await winRateWith(perRun), to);
      if (thinning === 1 || watch.signal?.aborted) break;
      perRun = Number((perRun * thinning).toPrecision(3));
    }
    return perRun;
  }

  /** Each stratum of each stage has an intercept of its own, in a column after the pieces'. */
  private fit({ measure, outcomes }: Series): Effects {
    const blocks: Observation[][] = [];
    let [first, width] = [0, this.pieces];
    for (const { design, seed, runs } of this.stages) {
      for (let block = 0; block * design.block < runs; block++) {
        const [from, intercept] = [block * design.block, width + (block % design.strata.length)];
        const observed = setsOf(design, seed, block)
          .slice(0, runs - from)
          .map((set, at) => ({
            columns: [...set, intercept],
            outcome: outcomes[first + from + at] as number,
          }))
          .filter(({ outcome }) => Number.isFinite(outcome));
        if (observed.length > 0) blocks.push(observed);
      }
      [first, width] = [first + runs, width + design.strata.length];
    }
    return effectsOf(blocks, this.pieces, width, measure.metric === undefined);
  }
}
