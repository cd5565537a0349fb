import type { Game, Piece, Seed } from '@game/kernel';
import type { Setup, Watch } from '../batch/batch.ts';
import { cached } from '../batch/cached.ts';
import { resultsOf } from '../batch/in-process.ts';
import { MetricNames } from '../batch/metric-names.ts';
import { pairsOf } from '../batch/pairs.ts';
import type { Ending, RunResult } from '../batch/result.ts';
import { Experiment } from '../ranking/experiment.ts';
import { runsToGive } from '../ranking/planning.ts';
import { metricMean, winRate, winRateChange, type Estimate } from '../statistics/estimators.ts';
import { DEFAULT_BUDGET, type Target } from './target.ts';

type Sides<G extends Game, O> = Pick<Target<G, O>, 'setup' | 'versus'>;

/** The runs of targets that share their setups and budget, played as far as they are needed. */
export abstract class Sample<G extends Game, O> {
  runs = 0;
  faults = 0;
  firstFault: string | undefined = undefined;
  readonly estimates = new Map<Target<G, O>, Estimate>();
  private readonly metricNames = new MetricNames();

  /** `budget` is the most runs that it plays, and `cost` how many games one of them takes. */
  constructor(
    protected readonly sides: Sides<G, O>,
    targets: readonly Target<G, O>[],
    readonly budget: number,
    readonly cost: number,
  ) {
    for (const { metric, name } of targets) this.metricNames.want(metric, name);
  }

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

/** Of one setup, or of two on the same seeds. */
class PlainSample<G extends Game, O> extends Sample<G, O> {
  private readonly estimators;

  constructor(
    sides: Sides<G, O>,
    targets: readonly Target<G, O>[],
    private readonly seed: Seed,
    budget: number,
  ) {
    super(sides, targets, budget, sides.versus ? 2 : 1);
    const wins = sides.versus ? winRateChange : winRate;
    this.estimators = targets.map((target) => {
      const estimator =
        target.metric === undefined ? wins() : metricMean(target.metric, target.onlyWins);
      this.estimates.set(target, estimator);
      return estimator;
    });
  }

  async grow(to: number, watch: Watch, onPlayed: () => void): Promise<void> {
    const { setup, versus } = this.sides;
    const span = { seed: this.seed, from: this.runs, to };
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
    if (!this.note(result, base)) return;
    for (const estimator of this.estimators) estimator.add(result, base as Ending | undefined);
  }
}

/** One ranking batch for all the pieces that its targets add. Each piece is in `each` of its runs. */
class RankedSample<G extends Game, O> extends Sample<G, O> {
  private readonly experiment: Experiment<G, O>;

  constructor(setup: Setup<G, O>, targets: readonly Target<G, O>[], seed: Seed, each: number) {
    const pieces = [...new Map(targets.map(({ piece }) => [piece?.id, piece as Piece])).values()];
    super({ setup }, targets, runsToGive(setup, pieces, each), 1);
    this.experiment = new Experiment(setup, pieces, seed, this.budget);
    for (const target of targets) {
      const at = pieces.findIndex(({ id }) => id === target.piece?.id);
      this.estimates.set(target, this.experiment.estimator(at, target));
    }
  }

  async grow(to: number, watch: Watch, onPlayed: () => void): Promise<void> {
    for await (const results of this.experiment.grow(to, watch)) {
      for (const result of results) this.note(result);
      this.runs = this.experiment.runs;
      onPlayed();
    }
  }
}

/** A setup in several samples, such as the base that many changes are measured from, is played once. */
function sharing<G extends Game, O>(
  all: readonly Sides<G, O>[],
): (sides: Sides<G, O>) => Sides<G, O> {
  const played = new Map<Setup<G, O>, Setup<G, O>>();
  for (const setup of all.flatMap((sides) => [sides.setup, sides.versus]))
    if (setup) played.set(setup, played.has(setup) ? cached(setup) : setup);
  return ({ setup, versus }) => ({
    setup: played.get(setup) ?? setup,
    versus: versus && played.get(versus),
  });
}

export function samplesOf<G extends Game, O>(
  targets: readonly Target<G, O>[],
  seed: Seed,
  usualBudget = DEFAULT_BUDGET,
): Sample<G, O>[] {
  const budgetOf = ({ budget = usualBudget }: Target<G, O>): number => budget;
  const groups: [Target<G, O>, ...Target<G, O>[]][] = [];
  for (const target of targets) {
    const group = groups.find(
      ([first]) =>
        first.setup === target.setup &&
        first.versus === target.versus &&
        first.piece?.kind === target.piece?.kind &&
        budgetOf(first) === budgetOf(target),
    );
    if (group) group.push(target);
    else groups.push([target]);
  }
  const shared = sharing(groups.map(([first]) => first).filter(({ piece }) => !piece));
  return groups.map((group) => {
    const [first] = group;
    return first.piece
      ? new RankedSample(first.setup, group, seed, budgetOf(first))
      : new PlainSample(shared(first), group, seed, budgetOf(first));
  });
}
