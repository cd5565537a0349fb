import { InputError, type Game } from '@game/kernel';
import { keepNewest } from '@game/kernel/engine';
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
  type Prepared = Pick<Setup<G, O>, 'bot'> & { readonly startRun: RunFactory<G, O> };
  const setups = new Map<string, Prepared>();

  async function preparedFor({ recipe, stamp }: Job<Recipe>): Promise<Prepared> {
    const key = JSON.stringify([stamp, recipe]);
    const known = setups.get(key);
    if (known) return known;
    const setup = await prepare(recipe);
    checkStamp(stamp, stampOf(setup.engine, setup.stamp));
    return keepNewest(setups, key, { bot: setup.bot, startRun: runFactory(setup) }, SETUPS_KEPT);
  }

  return async (message): Promise<Answer> => {
    const job = message as Job<Recipe>;
    try {
      const { bot, startRun } = await preparedFor(job);
      const { calibrations: sent = {} } = job;
      bot.calibrations?.adopt(sent);
      const started = performance.now();
      const results = pack(job.to - job.from, (index) => startRun(job, job.from + index).play());
      const ms = performance.now() - started;
      return { results, ms, calibrations: bot.calibrations?.entries(sent) };
    } catch (error) {
      // An error loses its class on the way out of a worker.
      if (error instanceof InputError) return { code: error.code, problems: error.problems };
      throw error;
    }
  };
}
