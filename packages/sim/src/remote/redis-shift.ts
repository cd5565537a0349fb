import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { Worker } from 'bullmq';
import type { Answer } from './job.ts';
import { connect, QUEUE, receiptsKey, type Order, type Receipt } from './redis-link.ts';

/** A dead worker's jobs go to another after about twice this. */
const LOCK_MS = 4000;
/** For the receipts of a batch whose command has died. */
const RECEIPT_SECONDS = 3600;

export interface Shift {
  /** How many jobs to play at once. */
  readonly slots: number;
  /** From `serveRuns`. It must leave this thread free, as `Threads.serve` does, or the worker is taken for dead. */
  serve(job: unknown): Promise<unknown>;
  /** Hears of refused jobs, and of trouble with the connection, which mends itself. */
  onTrouble?(message: string): void;
}

/** Plays the jobs of any `RedisWorkers` on that server, until the function it returns is called. */
export async function answerRedis(url: string, shift: Shift): Promise<() => Promise<void>> {
  const { slots, serve, onTrouble } = shift;
  const redis = await connect(url, true);
  const name = randomUUID();

  async function answerOf(job: unknown): Promise<Answer> {
    const answer = (await serve(job).catch((error: unknown) => ({
      code: 'workerFailed',
      problems: [{ message: String(error) }],
    }))) as Answer;
    if ('results' in answer) return answer;
    for (const { message } of answer.problems) onTrouble?.(message);
    const where = `the worker on ${hostname()}`;
    const problems = answer.problems.map((problem) => ({
      ...problem,
      file: problem.file === undefined ? where : `${where}: ${problem.file}`,
    }));
    return { ...answer, problems };
  }

  let ending = false;
  const worker = new Worker<Order>(
    QUEUE,
    async ({ data: { batch, ticket, job } }) => {
      const receipt: Receipt = { ticket, worker: name, slots, answer: await answerOf(job) };
      // Its threads may have been closed under it. The job is left to stall, and so goes to another.
      if (ending) return new Promise<void>(() => undefined);
      const key = receiptsKey(batch);
      await redis.multi().rpush(key, JSON.stringify(receipt)).expire(key, RECEIPT_SECONDS).exec();
    },
    {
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
  await worker.waitUntilReady();
  return async () => {
    ending = true;
    await worker.close(true);
    redis.disconnect();
  };
}
