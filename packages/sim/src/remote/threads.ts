import type { Engine } from '@game/kernel';
import { Piscina } from 'piscina';
import type { Executor } from '../batch/batch.ts';
import { dispatch, type Crew } from './dispatch.ts';
import type { Answer } from './job.ts';

/** Left alone, V8 lets each thread's space for new objects grow to four times this over a long batch. */
const NURSERY_MB = 12;

/** A pool of worker threads, each running a module whose default export comes from `serveRuns`. */
export class Threads<Recipe> {
  readonly #pool: Piscina;
  readonly #crew: Crew<Recipe>;

  /** `module` is an absolute path or a file URL. */
  constructor(module: string, count: number) {
    let failure: Error | undefined;
    this.#pool = new Piscina({
      filename: module,
      minThreads: count,
      maxThreads: count,
      resourceLimits: { maxYoungGenerationSizeMb: NURSERY_MB },
    });
    this.#pool.on('error', (error: Error) => (failure ??= error));
    this.#crew = {
      post: (job) => this.serve(job) as Promise<Answer>,
      size: () => count,
      jobMs: 50,
      failure: () => failure,
    };
  }

  /** For the setup that `recipe` makes. A worker whose engine differs from `engine` refuses its runs. */
  executor(recipe: Recipe, engine: Engine): Executor {
    return dispatch(this.#crew, recipe, engine);
  }

  /** Hands a thread a job that came from elsewhere, such as Redis. */
  serve(job: unknown): Promise<unknown> {
    return this.#pool.run(job);
  }

  /** Ends the threads, whatever they are doing. */
  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
