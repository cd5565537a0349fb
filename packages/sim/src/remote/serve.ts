import { InputError, type Game } from '@game/kernel';
import type { Setup } from '../batch/batch.ts';
import { runFactory, type RunFactory } from '../batch/play.ts';
import { stampOf, type Answer, type Job } from './job.ts';
import { pack } from './packing.ts';

/** Enough for both sides of a comparison. A tuner moves on, so older ones are let go. */
const SETUPS_KEPT = 4;

function checkStamp(wanted: readonly string[], own: readonly string[]): void {
  const only = (some: readonly string[], others: readonly string[]): string =>
    some.filter((part) => !others.includes(part)).join(', ');
  const [lacking, extra] = [only(wanted, own), only(own, wanted)];
  if (!lacking && !extra) return;
  throw new InputError('invalid', [
    {
      message: `A worker refused the job: it has ${extra || 'nothing'} where the batch has ${lacking || 'nothing'}.`,
      fix: 'Give every worker the same versions and files, and leave them alone while a batch runs.',
    },
  ]);
}

/** What a worker does with a job. `prepare` makes a setup from the recipe that the executor was given. */
export function serveRuns<Recipe, G extends Game, O>(
  prepare: (recipe: Recipe) => Setup<G, O> | Promise<Setup<G, O>>,
): (job: unknown) => Promise<unknown> {
  const factories = new Map<string, RunFactory<G, O>>();

  async function factoryFor({ recipe, stamp }: Job<Recipe>): Promise<RunFactory<G, O>> {
    const key = JSON.stringify([stamp, recipe]);
    const known = factories.get(key);
    if (known) return known;
    const setup = await prepare(recipe);
    checkStamp(stamp, stampOf(setup.engine, setup.stamp));
    const startRun = runFactory(setup);
    factories.set(key, startRun);
    for (const old of [...factories.keys()].slice(0, -SETUPS_KEPT)) factories.delete(old);
    return startRun;
  }

  return async (message): Promise<Answer> => {
    const job = message as Job<Recipe>;
    try {
      const startRun = await factoryFor(job);
      const started = performance.now();
      const results = pack(job.to - job.from, (index) => startRun(job, job.from + index).play());
      return { results, ms: performance.now() - started };
    } catch (error) {
      // An error loses its class on the way out of a worker.
      if (error instanceof InputError) return { code: error.code, problems: error.problems };
      throw error;
    }
  };
}
