import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { hostname } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import type { Answer } from './job.ts';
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

/** A dead worker's jobs go to another after about twice this. */
const LOCK_MS = 4000;
/** For the receipts of a batch whose command has died. */
const RECEIPT_SECONDS = 3600;

export interface RedisServeOptions {
  /** How many jobs to play at once. */
  readonly slots: number;
  /**
   * From `serveRuns`. It must leave this thread free, as `Threads.serve` does, or the worker is taken
   * for dead. `signal` says that the job's batch was stopped, and should be passed on.
   */
  serve(job: unknown, signal: AbortSignal): Promise<unknown>;
  /** Hears of refused jobs, and of trouble with the connection, which recovers by itself. */
  onTrouble?(message: string): void;
}

/** Does something at each heartbeat, until the function it returns is called. */
function everyBeat(act: () => Promise<unknown>): () => void {
  let going = true;
  void (async () => {
    // The queue reports trouble with the connection, and the next beat tries again.
    while (await setTimeout(HEARTBEAT_MS, undefined, { ref: false }).then(() => going))
      await act().catch(() => undefined);
  })();
  return () => void (going = false);
}

async function isWanted(redis: Redis, { batch, ticket }: QueuedJob): Promise<boolean> {
  const withdrawn = await redis.get(leaseKey(batch));
  return withdrawn !== null && !(JSON.parse(withdrawn) as number[]).includes(ticket);
}

async function announce(redis: Redis, name: string): Promise<void> {
  const now = await serverSeconds(redis);
  await redis.zadd(WORKERS_KEY, now, name);
  await redis.zremrangebyscore(WORKERS_KEY, '-inf', now - LEASE_SECONDS);
}

/** Plays the jobs of any `RedisWorkers` on that server, until the function it returns is called. */
export async function answerRedis(
  url: string,
  options: RedisServeOptions,
): Promise<() => Promise<void>> {
  const { slots, serve, onTrouble } = options;
  const redis = await connect(url, true);
  const name = randomUUID();
  let ending = false;

  async function answerOf(job: unknown, signal: AbortSignal): Promise<Answer> {
    const answer = (await serve(job, signal).catch((error: unknown) => ({
      code: 'workerFailed',
      problems: [{ message: String(error) }],
    }))) as Answer;
    if ('results' in answer || signal.aborted || ending) return answer;
    for (const { message } of answer.problems) onTrouble?.(message);
    const where = `the worker on ${hostname()}`;
    const problems = answer.problems.map((problem) => ({
      ...problem,
      file: problem.file === undefined ? where : `${where}: ${problem.file}`,
    }));
    return { ...answer, problems };
  }

  /** Nothing, as soon as the job is found to be withdrawn. */
  async function play(order: QueuedJob): Promise<Answer | undefined> {
    if (!(await isWanted(redis, order))) return undefined;
    const controller = new AbortController();
    const stopWatching = everyBeat(
      async () => (await isWanted(redis, order)) || controller.abort(),
    );
    const withdrawn = once(controller.signal, 'abort').then(() => undefined);
    const answer = await Promise.race([answerOf(order.job, controller.signal), withdrawn]);
    stopWatching();
    return controller.signal.aborted ? undefined : answer;
  }

  const worker = new Worker<QueuedJob>(
    QUEUE,
    async ({ data: order }) => {
      const answer = await play(order);
      // Its threads may have been closed under it. The job is left to stall, and so goes to another.
      if (ending) return new Promise<void>(() => undefined);
      if (!answer) return;
      const receipt: JobReply = { ticket: order.ticket, worker: name, slots, answer };
      const key = receiptsKey(order.batch);
      await redis.multi().rpush(key, JSON.stringify(receipt)).expire(key, RECEIPT_SECONDS).exec();
    },
    {
      ...QUEUE_OPTIONS,
      connection: redis,
      concurrency: slots,
      lockDuration: LOCK_MS,
      stalledInterval: LOCK_MS / 2,
      maxStalledCount: Number.MAX_SAFE_INTEGER,
    },
  );
  let lastTrouble = '';
  worker.on('error', ({ message }) => {
    if (!ending && message !== lastTrouble) onTrouble?.((lastTrouble = message));
  });
  const stopAnnouncing = everyBeat(() => announce(redis, name));
  const leave = async (): Promise<void> => {
    ending = true;
    stopAnnouncing();
    const left = Promise.all([redis.zrem(WORKERS_KEY, name), worker.close(true)]);
    await answered(left, CLOSE_MS).catch(() => undefined);
    redis.disconnect();
  };
  try {
    await answered(Promise.all([worker.waitUntilReady(), announce(redis, name)]));
  } catch (error) {
    await leave();
    throw unreachable(url, (error as Error).message);
  }
  return leave;
}
