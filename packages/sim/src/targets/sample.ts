import { didYouMean, InputError, type Game, type Seed } from '@game/kernel';
import type { Watch } from '../batch/batch.ts';
import { resultsOf } from '../batch/in-process.ts';
import { pairsOf } from '../batch/pairs.ts';
import type { Ending, RunResult } from '../batch/play.ts';
import { metricMean, winRate, winRateChange, type Estimator } from '../statistics/estimators.ts';
import { DEFAULT_BUDGET, type Target } from './target.ts';

/** The runs of targets that share their setups and budget, played as far as they are needed. */
export class Sample<G extends Game, O> {
  runs = 0;
  faults = 0;
  firstFault: string | undefined = undefined;
  readonly estimators = new Map<Target<G, O>, Estimator>();
  private checkedMetrics = false;

  constructor(
    private readonly first: Target<G, O>,
    readonly budget: number,
  ) {}

  /** How many games one of its runs takes. */
  get cost(): number {
    return this.first.versus ? 2 : 1;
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
          each.first.setup === setup && each.first.versus === versus && each.budget === budget,
      );
      if (!sample) samples.push((sample = new Sample(target, budget)));
      const wins = versus ? winRateChange : winRate;
      sample.estimators.set(target, metric === undefined ? wins() : metricMean(metric, onlyWins));
    }
    return samples;
  }

  /** Plays on until there are `to` runs, or the watch says stop. */
  async grow(seed: Seed, to: number, watch: Watch, onPlayed: () => void): Promise<void> {
    const { setup, versus } = this.first;
    const span = { seed, from: this.runs, to };
    if (versus) {
      for await (const pairs of pairsOf([setup, versus], span, watch)) {
        for (const [result, base] of pairs) this.add(result, base);
        onPlayed();
      }
      return;
    }
    for await (const results of resultsOf(setup, span, watch)) {
      for (const result of results) this.add(result);
      onPlayed();
    }
  }

  private add(result: RunResult, base?: RunResult): void {
    this.runs++;
    if (result.failure || base?.failure) {
      this.faults++;
      this.firstFault ??= (result.failure ?? base?.failure)?.message;
      return;
    }
    if (!this.checkedMetrics) this.checkMetrics(result);
    for (const estimator of this.estimators.values()) estimator.add(result, base);
  }

  /** A mistyped metric would otherwise use up its budget and come out inconclusive. */
  private checkMetrics({ metrics }: Ending): void {
    this.checkedMetrics = true;
    for (const { name, metric } of this.estimators.keys()) {
      if (metric === undefined || Object.hasOwn(metrics, metric)) continue;
      const message = `The game has no metric "${metric}".`;
      const fix = didYouMean(metric, Object.keys(metrics));
      throw new InputError('invalid', [{ path: name, message, fix }]);
    }
  }
}
