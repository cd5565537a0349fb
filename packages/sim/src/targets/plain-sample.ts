import type { Game, Seed } from '@game/kernel';
import type { Watch } from '../batch/batch.ts';
import { resultsOf } from '../batch/in-process.ts';
import { pairsOf, turnsOfPair } from '../batch/pairs.ts';
import type { Ending, RunResult } from '../batch/result.ts';
import { estimatorOf, type Estimator } from '../statistics/estimators.ts';
import { Sample, type Sides } from './sample.ts';
import type { Target } from './target.ts';

/** Of one setup, or of two on the same seeds. */
export class PlainSample<G extends Game, O> extends Sample<G, O> {
  private readonly estimators: readonly Estimator[];

  constructor(
    sides: Sides<G, O>,
    targets: readonly Target<G, O>[],
    private readonly seed: Seed,
    budget: number,
  ) {
    super(sides, targets, budget);
    const turns = turnsOfPair(sides.setup, sides.versus ?? sides.setup);
    this.estimators = targets.map((target) => {
      const estimator = estimatorOf(target, sides.versus !== undefined, turns);
      this.estimates.set(target, estimator);
      return estimator;
    });
  }

  gamesAt(runs: number): number {
    return this.sides.versus ? 2 * runs : runs;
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
    for (const estimator of this.estimators)
      estimator.add(result, base as Ending | undefined, this.runs - 1);
  }
}
