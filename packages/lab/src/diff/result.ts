import type { Json, Seed } from '@game/kernel';
import type { Difference, TargetSpec, Verdict } from '@game/sim';

export interface ContentChange {
  /** `added` and `removed` are of a whole definition, pack or target. */
  readonly kind: 'number' | 'added' | 'removed' | 'other';
  /** A section of a pack, or else `rules`, `packs`, `targets` or `code`. */
  readonly section: string;
  /** Empty for the rules and the code. */
  readonly id: string;
  /** Such as `effects.0.amount`. */
  readonly path?: string;
  /** Null where the field is not there. */
  readonly from?: Json;
  readonly to?: Json;
  /** The whole text of each version, if the number is part of an expression. */
  readonly expression?: { readonly from: string; readonly to: string };
}

/** One version's figure. For a target it has that version's band. */
export interface Reading extends Pick<TargetSpec, 'min' | 'max'> {
  /** Null if no run gave the figure. */
  readonly estimate: number | null;
  readonly ci95: Difference['ci95'];
  readonly verdict?: Verdict;
  /** Runs that broke. Their seeds are left out of both versions' figures. */
  readonly faults: number;
  readonly firstFault?: string;
}

/** A figure in both versions, and its difference on the same seeds. */
export interface MeasuredChange
  extends Difference, Pick<TargetSpec, 'name' | 'metric' | 'onlyWins'> {
  /** Whether each version's figure is itself a change, as with `versus` and `adding`. */
  readonly paired: boolean;
  /** Seeds played. */
  readonly runs: number;
  /** Null if that version cannot play it, as when it lacks the character. */
  readonly before: Reading | null;
  readonly after: Reading | null;
  /** Why one cannot. */
  readonly problem?: string;
}

export type Subject = 'winRate' | 'character' | 'target';

export interface Skipped {
  readonly subject: Subject;
  readonly name: string;
  readonly reason: 'time' | 'stopped' | 'samePiece' | 'notChosen' | 'removed';
}

export interface Diff {
  readonly game: string;
  /** What the two versions are called. */
  readonly before: string;
  readonly after: string;
  readonly bot: string;
  readonly seed: Seed;
  /** If there are none, nothing was played. */
  readonly changes: readonly ContentChange[];
  /** Of whole runs, as `compare` plays them. */
  readonly winRate: MeasuredChange | null;
  /** The win rate of each, if there are several. */
  readonly characters: readonly MeasuredChange[];
  readonly targets: readonly MeasuredChange[];
  readonly skipped: readonly Skipped[];
  /** Whether the time limit ended play. */
  readonly outOfTime: boolean;
  readonly partial: boolean;
}
