import type { Game } from '@game/kernel';
import type { Watch } from '../batch/batch.ts';
import { MetricNames } from '../batch/metric-names.ts';
import type { Ending, RunResult } from '../batch/result.ts';
import type { Estimate } from '../statistics/estimators.ts';
import type { Target } from './target.ts';

export type Sides<G extends Game, O> = Pick<Target<G, O>, 'setup' | 'versus'>;

/** The runs of targets that share their setups and budget, played as far as they are needed. */
export abstract class Sample<G extends Game, O> {
  runs = 0;
  faults = 0;
  firstFault: string | undefined = undefined;
  readonly estimates = new Map<Target<G, O>, Estimate>();
  private readonly metricNames = new MetricNames();

  constructor(
    protected readonly sides: Sides<G, O>,
    targets: readonly Target<G, O>[],
    readonly budget: number,
  ) {
    for (const { metric, name } of targets) this.metricNames.want(metric, name);
  }

  /** How many games it will have played in all, once it has so many runs. */
  abstract gamesAt(runs: number): number;

  /** Tells it which targets still need runs. */
  focus?(isOpen: (target: Target<G, O>) => boolean): void;

  /** Plays on until there are `to` runs, or the watch says stop. */
  abstract grow(to: number, watch: Watch, onPlayed: () => void): Promise<void>;

  checkMetrics(last: boolean): void {
    this.metricNames.check(this.sides.setup, last);
  }

  /** Whether the run counts. */
  protected note(result: RunResult, base?: RunResult): result is Ending {
    if (result.failure || base?.failure) {
      this.faults++;
      this.firstFault ??= (result.failure ?? base?.failure)?.message;
      return false;
    }
    this.metricNames.add(result);
    return true;
  }
}
