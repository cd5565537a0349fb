import type { Prepared } from '@game/lab';
import type { Replay } from '@game/kernel';
import { WebWorkers } from '@game/sim/web';
import { prepare, type Recipe } from './recipe.ts';
import type { Recording } from './worker.ts';

/** Each worker loads a game for itself, so more than these would cost a phone too much memory. */
const MOST_WORKERS = 8;

export type SetUp = (recipe: Recipe) => Promise<Prepared>;

/** Left from the last work that ran to its end, with its code compiled and warm. */
let resting: WebWorkers<Recipe> | undefined;

function hire(count: number): WebWorkers<Recipe> {
  const start = (): Worker =>
    new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return new WebWorkers(start, count);
}

/** Does some work with setups that play in Web Workers. */
export async function withCrew<T>(
  signal: AbortSignal,
  work: (setUp: SetUp) => Promise<T>,
): Promise<T> {
  const crew = resting ?? hire(Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 1));
  resting = undefined;
  let idle = false;
  try {
    const result = await work(async (recipe) => {
      const setup = await prepare(recipe);
      return { ...setup, executor: crew.executor(recipe, setup.engine) };
    });
    idle = !signal.aborted;
    return result;
  } finally {
    if (idle && !resting) resting = crew;
    else crew.close();
  }
}

export function dismissCrew(): void {
  resting?.close();
  resting = undefined;
}

/** In a worker of its own, since one run of a careful bot can take seconds. */
export async function recordRun(recording: Recording): Promise<Replay | undefined> {
  const crew = hire(1);
  try {
    return (await crew.serve(recording)) as Replay | undefined;
  } finally {
    crew.close();
  }
}
