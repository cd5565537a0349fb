import { setTimeout } from 'node:timers/promises';
import { InputError, type Engine } from '@game/kernel';
import { Piscina } from 'piscina';
import type { Executor } from '../batch/batch.ts';
import { stampOf, type Answer, type Job } from './job.ts';

/** Long enough to hide the cost of a message, and short enough to share the work evenly. */
const JOB_MS = 50;
const MOST_RUNS_IN_A_JOB = 2000;
/** Results are taken in order, so several jobs wait ready for a thread that would stand idle behind a slow one. */
const JOBS_PER_THREAD = 4;
const STOP_CHECK_MS = 100;

/** A pool of worker threads, each running a module whose default export comes from `serveRuns`. */
export class Threads<Recipe> {
  readonly #pool: Piscina;
  /** A thread may die between jobs, and then no job of its own reports it. */
  #failure: Error | undefined = undefined;

  /** `module` is an absolute path or a file URL. */
  constructor(
    module: string,
    private readonly count: number,
  ) {
    this.#pool = new Piscina({ filename: module, minThreads: count, maxThreads: count });
    this.#pool.on('error', (error: Error) => (this.#failure ??= error));
  }

  /** For the setup that `recipe` makes. A worker whose engine differs from `engine` refuses its runs. */
  executor(recipe: Recipe, engine: Engine): Executor {
    const [pool, mostWaiting, stamp] = [this.#pool, this.count * JOBS_PER_THREAD, stampOf(engine)];
    const failure = (): Error | undefined => this.#failure;
    let size = 1;
    return async function* ({ seed, from, to }, { signal }) {
      const waiting: Promise<Answer>[] = [];
      for (let next = from; !signal?.aborted && (next < to || waiting.length > 0);) {
        while (next < to && waiting.length < mostWaiting) {
          const end = next + Math.min(size, Math.ceil((to - next) / 2));
          const job: Job<Recipe> = { recipe, stamp, seed, from: next, to: end };
          const answer = pool.run(job) as Promise<Answer>;
          // Jobs that a stop leaves behind fail when the pool closes, with no one to hear.
          answer.catch(() => undefined);
          waiting.push(answer);
          next = end;
        }
        const answer = await Promise.race([
          waiting[0],
          setTimeout(STOP_CHECK_MS, undefined, { ref: false }),
        ]);
        if (failure()) throw failure();
        if (!answer) continue;
        void waiting.shift();
        if ('problems' in answer) throw new InputError(answer.code, answer.problems);
        const fitting = Math.floor((JOB_MS * answer.results.length) / Math.max(answer.ms, 0.01));
        size = Math.max(1, Math.min(fitting, 2 * size, MOST_RUNS_IN_A_JOB));
        yield answer.results;
      }
    };
  }

  /** Ends the threads, whatever they are doing. */
  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
