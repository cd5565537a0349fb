import { InputError, type Seed } from '@game/kernel';
import { simulateAsync, verdictOf } from '@game/sim';
import type { Report, TargetSpec, Verdict, Watch } from '@game/sim';
import { changeOf, overridesOf, type Edit } from '../edits/overrides.ts';
import type { GameParameter } from '../edits/parameters.ts';
import { recipeOf, type Recipe } from '../recipe.ts';
import type { Setups } from '../setups.ts';
import { valuesFor, type Range } from './sweep-values.ts';

/** A number, and the range that it is moved over. */
export interface Axis extends Range {
  readonly parameter: GameParameter;
}

export interface SweepRequest extends Recipe {
  readonly seed: Seed;
  /** For each point. */
  readonly runs: number;
  readonly axes: readonly Axis[];
  /** Of other numbers. They stay in place throughout. */
  readonly edits?: readonly Edit[];
}

export interface SweepPoint {
  /** One for each axis. */
  readonly edits: readonly Edit[];
  readonly report: Report;
}

export interface Sweep {
  readonly axes: readonly Axis[];
  /** For each axis, all that are to be played. */
  readonly values: readonly (readonly number[])[];
  readonly points: readonly SweepPoint[];
}

const STEPS = { curve: 9, map: 6 };

/** As for a target: the whole interval must lie inside the band, and no run may have broken. */
export function verdictAt({ report }: SweepPoint, band: TargetSpec): Verdict {
  return report.faults.count > 0 ? 'fail' : verdictOf(band, report.ci95);
}

async function canStart(setups: Setups, recipe: Recipe): Promise<boolean> {
  try {
    const { engine, options } = await setups.prepare(recipe);
    engine.start(1, options);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Plays every point of a grid on the same seeds. */
export async function runSweep(
  setups: Setups,
  request: SweepRequest,
  watch: Watch<Sweep> = {},
): Promise<Sweep> {
  const { axes, runs, seed, edits: fixed = [] } = request;
  const [game, { options }] = [await setups.game(request), await setups.prepare(request)];
  const recipeWith = (edits: readonly Edit[]): Recipe =>
    recipeOf(request, changeOf(overridesOf(game, options, [...fixed, ...edits])));
  const steps = STEPS[axes.length > 1 ? 'map' : 'curve'];
  const values: number[][] = [];
  let grid: Edit[][] = [[]];
  for (const axis of axes) {
    const editTo = (to: number): Edit => ({ ...axis.parameter, to });
    const along = await valuesFor(axis, axis.parameter.from, steps, (to) =>
      canStart(setups, recipeWith([editTo(to)])),
    );
    values.push(along);
    grid = grid.flatMap((edits) => along.map((to) => [...edits, editTo(to)]));
  }
  const points: SweepPoint[] = [];
  const soFar = (): Sweep => ({ axes, values, points: [...points] });
  const { signal, breathe } = watch;
  const onProgress = (played: number): void =>
    watch.onProgress?.(points.length * runs + played, grid.length * runs);
  for (const edits of grid) {
    const setup = await setups.setup(recipeWith(edits));
    const report = await simulateAsync({ ...setup, runs, seed }, { signal, breathe, onProgress });
    if (report.partial) break;
    points.push({ edits, report });
    watch.onPartial?.(soFar);
  }
  return soFar();
}
