import { InputError, type Game, type Piece } from '@game/kernel';
import { checkCount, type Setup } from '../batch/batch.ts';
import type { Interval } from '../statistics/intervals.ts';

/** A number, and the band that it should lie in. */
export interface TargetSpec {
  readonly name: string;
  /** The metric whose mean is meant. Without one it is the win rate, from 0 to 1. */
  readonly metric?: string;
  /** Takes the metric from won runs alone. */
  readonly onlyWins?: boolean;
  readonly min?: number;
  readonly max?: number;
  /** The most runs to spend on it. For a piece, the most that have the piece. */
  readonly budget?: number;
  /** From this many runs on, it is played further only while its estimate lies outside the band. */
  readonly enough?: number;
}

export interface Target<G extends Game = Game, Options = unknown> extends TargetSpec {
  /** Targets that share this object, and that of `versus`, share their runs. */
  readonly setup: Setup<G, Options>;
  /** With it, the band is for the change from this setup, on the same seeds. */
  readonly versus?: Setup<G, Options>;
  /** With it, the band is for what starting with this changes. One batch ranks all such pieces of a setup and kind. */
  readonly piece?: Piece;
}

/** Whether its band is for a change. */
export function isPaired({
  versus,
  piece,
}: {
  readonly versus?: object;
  readonly piece?: Piece;
}): boolean {
  return versus !== undefined || piece !== undefined;
}

export type Verdict = 'pass' | 'fail' | 'inconclusive';

export const DEFAULT_BUDGET = 2000;

/** What is wrong with a target, and a suggested fix. */
export function problemOf(spec: TargetSpec): readonly [message: string, fix: string] | undefined {
  const { metric, onlyWins, min = -Infinity, max = Infinity } = spec;
  if (spec.min === undefined && spec.max === undefined)
    return ['The target has no band.', 'Give it a "min", a "max" or both.'];
  if (!(min <= max)) return [`The target's "min" is above its "max".`, 'Swap them.'];
  if (metric !== undefined) return undefined;
  if (onlyWins) return ['"onlyWins" needs a metric.', 'Name one, or leave it out.'];
  return [spec.min, spec.max].some((bound) => Math.abs(bound ?? 0) > 1)
    ? ['A win rate is at most 1.', 'Write 60% as 0.6.']
    : undefined;
}

export function checkSpecs(specs: readonly TargetSpec[]): void {
  const problems = specs.flatMap((spec) => {
    for (const runs of [spec.budget, spec.enough]) if (runs !== undefined) checkCount(runs, 'runs');
    const problem = problemOf(spec);
    return problem ? [{ path: spec.name, message: problem[0], fix: problem[1] }] : [];
  });
  if (specs.length === 0)
    throw new InputError('invalid', [{ message: 'There are no targets.', fix: 'Add one.' }]);
  if (problems.length > 0) throw new InputError('invalid', problems);
}

export function isInBand(
  { min = -Infinity, max = Infinity }: TargetSpec,
  value: number | null,
): boolean {
  return value !== null && value >= min && value <= max;
}

/** A pass if the whole interval lies inside the band, and a fail if it lies outside. */
export function verdictOf(spec: TargetSpec, interval: Interval | null): Verdict {
  if (!interval) return 'inconclusive';
  const { min = -Infinity, max = Infinity } = spec;
  const [low, high] = interval;
  if (low >= min && high <= max) return 'pass';
  return high < min || low > max ? 'fail' : 'inconclusive';
}
