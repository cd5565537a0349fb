import type { Replay, Survey } from '@game/kernel';

/** Why a run has no result. `code` is an open union. */
export interface Failure {
  readonly code: 'runawayEffects' | 'contentError' | 'illegalAction' | 'stalled' | (string & {});
  readonly message: string;
}

/** A run that broke. It counts as neither a win nor a loss. */
export interface RunFault extends Failure {
  readonly run: number;
  readonly seed: string;
  /** Up to and including the action that failed. None if the game could not start. */
  readonly replay: Replay | undefined;
}

/** How many runs broke, and the first few of them. */
export interface FaultReport {
  readonly count: number;
  readonly first: readonly RunFault[];
}

export interface Ending {
  readonly won: boolean;
  readonly metrics: Readonly<Record<string, number>>;
  readonly survey?: Survey;
  readonly failure?: undefined;
}

/** Plain data, so that it can cross threads. */
export type RunResult = Ending | { readonly failure: Failure };
