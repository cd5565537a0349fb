import type { Engine } from '@game/kernel';
import type { Executor } from '../batch/batch.ts';
import { dispatch, type Crew } from './dispatch.ts';
import type { Answer } from './job.ts';

/** What is used of a Web Worker, from outside it or from within. */
export interface Port {
  postMessage(message: unknown): void;
  addEventListener(type: string, listener: (event: object) => void): void;
}

type Reply = { readonly answer: unknown } | { readonly error: string };

interface Task {
  readonly job: unknown;
  resolve(answer: unknown): void;
  reject(error: Error): void;
}

/** What a Web Worker's module calls, with its `self` and the result of `serveRuns`. */
export function answerPage(scope: Port, serve: (job: unknown) => Promise<unknown>): void {
  scope.addEventListener('message', (event) => {
    serve((event as { data: unknown }).data).then(
      (answer) => scope.postMessage({ answer }),
      (error: unknown) => scope.postMessage({ error: String(error) }),
    );
  });
}

/** A pool of Web Workers, each running a module that calls `answerPage`. */
export class WebWorkers<Recipe> {
  readonly #workers: (Port & { terminate(): void })[];
  readonly #busy = new Map<Port, Task>();
  readonly #queue: Task[] = [];
  #failure: Error | undefined = undefined;

  constructor(start: () => Port & { terminate(): void }, count: number) {
    this.#workers = Array.from({ length: count }, start);
    for (const worker of this.#workers) {
      worker.addEventListener('message', (event) =>
        this.#finish(worker, (event as { data: Reply }).data),
      );
      worker.addEventListener('error', (event) => {
        const { message = 'its script could not be loaded' } = event as { message?: string };
        this.#fail(new Error(`A worker stopped: ${message}`));
      });
    }
  }

  /** For the setup that `recipe` makes. A worker whose engine differs from `engine` refuses its runs. */
  executor(recipe: Recipe, engine: Engine): Executor {
    const crew: Crew<Recipe> = {
      post: (job) => this.serve(job) as Promise<Answer>,
      size: () => this.#workers.length,
      jobMs: 50,
      failure: () => this.#failure,
    };
    return dispatch(crew, recipe, engine);
  }

  /** Hands a worker any message that its module knows how to answer. */
  serve(job: unknown): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.#failure) throw this.#failure;
      this.#queue.push({ job, resolve, reject });
      this.#handOut();
    });
  }

  /** Ends the workers, whatever they are doing. */
  close(): void {
    this.#fail(new Error('The workers were closed.'));
    for (const worker of this.#workers) worker.terminate();
  }

  #fail(error: Error): void {
    this.#failure ??= error;
    for (const task of [...this.#busy.values(), ...this.#queue.splice(0)]) task.reject(error);
  }

  #finish(worker: Port, reply: Reply): void {
    const task = this.#busy.get(worker);
    this.#busy.delete(worker);
    if ('answer' in reply) task?.resolve(reply.answer);
    else task?.reject(new Error(reply.error));
    this.#handOut();
  }

  #handOut(): void {
    for (const worker of this.#workers) {
      const task = this.#busy.has(worker) ? undefined : this.#queue.shift();
      if (!task) continue;
      this.#busy.set(worker, task);
      worker.postMessage(task.job);
    }
  }
}
