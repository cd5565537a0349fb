import { didYouMean, InputError, type Game } from '@game/kernel';
import type { Setup } from './batch.ts';
import type { Ending } from './result.ts';

/** Finds out whether a game has the metrics that were asked for. */
export class MetricNames {
  private readonly seen = new Set<string>();
  /** By name, those that no run has reported yet, with who asked for each. */
  private readonly unseen = new Map<string, (string | undefined)[]>();
  private anyEnded = false;
  private anyWon = false;

  want(metric: string | undefined, path?: string): void {
    if (metric !== undefined) this.unseen.set(metric, [...(this.unseen.get(metric) ?? []), path]);
  }

  add({ won, metrics }: Ending): void {
    if (this.unseen.size === 0) return;
    for (const name in metrics) {
      this.seen.add(name);
      this.unseen.delete(name);
    }
    this.anyEnded = true;
    this.anyWon ||= won;
  }

  /**
   * Refuses a metric that the game does not have. Unless the engine lists its metrics, that takes a
   * won run or the `last` chance, as a game may leave out those of places that a run never reached.
   */
  check<G extends Game, O>({ engine, options }: Setup<G, O>, last: boolean): void {
    if (this.unseen.size === 0 || !this.anyEnded) return;
    const listed = engine.metricNames?.(options);
    if (!listed && !this.anyWon && !last) return;
    const known = [...this.seen, ...(listed ?? [])];
    const problems = [...this.unseen].flatMap(([metric, paths]) =>
      known.includes(metric)
        ? []
        : paths.map((path) => ({
            path,
            message: `The game has no metric "${metric}".`,
            fix: didYouMean(metric, known),
          })),
    );
    if (problems.length > 0) throw new InputError('invalid', problems);
  }
}
