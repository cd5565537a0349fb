import { productsOf, type Dial, type Edit } from '@game/lab';
import { InputError } from '@game/kernel';
import { simulateAsync, verdictOf, type Aim, type Report, type Verdict } from '@game/sim';
import { conditionsOf, type Conditions } from '../bench/conditions.ts';
import { recipeOf, type Study } from '../bench/study.ts';
import { prepare, type Recipe } from '../work/recipe.ts';
import type { Work } from '../work/use-task.ts';
import { valuesFor, type Range } from './values.ts';

/** A number, and the range that it is moved over. */
export interface Axis extends Range {
  readonly dial: Dial;
}

export interface Point {
  /** One for each axis. */
  readonly edits: readonly Edit[];
  readonly report: Report;
}

export interface Sweep {
  readonly study: Study;
  readonly axes: readonly Axis[];
  /** For each axis, all that are to be played. */
  readonly values: readonly (readonly number[])[];
  readonly points: readonly Point[];
}

const STEPS = { curve: 9, map: 6 };

function otherEdits({ edits }: Study, axes: readonly Axis[]): Edit[] {
  return edits.filter(({ name }) => !axes.some(({ dial }) => dial.name === name));
}

/** The swept numbers are no part of them, so using one of a sweep's values leaves it current. */
export function sweepConditions(study: Study, axes: readonly Axis[]): Conditions {
  return conditionsOf(study, otherEdits(study, axes));
}

/** As for a target: the whole interval must lie inside the band, and no run may have broken. */
export function verdictAt({ report }: Point, band: Aim): Verdict {
  return report.faults.count > 0 ? 'fail' : verdictOf(band, report.ci95);
}

async function canStart(recipe: Recipe): Promise<boolean> {
  try {
    const { engine, options } = await prepare(recipe);
    engine.start(1, options);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Plays every point of a grid on the same seeds, with the study's other edits in place. */
export function sweep(study: Study, axes: readonly Axis[], runs: number): Work<Sweep> {
  const { game, play, bench } = study;
  const recipeWith = (edits: readonly Edit[]): Recipe =>
    recipeOf(study, play, productsOf(game, play.options, [...otherEdits(study, axes), ...edits]));
  const steps = STEPS[axes.length > 1 ? 'map' : 'curve'];
  return async (setUp, watch) => {
    const values: number[][] = [];
    let grid: Edit[][] = [[]];
    for (const axis of axes) {
      const editTo = (to: number): Edit => ({ ...axis.dial, to });
      const along = await valuesFor(axis, axis.dial.from, steps, (to) =>
        canStart(recipeWith([editTo(to)])),
      );
      values.push(along);
      grid = grid.flatMap((edits) => along.map((to) => [...edits, editTo(to)]));
    }
    const points: Point[] = [];
    const sofar = (): Sweep => ({ study, axes, values, points: [...points] });
    for (const edits of grid) {
      const report = await simulateAsync(
        { ...(await setUp(recipeWith(edits))), runs, seed: bench.seed },
        {
          signal: watch.signal,
          onProgress: (played) =>
            watch.onProgress?.(points.length * runs + played, grid.length * runs),
        },
      );
      if (report.partial) break;
      points.push({ edits, report });
      watch.onPartial?.(sofar);
    }
    return sofar();
  };
}
