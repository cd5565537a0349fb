import { InputError } from '@game/kernel';
import { Redis } from 'ioredis';
import type { Answer } from './job.ts';

/** The number is that of the messages below. Releases whose messages differ then never meet. */
export const QUEUE = 'triptych-lab-1';

/** A job on the queue. */
export interface Order {
  readonly batch: string;
  readonly ticket: number;
  readonly job: unknown;
}

/** It goes to a list of the batch's own, because the queue's events would be kept and sent to everyone. */
export interface Receipt {
  readonly ticket: number;
  readonly worker: string;
  /** How many jobs that worker plays at once. */
  readonly slots: number;
  readonly answer: Answer;
}

export function receiptsKey(batch: string): string {
  return `${QUEUE}:receipts:${batch}`;
}

const PATIENCE_MS = 3000;

/** Without any password, so that it can be shown. */
function hostOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (parsed?.hostname && /^rediss?:$/.test(parsed.protocol)) return parsed.host;
  const fix = 'Write it like redis://127.0.0.1:6379.';
  throw new InputError('invalid', [{ message: 'That is not the address of a Redis server.', fix }]);
}

export function unreachable(url: string, cause: string): InputError {
  const message = `Redis at ${hostOf(url)} cannot be used: ${cause.replace(/\.$/, '')}.`;
  return new InputError('unreachable', [{ message, fix: 'Check the address, and that it runs.' }]);
}

/** The first try is the only one. A connection that is `lasting` comes back by itself if it drops later. */
export async function connect(url: string, lasting: boolean): Promise<Redis> {
  hostOf(url);
  let [retries, cause] = [false, ''];
  const redis = new Redis(url, {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: () => (retries ? 1000 : null),
  });
  redis.on('error', (error: NodeJS.ErrnoException) => (cause ||= error.message || `${error.code}`));
  let timer: NodeJS.Timeout | undefined;
  const silence = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error('it does not answer')), PATIENCE_MS);
  });
  try {
    await Promise.race([redis.connect().then(() => redis.ping()), silence]);
  } catch (error) {
    redis.disconnect();
    throw unreachable(url, cause || (error as Error).message);
  } finally {
    clearTimeout(timer);
  }
  retries = lasting;
  return redis;
}
