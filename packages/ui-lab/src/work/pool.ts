import type { GameEntry, Replay } from '@game/kernel';
import { Lab, type Recipe, type ReplayRequest } from '@game/lab';
import { WebWorkers } from '@game/sim/web';
import { createContext } from 'react';
import { loaderOf } from './loader.ts';

/** Each worker loads a game for itself, so more than these would cost a phone too much memory. */
const MOST_WORKERS = 8;

/** The Web Workers of one Lab screen. */
export class WebPool {
  /** Loads games in the page itself. */
  readonly local: Lab;
  /** Left from the last work that ran to its end, with their code compiled and warm. */
  private idle: WebWorkers<Recipe> | undefined = undefined;
  /** The work that is running or waiting, each with a promise of its end. */
  private readonly queue = new Map<AbortController, Promise<unknown>>();

  constructor(
    games: readonly GameEntry[],
    private readonly startWorker: () => Worker,
  ) {
    this.local = new Lab(loaderOf(games));
  }

  /** All the cores go to one piece of work at a time. It gives nothing if it is aborted while it waits. */
  run<T>(controller: AbortController, work: (lab: Lab) => Promise<T>): Promise<T | undefined> {
    const { signal } = controller;
    const aborted = new Promise((resolve) => signal.addEventListener('abort', resolve));
    const result = Promise.race([Promise.all(this.queue.values()), aborted])
      .then(() => (signal.aborted ? undefined : this.play(controller, work)))
      .finally(() => this.queue.delete(controller));
    this.queue.set(controller, Promise.race([result.catch(() => undefined), aborted]));
    return result;
  }

  private async play<T>(controller: AbortController, work: (lab: Lab) => Promise<T>): Promise<T> {
    const count = Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 1);
    const workers = this.idle ?? new WebWorkers<Recipe>(this.startWorker, count);
    this.idle = undefined;
    const lab = new Lab(
      { game: async (game, packs) => ({ game: await this.local.game({ game, packs }) }) },
      (recipe, setup) => workers.executor(recipe, setup.engine, [], setup),
    );
    let finished = false;
    try {
      const result = await work(lab);
      finished = !controller.signal.aborted;
      return result;
    } finally {
      if (finished) this.idle = workers;
      else workers.close();
    }
  }

  /** In a worker of its own, since one run of a careful bot can take seconds. */
  async replay(replay: ReplayRequest): Promise<Replay | undefined> {
    const worker = new WebWorkers(this.startWorker, 1);
    try {
      return (await worker.serve({ replay })) as Replay | undefined;
    } finally {
      worker.close();
    }
  }

  /** Ends its workers. It starts others if it is used again. */
  close(): void {
    for (const controller of this.queue.keys()) controller.abort();
    this.idle?.close();
    this.idle = undefined;
  }
}

export const PoolContext = createContext<WebPool | undefined>(undefined);
