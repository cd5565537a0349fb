import type { Engine } from '@game/kernel';
import type { Executor } from '../batch/batch.ts';
import { dispatch, type Player, type WorkerPool } from './dispatch.ts';
import { stampOf, type Answer } from './job.ts';

/** What is used of a Web Worker, from outside it or from within. */
export interface Port {
  postMessage(message: unknown): void;
  addEventListener(type: string, listener: (event: object) => void): void;
}

type Worker = Port & { terminate(): void };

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
  readonly #start: () => Worker;
  readonly #count: number;
  readonly #workers = new Set<Worker>();
  readonly #busy = new Map<Worker, Task>();
  #queue: Task[] = [];
  #failure: Error | undefined = undefined;

  constructor(start: () => Port & { terminate(): void }, count: number) {
    this.#start = start;
    this.#count = count;
    while (this.#workers.size < count) this.#addWorker();
  }

  /** For the setup that `recipe` makes. A worker whose `engine` or `stamp` differs refuses its runs. */
  executor(recipe: Recipe, engine: Engine, stamp?: readonly string[], player?: Player): Executor {
    const pool: WorkerPool<Recipe> & { readonly jobMs: number } = {
      post: (job, signal) => this.serve(job, signal) as Promise<Answer>,
      size: () => this.#count,
      jobMs: 50,
      failure: () => this.#failure,
    };
    return dispatch(pool, recipe, stampOf(engine, stamp), player);
  }

  /** Hands a worker any message that its module knows how to answer. `signal` ends a worker that is still at it. */
  serve(job: unknown, signal?: AbortSignal): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.#failure) throw this.#failure;
      signal?.throwIfAborted();
      const task = { job, resolve, reject };
      signal?.addEventListener('abort', () => this.#withdraw(task));
      this.#queue.push(task);
      this.#handOut();
    });
  }

  /** Ends the workers, whatever they are doing. */
  close(): void {
    this.#fail(new Error('The workers were closed.'));
    for (const worker of this.#workers) worker.terminate();
  }

  #addWorker(): void {
    const worker = this.#start();
    this.#workers.add(worker);
    worker.addEventListener('message', (event) =>
      this.#finish(worker, (event as { data: Reply }).data),
    );
    worker.addEventListener('error', (event) => {
      const { message = 'its script could not be loaded' } = event as { message?: string };
      if (this.#workers.has(worker)) this.#fail(new Error(`A worker stopped: ${message}`));
    });
  }

  #withdraw(task: Task): void {
    task.reject(new Error('The job was withdrawn.'));
    this.#queue = this.#queue.filter((each) => each !== task);
    for (const [worker, playing] of this.#busy) {
      if (playing !== task) continue;
      worker.terminate();
      this.#busy.delete(worker);
      this.#workers.delete(worker);
    }
    this.#handOut();
  }

  #fail(error: Error): void {
    this.#failure ??= error;
    for (const task of [...this.#busy.values(), ...this.#queue.splice(0)]) task.reject(error);
  }

  #finish(worker: Worker, reply: Reply): void {
    const task = this.#busy.get(worker);
    this.#busy.delete(worker);
    if ('answer' in reply) task?.resolve(reply.answer);
    else task?.reject(new Error(reply.error));
    this.#handOut();
  }

  #handOut(): void {
    while (this.#queue.length > 0 && this.#workers.size < this.#count) this.#addWorker();
    for (const worker of this.#workers) {
      const task = this.#busy.has(worker) ? undefined : this.#queue.shift();
      if (!task) continue;
      this.#busy.set(worker, task);
      worker.postMessage(task.job);
    }
  }
}
