import { InputError } from '@game/kernel';
import type { Executor, Setup } from '../batch/batch.ts';
import type { Answer, Job } from './job.ts';
import { unpack, type Packed } from './packing.ts';

/** Some workers, and the way to them. */
export interface WorkerPool<Recipe> {
  /** `signal` withdraws the job, and frees the worker that plays it even if the bot never returns. */
  post(job: Job<Recipe>, signal: AbortSignal): Promise<Answer>;
  /** How many jobs can be played at once. */
  size(): number;
  /** What went wrong between jobs, where no job of its own would report it. */
  failure(): Error | undefined;
}

const MOST_RUNS_IN_A_JOB = 2000;
/** Results are taken in order, so several jobs wait ready for a worker that would stand idle behind a slow one. */
const JOBS_PER_WORKER = 4;
export const STOP_CHECK_MS = 100;

/** Looks after an answer with one reaction, where a race on each check would pile them up. */
export class Awaited {
  private settled: (() => Answer) | undefined = undefined;
  private wake: (() => void) | undefined = undefined;
  private readonly controller = new AbortController();

  constructor(post: (signal: AbortSignal) => Promise<Answer>) {
    const settle = (outcome: () => Answer): void => {
      this.settled = outcome;
      this.wake?.();
    };
    post(this.controller.signal).then(
      (value) => settle(() => value),
      (error: unknown) =>
        settle(() => {
          throw error;
        }),
    );
  }

  withdraw(): void {
    if (!this.settled) this.controller.abort();
  }

  async within(ms: number): Promise<Answer | undefined> {
    if (!this.settled) {
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, ms);
        this.wake = () => resolve(clearTimeout(timer));
      });
    }
    return this.settled?.();
  }
}

/** What an executor needs in order to have a bot's calibrations measured once. */
export type Player = Pick<Setup, 'rotation'> & { readonly bot: Pick<Setup['bot'], 'calibrations'> };

/**
 * Cuts spans into jobs for a pool, and takes one answer for each, in order. `jobMs` is long enough
 * to hide the cost of a message, and short enough to share the work evenly.
 */
export function dispatch<Recipe>(
  pool: WorkerPool<Recipe> & { readonly jobMs: number },
  recipe: Recipe,
  stamp: readonly string[],
  player?: Player,
): Executor {
  const calibrations = player?.bot.calibrations;
  let size = 1;
  // A bot calibrates in its first run with each set of options, so other runs wait for what those find.
  let pilots = calibrations ? player.rotation?.length || 1 : 0;
  return async function* (span, { signal }) {
    const { to } = span;
    const waiting: Awaited[] = [];
    const held: Packed[] = [];
    try {
      for (let from = span.from; !signal?.aborted && (from < to || waiting.length > 0);) {
        while (from < to && waiting.length < (pilots || pool.size() * JOBS_PER_WORKER)) {
          const end = from + Math.min(size, Math.ceil((to - from) / (2 * pool.size())));
          const job = {
            ...span,
            recipe,
            stamp,
            calibrations: calibrations?.entries(),
            from,
            to: end,
          };
          waiting.push(new Awaited((withdrawn) => pool.post(job, withdrawn)));
          from = end;
        }
        const answer = await waiting[0]?.within(STOP_CHECK_MS);
        const failure = pool.failure();
        if (failure) throw failure;
        if (!answer) continue;
        waiting.shift();
        if ('problems' in answer) throw new InputError(answer.code, answer.problems);
        const fitting = Math.floor((pool.jobMs * answer.results.count) / Math.max(answer.ms, 0.01));
        size = Math.max(1, Math.min(fitting, 2 * size, MOST_RUNS_IN_A_JOB));
        calibrations?.adopt(answer.calibrations ?? {});
        held.push(answer.results);
        if (pilots > 0 && --pilots > 0 && waiting.length > 0) continue;
        for (const results of held.splice(0)) yield* unpack(results);
      }
    } finally {
      // The latest first, so that a worker which is freed is not handed one of them.
      for (const job of waiting.reverse()) job.withdraw();
    }
  };
}
