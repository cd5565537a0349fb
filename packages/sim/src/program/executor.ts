// Cuts spans into shares for a program's processes, and has some runs played twice.
import { createRandom, InputError } from '@game/kernel';
import type { Executor, Span } from '../batch/batch.ts';
import type { RunResult } from '../batch/result.ts';
import { Awaited, STOP_CHECK_MS, type WorkerPool } from '../remote/dispatch.ts';
import { unpack } from '../remote/packing.ts';
import { agreed, sameSeats } from './cross-check.ts';
import { Pace, SHARE_RUNS } from './pace.ts';
import { hashOfCommand } from './programs.ts';
import { seedNumberOf } from './seed-number.ts';
import { notPlayed, seatsListed, startsOf, type ProgramSetup, type Share } from './share.ts';

const DEFAULT_TIMEOUT = 60;
/** These are played first, to see that the program works, and again in their shares. */
const OPENING_RUNS = 16;
/** Of the other runs, about one in so many is also played by the process before its own. */
const REPEAT_EVERY = 10;
/** However many workers would stand idle. */
const FEWEST_RUNS = 4;
/** Each line of a jobs file holds the options. */
const MOST_JOBS_BYTES = 32_000_000;

interface Posted {
  readonly answer: Awaited;
  /** Its own runs, which are `from` up to `to`. Any others among `runs` belong to later shares. */
  readonly from: number;
  readonly to: number;
  readonly runs: readonly number[];
  readonly mayGiveUp: boolean;
}

const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from }, (_, index) => from + index);

/** Scattered and out of order, so that state which a program keeps between runs shows. */
function openingOf({ seed, from, to }: Span): number[] {
  const random = createRandom(seed, `opening ${from}`);
  const runs = new Set([from]);
  while (runs.size < Math.min(OPENING_RUNS, to - from))
    runs.add(from + Math.floor(random.next() * (to - from)));
  return [...runs];
}

/** A program that plays a game, as the side that asks for its runs sees it. */
export class Program {
  readonly #pace: Pace;
  readonly #settings: Pick<Share, 'program' | 'timeout'>;

  /** A process is ended once `timeout` seconds pass without a result. The default is 60. */
  constructor(command: string, timeout = DEFAULT_TIMEOUT) {
    this.#pace = new Pace(timeout);
    this.#settings = { program: hashOfCommand(command), timeout };
  }

  executor(pool: WorkerPool<Share>, { options, perPlayer, botName }: ProgramSetup): Executor {
    const setup = { options, perPlayer, botName };
    const [pace, settings] = [this.#pace, this.#settings];
    const checked = sameSeats(seatsListed(setup));
    const mostRuns = Math.floor(MOST_JOBS_BYTES / JSON.stringify(setup).length);

    return async function* (span, { signal, breathe }) {
      const starts = startsOf(setup, span);
      const waiting: Posted[] = [];
      /** The results of runs that were played ahead of their shares. */
      const early = new Map<number, RunResult>();
      let opening = openingOf(span);
      let [next, givenUp] = [span.from, undefined as RunResult | undefined];

      const endOf = (from: number): number => {
        const even = Math.ceil((span.to - span.from) / pool.size());
        const size = Math.max(FEWEST_RUNS, Math.min(pace.runs, even, mostRuns));
        // A small remainder is not worth a process.
        return from + size * 1.25 > span.to ? span.to : from + size;
      };
      const repeatsAfter = (from: number): number[] =>
        range(from, endOf(from))
          .filter((run) => seedNumberOf(starts(run).seed) % REPEAT_EVERY === 0)
          .filter((run) => !early.has(run) && !opening.includes(run));
      const post = (to: number, repeats: readonly number[]): void => {
        const own = range(next, to).filter((run) => !early.get(run)?.failure);
        const [runs, mayGiveUp] = [[...opening, ...own, ...repeats], opening.length > 0];
        const recipe = { ...setup, ...settings, runs, mayGiveUp };
        const job = { ...span, from: next, to, stamp: [], recipe };
        const answer = new Awaited((withdrawn) => pool.post(job, withdrawn));
        waiting.push({ answer, from: next, to, runs, mayGiveUp });
        [next, opening] = [to, []];
      };

      try {
        // The size of a share is not known until the program has been timed.
        let isBegun = false;
        if (!pace.isKnown && !signal?.aborted) post(next, []);
        while (!signal?.aborted && !givenUp && (next < span.to || waiting.length > 0)) {
          if (!isBegun && waiting.length === 0) {
            post(next, repeatsAfter(next));
            isBegun = true;
          }
          while (isBegun && next < span.to && waiting.length <= pool.size()) {
            const to = endOf(next);
            post(to, repeatsAfter(to));
          }
          const { answer: awaited, from, to, runs, mayGiveUp } = waiting[0] as Posted;
          const answer = await awaited.within(STOP_CHECK_MS);
          const failure = pool.failure();
          if (failure) throw failure;
          if (!answer) continue;
          waiting.shift();
          if ('problems' in answer) throw new InputError(answer.code, answer.problems);
          if (runs.length > 0) pace.note(runs.length, answer.ms);
          const results = [...unpack(answer.results)].flat();
          results.forEach((result, index) => {
            const run = runs[index] as number;
            const earlier = early.get(run);
            early.set(run, earlier ? agreed(run, starts, earlier, result) : result);
          });
          const first = results[0]?.failure;
          if (mayGiveUp && first && results.every(({ failure }) => failure))
            givenUp = notPlayed(first);
          yield range(from, to).map((run) => {
            const result = early.get(run) as RunResult;
            early.delete(run);
            return checked(run, starts, result);
          });
        }
      } finally {
        for (const { answer } of waiting.reverse()) answer.withdraw();
      }

      for (let from = span.from; givenUp && from < span.to && !signal?.aborted;) {
        const to = Math.min(span.to, from + SHARE_RUNS.most);
        yield range(from, to).map((run) => early.get(run) ?? givenUp);
        from = to;
        await breathe?.();
      }
    };
  }
}
