// What only the results of several processes can show to be wrong.
import type { Ending, RunResult } from '../batch/result.ts';
import { seatsAmong } from '../batch/seating.ts';
import { quoted } from './results-file.ts';
import { faultOf, type Starts } from './share.ts';

/** The first thing in which two endings differ. */
function differenceOf(one: Ending, other: Ending): string | undefined {
  const name = Object.keys({ ...one.metrics, ...other.metrics }).find(
    (each) => one.metrics[each] !== other.metrics[each],
  );
  if (name !== undefined)
    return `"${quoted(name)}" was ${one.metrics[name] ?? 'absent'}, then ${other.metrics[name] ?? 'absent'}`;
  return one.won === other.won ? undefined : 'a victory and a defeat';
}

/** The result of a run that was played twice. */
export function agreed(run: number, starts: Starts, one: RunResult, other: RunResult): RunResult {
  if (one.failure) return one;
  if (other.failure) return other;
  const difference = differenceOf(one, other);
  if (difference === undefined) return one;
  const what = `answered one seed in two ways: ${difference}. Take all chance from the job's seed, and keep nothing between runs.`;
  return faultOf(run, starts, { code: 'unrepeatable', what });
}

const kindOf = (seats: number): string => (seats > 1 ? `${seats} "results"` : 'an "outcome"');

/** Holds each result to the seats of the first that ended, or to those that are known. */
export function sameSeats(
  known: number | undefined,
): (run: number, starts: Starts, result: RunResult) => RunResult {
  return (run, starts, result) => {
    if (result.failure) return result;
    const seats = seatsAmong((name) => name in result.metrics);
    if (seats === (known ??= seats)) return result;
    const what = `wrote ${kindOf(seats)}, where this game has ${kindOf(known)}.`;
    return faultOf(run, starts, { code: 'malformedResult', what });
  };
}
