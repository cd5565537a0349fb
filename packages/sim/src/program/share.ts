// The runs that one process is given, as data that can go to another machine.
import { isRecord } from '@game/kernel';
import { startOf, type RunSettings, type Setup, type Start } from '../batch/batch.ts';
import type { Failure } from '../batch/result.ts';
import type { Job } from '../remote/job.ts';

/** The part of a setup that says what a program's runs start from. */
export type ProgramSetup = Pick<Setup, 'options' | 'perPlayer' | 'botName'>;

export interface Share extends ProgramSetup {
  /** A hash of the command, by which a worker finds its own. The command itself is never sent. */
  readonly program: string;
  readonly runs: readonly number[];
  /** The seconds that may pass without a result. */
  readonly timeout: number;
  /** Whether the rest are left unplayed if the first runs all break. */
  readonly mayGiveUp: boolean;
}

export function isShare(job: unknown): job is Job<Share> {
  return isRecord(job) && isRecord(job.recipe) && 'program' in job.recipe;
}

/** A program says how many seats it has only by its results, unless an option lists a value for each. */
export function seatsListed({ options, perPlayer = [] }: ProgramSetup): number | undefined {
  const values = isRecord(options) && perPlayer.length > 0 && options[perPlayer[0] as string];
  return Array.isArray(values) ? values.length : undefined;
}

/** All that seeds, options and seats are worked out from. No game is started from it. */
export function lineupOf(
  { options, perPlayer, botName }: ProgramSetup,
  seats = seatsListed({ options, perPlayer }),
): Setup {
  return { engine: { seats }, options, perPlayer, botName } as Setup;
}

export function startsOf(setup: ProgramSetup, settings: RunSettings): Starts {
  const lineup = lineupOf(setup);
  return (run) => startOf(lineup, settings, run);
}

export type Starts = (run: number) => Start<unknown>;

/** `what` follows the words "the program". */
export function faultOf(
  run: number,
  starts: Starts,
  { code, what }: { readonly code: string; readonly what: string },
  errors: readonly string[] = [],
): { failure: Failure } {
  const head = `In run ${run} (seed ${starts(run).seed}) the program ${what}`;
  return {
    failure: { code, message: [head, ...errors.map((line) => `    | ${line}`)].join('\n') },
  };
}

export function notPlayed({ message }: Failure): { failure: Failure } {
  const head = 'Not played, because every run that was tried broke.';
  return { failure: { code: 'notPlayed', message: `${head} ${message}` } };
}
