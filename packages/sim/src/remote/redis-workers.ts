import { randomUUID } from 'node:crypto';
import type { Engine } from '@game/kernel';
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import type { Executor } from '../batch/batch.ts';
import { dispatch, type Player, type WorkerPool } from './dispatch.ts';
import { stampOf, type Answer, type Job } from './job.ts';
import {
  answered,
  connect,
  CLOSE_MS,
  HEARTBEAT_MS,
  LEASE_SECONDS,
  leaseKey,
  QUEUE,
  QUEUE_OPTIONS,
  receiptsKey,
  serverSeconds,
  unreachable,
  WORKERS_KEY,
} from './redis-connection.ts';
import type { QueuedJob, JobReply } from './redis-connection.ts';

const LISTEN_SECONDS = 2;
/** A server that is silent for this long is taken for lost. */
const SILENCE_MS = 10_000;

interface Posted {
  readonly job: unknown;
  resolve(answer: Answer): void;
}

/** Whichever workers have joined a Redis server through `answerRedis`. */
export class RedisWorkers<Recipe> {
  readonly #batch = randomUUID();
  readonly #url: string;
  readonly #sender: Redis;
  readonly #listener: Redis;
  readonly #queue: Queue<QueuedJob>;
  readonly #awaited = new Map<number, Posted>();
  readonly #withdrawn: number[] = [];
  readonly #slots = new Map<string, number>();
  #tickets = 0;
  /** How many workers there were when they were last counted. */
  #counted = 0;
  /** How many times the lease has been taken. */
  #leases = 0;
  #closed = false;
  #failure: Error | undefined = undefined;

  private constructor(url: string, sender: unknown, listener: unknown) {
    this.#url = url;
    this.#sender = sender as Redis;
    this.#listener = listener as Redis;
    this.#queue = new Queue(QUEUE, {
      ...QUEUE_OPTIONS,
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
    const counted = serverSeconds(this.#sender).then(
      async (now) =>
        (this.#counted = await this.#sender.zcount(WORKERS_KEY, now - LEASE_SECONDS, '+inf')),
    );
    return answered(counted).catch((error: Error) => {
      throw unreachable(this.#url, error.message);
    });
  }

  /** `recipe` must be JSON. A worker whose `engine` or `stamp` differs refuses its runs. */
  executor(recipe: Recipe, engine: Engine, stamp?: readonly string[], player?: Player): Executor {
    return dispatch({ ...this.pool(), jobMs: 250 }, recipe, stampOf(engine, stamp), player);
  }

  /** For an executor that cuts its own jobs. `shared` is added to the recipe of each. */
  pool<Own>(shared?: object): WorkerPool<Own> {
    return {
      post: (job, signal) =>
        this.#post(shared ? { ...job, recipe: { ...job.recipe, ...shared } } : job, signal),
      // One more than have been heard from, so that a newcomer finds work.
      size: () =>
        Math.max(
          this.#counted,
          [...this.#slots.values()].reduce((sum, slots) => sum + slots, 1),
        ),
      failure: () => this.#failure,
    };
  }

  /** Withdraws every job. If the server is silent, the lease is left to run out. */
  async close(): Promise<void> {
    this.#closed = true;
    this.#listener.disconnect();
    const tidied = Promise.allSettled([
      this.#sender.del(leaseKey(this.#batch), receiptsKey(this.#batch)),
      ...[...this.#awaited.keys(), ...this.#withdrawn].map((ticket) =>
        this.#queue.remove(this.#idOf(ticket)),
      ),
    ]).then(() => this.#queue.close());
    await answered(tidied, CLOSE_MS).catch(() => undefined);
    this.#sender.disconnect();
  }

  #idOf(ticket: number): string {
    return `${this.#batch}-${this.#leases}-${ticket}`;
  }

  #fail({ message }: Error): void {
    this.#failure ??= unreachable(this.#url, message);
  }

  #post(job: Job<unknown>, signal: AbortSignal): Promise<Answer> {
    const ticket = this.#tickets++;
    signal.addEventListener('abort', () => {
      if (this.#awaited.delete(ticket)) this.#withdrawn.push(ticket);
    });
    return new Promise((resolve) => {
      this.#awaited.set(ticket, { job, resolve });
      if (this.#leases > 0) this.#send(ticket, job);
    });
  }

  #send(ticket: number, job: unknown): void {
    this.#queue
      .add('runs', { batch: this.#batch, ticket, job }, { jobId: this.#idOf(ticket) })
      .catch((error: Error) => this.#fail(error));
  }

  /** Workers drop jobs that have no lease, so if it ran out while this process was suspended, they are sent again. */
  async #renewLease(): Promise<void> {
    const withdrawn = JSON.stringify(this.#withdrawn);
    const held = await this.#sender.set(
      leaseKey(this.#batch),
      withdrawn,
      'EX',
      LEASE_SECONDS,
      'GET',
    );
    if (held !== null || this.#closed) return;
    this.#leases++;
    for (const [ticket, { job }] of this.#awaited) this.#send(ticket, job);
  }

  async #listen(): Promise<void> {
    let missed = 0;
    const beat = (): void => {
      if (!this.#closed) this.#renewLease().catch((error: Error) => this.#fail(error));
      // Counted in beats, so that a long pause of this process is not blamed on the server.
      if (missed++ * HEARTBEAT_MS >= SILENCE_MS) this.#fail(new Error('it has stopped answering'));
    };
    const heartbeat = setInterval(beat, HEARTBEAT_MS);
    beat();
    try {
      for (;;) {
        const popped = await this.#listener.blpop(receiptsKey(this.#batch), LISTEN_SECONDS);
        missed = 0;
        if (!popped) continue;
        const { ticket, worker, slots, answer } = JSON.parse(popped[1]) as JobReply;
        this.#slots.set(worker, slots);
        // A job is played again if its worker seemed dead, and only the first answer counts.
        this.#awaited.get(ticket)?.resolve(answer);
        this.#awaited.delete(ticket);
      }
    } finally {
      clearInterval(heartbeat);
    }
  }
}
