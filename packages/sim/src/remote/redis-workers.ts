import { randomUUID } from 'node:crypto';
import type { Engine } from '@game/kernel';
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import type { Executor } from '../batch/batch.ts';
import { dispatch, type Crew } from './dispatch.ts';
import type { Answer, Job } from './job.ts';
import { connect, QUEUE, receiptsKey, unreachable } from './redis-link.ts';
import type { Order, Receipt } from './redis-link.ts';

const LISTEN_SECONDS = 2;
/** A server that is silent for this long is taken for lost. */
const SILENCE_MS = 10_000;

/** Whichever workers have joined a Redis server through `answerRedis`. */
export class RedisWorkers<Recipe> {
  readonly #batch = randomUUID();
  readonly #url: string;
  readonly #sender: Redis;
  readonly #listener: Redis;
  readonly #queue: Queue<Order>;
  readonly #awaited = new Map<number, (answer: Answer) => void>();
  readonly #slots = new Map<string, number>();
  #tickets = 0;
  #failure: Error | undefined = undefined;

  private constructor(url: string, sender: unknown, listener: unknown) {
    this.#url = url;
    this.#sender = sender as Redis;
    this.#listener = listener as Redis;
    this.#queue = new Queue(QUEUE, {
      connection: this.#sender,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    });
    this.#queue.on('error', (error) => this.#fail(error));
    this.#listen().catch((error: Error) => this.#fail(error));
  }

  /** Throws an `InputError` within a few seconds if the server cannot be reached. */
  static async connect<Recipe>(url: string): Promise<RedisWorkers<Recipe>> {
    const sender = await connect(url, false);
    try {
      return new RedisWorkers(url, sender, await connect(url, false));
    } catch (error) {
      sender.disconnect();
      throw error;
    }
  }

  /** How many are there now. Jobs wait for one if there is none. */
  count(): Promise<number> {
    return this.#queue.getWorkersCount().catch((error: Error) => {
      throw unreachable(this.#url, error.message);
    });
  }

  /** `recipe` must be JSON. A worker whose engine differs from `engine` refuses its runs. */
  executor(recipe: Recipe, engine: Engine): Executor {
    const crew: Crew<Recipe> = {
      post: (job) => this.#post(job),
      // One more than have been heard from, so that a newcomer finds work.
      size: () => [...this.#slots.values()].reduce((sum, slots) => sum + slots, 1),
      jobMs: 250,
      failure: () => this.#failure,
    };
    return dispatch(crew, recipe, engine);
  }

  /** Withdraws the jobs that no worker has taken. */
  async close(): Promise<void> {
    this.#listener.disconnect();
    if (!this.#failure) {
      const left = [...this.#awaited.keys()].map((ticket) =>
        this.#queue.remove(this.#idOf(ticket)),
      );
      await Promise.allSettled([...left, this.#sender.del(receiptsKey(this.#batch))]);
    }
    this.#sender.disconnect();
    await this.#queue.close().catch(() => undefined);
  }

  #idOf(ticket: number): string {
    return `${this.#batch}-${ticket}`;
  }

  #fail({ message }: Error): void {
    this.#failure ??= unreachable(this.#url, message);
  }

  #post(job: Job<Recipe>): Promise<Answer> {
    const ticket = this.#tickets++;
    return new Promise((resolve) => {
      this.#awaited.set(ticket, resolve);
      this.#queue
        .add('runs', { batch: this.#batch, ticket, job }, { jobId: this.#idOf(ticket) })
        .catch((error: Error) => this.#fail(error));
    });
  }

  async #listen(): Promise<void> {
    let missed = 0;
    // Counted in beats, so that a long pause of this process is not blamed on the server.
    const watchdog = setInterval(() => {
      if (++missed * 1000 >= SILENCE_MS) this.#fail(new Error('it has stopped answering'));
    }, 1000);
    try {
      for (;;) {
        const popped = await this.#listener.blpop(receiptsKey(this.#batch), LISTEN_SECONDS);
        missed = 0;
        if (!popped) continue;
        const { ticket, worker, slots, answer } = JSON.parse(popped[1]) as Receipt;
        this.#slots.set(worker, slots);
        // A job is played again if its worker seemed dead, and only the first answer counts.
        this.#awaited.get(ticket)?.(answer);
        this.#awaited.delete(ticket);
      }
    } finally {
      clearInterval(watchdog);
    }
  }
}
