import { productsOf, type Dial, type Edit } from '@game/catalog/lab';
import { simulateAsync, type Report } from '@game/sim';
import { recipeOf, type Study } from '../bench/study.ts';
import type { Work } from '../work/use-task.ts';

/** A number, and the range that it is moved over. */
export interface Axis {
  readonly dial: Dial;
  readonly min: number;
  readonly max: number;
}

export interface Point {
  /** One for each axis. */
  readonly edits: readonly Edit[];
  readonly report: Report;
}

export interface Sweep {
  readonly study: Study;
  readonly axes: readonly Axis[];
  readonly points: readonly Point[];
}

const STEPS = { curve: 9, map: 6 };

/** Whole numbers stay whole, since most fields take no others. */
export function valuesOf({ dial, min, max }: Axis, steps: number): number[] {
  const whole = [dial.from, min, max].every(Number.isInteger);
  const values = Array.from(
    { length: steps },
    (_, step) => min + ((max - min) * step) / (steps - 1),
  );
  return [...new Set(values.map((value) => (whole ? Math.round(value) : +value.toPrecision(3))))];
}

export function gridOf(axes: readonly Axis[]): Edit[][] {
  const steps = STEPS[axes.length > 1 ? 'map' : 'curve'];
  return axes.reduce<Edit[][]>(
    (grid, axis) =>
      grid.flatMap((edits) => valuesOf(axis, steps).map((to) => [...edits, { ...axis.dial, to }])),
    [[]],
  );
}

/** Plays every point of a grid on the same seeds, with the study's other edits in place. */
export function sweep(study: Study, axes: readonly Axis[], runs: number): Work<Sweep> {
  const { game, play, bench } = study;
  const others = study.edits.filter(({ name }) => !axes.some(({ dial }) => dial.name === name));
  const grid = gridOf(axes);
  return async (setUp, watch) => {
    const points: Point[] = [];
    const sofar = (): Sweep => ({ study, axes, points: [...points] });
    for (const edits of grid) {
      const products = productsOf(game, play.options, [...others, ...edits]);
      const setup = await setUp(recipeOf(study, play, products));
      const report = await simulateAsync(
        { ...setup, runs, seed: bench.seed },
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
