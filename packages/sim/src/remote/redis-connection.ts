import { InputError } from '@game/kernel';
import { Redis } from 'ioredis';
import type { Answer } from './job.ts';

/** The number is that of the messages below. Releases whose messages differ then never meet. */
export const QUEUE = 'triptych-lab-2';

/** Asking a server its version takes `INFO`, which a user with no dangerous commands may not run. */
export const QUEUE_OPTIONS = { skipVersionCheck: true } as const;

/** How often each side shows that it is still there, and how long that is believed. */
export const HEARTBEAT_MS = 1000;
export const LEASE_SECONDS = 10;

/** A sorted set of the workers' names, by the server's time when each was last heard from. */
export const WORKERS_KEY = `${QUEUE}:workers`;

/** A job on the queue. */
export interface QueuedJob {
  readonly batch: string;
  readonly ticket: number;
  readonly job: unknown;
}

/** It goes to a list of the batch's own, because the queue's events would be kept and sent to everyone. */
export interface JobReply {
  readonly ticket: number;
  readonly worker: string;
  /** How many jobs that worker plays at once. */
  readonly slots: number;
  readonly answer: Answer;
}

export function receiptsKey(batch: string): string {
  return `${QUEUE}:receipts:${batch}`;
}

/** It lists the tickets that the batch has withdrawn. Once it is gone, none of the batch's jobs is wanted. */
export function leaseKey(batch: string): string {
  return `${QUEUE}:lease:${batch}`;
}

/** Machines' own clocks may disagree. */
export async function serverSeconds(redis: Redis): Promise<number> {
  return Number((await redis.time())[0]);
}

const TIMEOUT_MS = 3000;
/** How long the end of a connection is waited for. */
export const CLOSE_MS = 1000;

/** A command to a silent server would be waited on for ever. */
export async function answered<T>(reply: Promise<T>, ms = TIMEOUT_MS): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const silence = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error('it does not answer')), ms);
  });
  return Promise.race([reply, silence]).finally(() => clearTimeout(timer));
}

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
    // This takes `INFO` too. The ping below stands in for it.
    enableReadyCheck: false,
    disconnectTimeout: CLOSE_MS,
    maxRetriesPerRequest: null,
    retryStrategy: () => (retries ? 1000 : null),
  });
  redis.on('error', (error: NodeJS.ErrnoException) => (cause ||= error.message || `${error.code}`));
  try {
    await answered(redis.connect().then(() => redis.ping()));
  } catch (error) {
    redis.disconnect();
    throw unreachable(url, cause || (error as Error).message);
  }
  retries = lasting;
  return redis;
}
