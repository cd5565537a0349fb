import { InputError, type Engine } from '@game/kernel';
import type { Executor } from '../batch/batch.ts';
import { stampOf, type Answer, type Job } from './job.ts';
import { unpack } from './packing.ts';

/** Some workers, and the way to them. */
export interface Crew<Recipe> {
  post(job: Job<Recipe>): Promise<Answer>;
  /** How many jobs can be played at once. */
  size(): number;
  /** Long enough to hide the cost of a message, and short enough to share the work evenly. */
  readonly jobMs: number;
  /** What went wrong between jobs, where no job of its own would report it. */
  failure(): Error | undefined;
}

const MOST_RUNS_IN_A_JOB = 2000;
/** Results are taken in order, so several jobs wait ready for a worker that would stand idle behind a slow one. */
const JOBS_PER_WORKER = 4;
const STOP_CHECK_MS = 100;

/** Looks after an answer with one reaction, where a race on each check would pile them up. */
class Awaited {
  private settled: (() => Answer) | undefined = undefined;
  private wake: (() => void) | undefined = undefined;

  constructor(answer: Promise<Answer>) {
    const settle = (outcome: () => Answer): void => {
      this.settled = outcome;
      this.wake?.();
    };
    answer.then(
      (value) => settle(() => value),
      (error: unknown) =>
        settle(() => {
          throw error;
        }),
    );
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

/** Cuts spans into jobs for a crew, and takes one answer for each, in order. */
export function dispatch<Recipe>(crew: Crew<Recipe>, recipe: Recipe, engine: Engine): Executor {
  const stamp = stampOf(engine);
  let size = 1;
  return async function* (span, { signal }) {
    const { to } = span;
    const waiting: Awaited[] = [];
    for (let from = span.from; !signal?.aborted && (from < to || waiting.length > 0);) {
      while (from < to && waiting.length < crew.size() * JOBS_PER_WORKER) {
        const end = from + Math.min(size, Math.ceil((to - from) / (2 * crew.size())));
        waiting.push(new Awaited(crew.post({ ...span, recipe, stamp, from, to: end })));
        from = end;
      }
      const answer = await waiting[0]?.within(STOP_CHECK_MS);
      const failure = crew.failure();
      if (failure) throw failure;
      if (!answer) continue;
      waiting.shift();
      if ('problems' in answer) throw new InputError(answer.code, answer.problems);
      const fitting = Math.floor((crew.jobMs * answer.results.count) / Math.max(answer.ms, 0.01));
      size = Math.max(1, Math.min(fitting, 2 * size, MOST_RUNS_IN_A_JOB));
      yield* unpack(answer.results);
    }
  };
}
