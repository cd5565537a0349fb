import { didYouMean, InputError, type Game, type Seed } from '@game/kernel';
import type { Setup, Watch } from '../batch/batch.ts';
import { resultsOf } from '../batch/in-process.ts';
import { pairsOf } from '../batch/pairs.ts';
import type { RunResult } from '../batch/result.ts';
import { cached } from '../batch/cached.ts';
import { metricMean, winRate, winRateChange, type Estimator } from '../statistics/estimators.ts';
import { DEFAULT_BUDGET, type Target } from './target.ts';

/** The runs of targets that share their setups and budget, played as far as they are needed. */
export class Sample<G extends Game, O> {
  runs = 0;
  faults = 0;
  firstFault: string | undefined = undefined;
  readonly estimators = new Map<Target<G, O>, Estimator>();
  private readonly seenMetrics = new Set<string>();
  /** Those that the targets name, and no run has reported yet. */
  private readonly unseenMetrics = new Set<string>();
  private anyWon = false;

  constructor(
    private sides: Pick<Target<G, O>, 'setup' | 'versus'>,
    readonly budget: number,
  ) {}

  get paired(): boolean {
    return this.sides.versus !== undefined;
  }

  /** How many games one of its runs takes. */
  get cost(): number {
    return this.paired ? 2 : 1;
  }

  static group<G extends Game, O>(
    targets: readonly Target<G, O>[],
    usualBudget = DEFAULT_BUDGET,
  ): Sample<G, O>[] {
    const samples: Sample<G, O>[] = [];
    for (const target of targets) {
      const { setup, versus, metric, onlyWins, budget = usualBudget } = target;
      let sample = samples.find(
        (each) =>
          each.sides.setup === setup && each.sides.versus === versus && each.budget === budget,
      );
      if (!sample) samples.push((sample = new Sample(target, budget)));
      const wins = versus ? winRateChange : winRate;
      sample.estimators.set(target, metric === undefined ? wins() : metricMean(metric, onlyWins));
      if (metric !== undefined) sample.unseenMetrics.add(metric);
    }
    Sample.shareRuns(samples);
    return samples;
  }

  /** A setup in several samples, such as the base that many changes are measured from, is played once. */
  private static shareRuns<G extends Game, O>(samples: readonly Sample<G, O>[]): void {
    const played = new Map<Setup<G, O>, Setup<G, O>>();
    for (const setup of samples.flatMap(({ sides }) => [sides.setup, sides.versus]))
      if (setup) played.set(setup, played.has(setup) ? cached(setup) : setup);
    for (const sample of samples) {
      const { setup, versus } = sample.sides;
      sample.sides = { setup: played.get(setup) ?? setup, versus: versus && played.get(versus) };
    }
  }

  /** Plays on until there are `to` runs, or the watch says stop. */
  async grow(seed: Seed, to: number, watch: Watch, onPlayed: () => void): Promise<void> {
    const { setup, versus } = this.sides;
    const span = { seed, from: this.runs, to };
    if (versus) {
      for await (const pairs of pairsOf([setup, versus], span, watch)) {
        for (const [result, base] of pairs) this.add(result, base);
        onPlayed();
      }
    } else {
      for await (const results of resultsOf(setup, span, watch)) {
        for (const result of results) this.add(result);
        onPlayed();
      }
    }
  }

  private add(result: RunResult, base?: RunResult): void {
    this.runs++;
    if (result.failure || base?.failure) {
      this.faults++;
      this.firstFault ??= (result.failure ?? base?.failure)?.message;
      return;
    }
    if (this.unseenMetrics.size > 0) {
      for (const name in result.metrics) {
        this.seenMetrics.add(name);
        this.unseenMetrics.delete(name);
      }
    }
    this.anyWon ||= result.won;
    for (const estimator of this.estimators.values()) estimator.add(result, base);
  }

  /**
   * Refuses a metric that the game does not have. Unless the engine lists its metrics, that takes a
   * won run or the `last` look, as a game may leave out those of places that a run never reached.
   */
  checkMetrics(last: boolean): void {
    if (this.unseenMetrics.size === 0 || this.runs === this.faults) return;
    const { engine, options } = this.sides.setup;
    const listed = engine.metricNames?.(options);
    if (!listed && !this.anyWon && !last) return;
    const known = [...this.seenMetrics, ...(listed ?? [])];
    const problems = [...this.estimators.keys()].flatMap(({ name: path, metric }) =>
      metric === undefined || known.includes(metric)
        ? []
        : { path, message: `The game has no metric "${metric}".`, fix: didYouMean(metric, known) },
    );
    if (problems.length > 0) throw new InputError('invalid', problems);
  }
}
