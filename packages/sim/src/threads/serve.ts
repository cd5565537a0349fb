import { performance } from 'node:perf_hooks';
import { InputError, type Game } from '@game/kernel';
import type { Setup } from '../batch/batch.ts';
import { dealerOf, type Dealer } from '../batch/play.ts';
import { stampOf, type Answer, type Job } from './job.ts';

/** Enough for both sides of a comparison. A tuner moves on, so older ones are let go. */
const SETUPS_KEPT = 4;

/** What a worker module exports as its default. `prepare` makes a setup from the recipe given to `Threads`. */
export function serveRuns<Recipe, G extends Game, O>(
  prepare: (recipe: Recipe) => Setup<G, O> | Promise<Setup<G, O>>,
): (job: unknown) => Promise<unknown> {
  const dealers = new Map<string, Dealer<G, O>>();

  async function dealerFor({ recipe, stamp }: Job<Recipe>): Promise<Dealer<G, O>> {
    const key = JSON.stringify([stamp, recipe]);
    const known = dealers.get(key);
    if (known) return known;
    const setup = await prepare(recipe);
    if (stampOf(setup.engine) !== stamp) {
      const message = 'A worker loaded other rules or packs than the batch has.';
      throw new InputError('invalid', [{ message, fix: 'Leave the files alone while it runs.' }]);
    }
    const deal = dealerOf(setup);
    dealers.set(key, deal);
    for (const old of [...dealers.keys()].slice(0, -SETUPS_KEPT)) dealers.delete(old);
    return deal;
  }

  return async (message): Promise<Answer> => {
    const job = message as Job<Recipe>;
    try {
      const deal = await dealerFor(job);
      const started = performance.now();
      const results = Array.from({ length: job.to - job.from }, (_, index) =>
        deal(job.seed, job.from + index).play(),
      );
      return { results, ms: performance.now() - started };
    } catch (error) {
      // An error loses its class on the way out of a thread.
      if (error instanceof InputError) return { code: error.code, problems: error.problems };
      throw error;
    }
  };
}
