import type { Engine } from '@game/kernel';
import { Piscina } from 'piscina';
import type { Executor } from '../batch/batch.ts';
import { dispatch, type Player, type WorkerPool } from './dispatch.ts';
import { stampOf, type Answer } from './job.ts';

/** Left alone, V8 lets each thread's space for new objects grow to four times this over a long batch. */
const NURSERY_MB = 12;

/** A pool of worker threads, each running a module whose default export comes from `serveRuns`. */
export class Threads<Recipe> {
  readonly #piscina: Piscina;
  readonly #pool: WorkerPool<Recipe> & { readonly jobMs: number };

  /** `module` is an absolute path or a file URL. */
  constructor(module: string, count: number) {
    let failure: Error | undefined;
    this.#piscina = new Piscina({
      filename: module,
      minThreads: count,
      maxThreads: count,
      // Jobs that can be withdrawn would otherwise lose their order while they wait.
      stricterFIFO: true,
      resourceLimits: { maxYoungGenerationSizeMb: NURSERY_MB },
    });
    this.#piscina.on('error', (error: Error) => (failure ??= error));
    this.#pool = {
      post: (job, signal) => this.serve(job, signal) as Promise<Answer>,
      size: () => count,
      jobMs: 50,
      failure: () => failure,
    };
  }

  /** For the setup that `recipe` makes. A worker whose `engine` or `stamp` differs refuses its runs. */
  executor(recipe: Recipe, engine: Engine, stamp?: readonly string[], player?: Player): Executor {
    return dispatch(this.#pool, recipe, stampOf(engine, stamp), player);
  }

  /** Hands a thread a job that came from elsewhere, such as Redis. `signal` replaces a thread that is still at it. */
  serve(job: unknown, signal?: AbortSignal): Promise<unknown> {
    return this.#piscina.run(job, { signal });
  }

  /** Ends the threads, whatever they are doing. */
  close(): Promise<void> {
    return this.#piscina.destroy();
  }
}
