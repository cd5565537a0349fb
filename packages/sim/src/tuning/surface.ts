// A linear response surface: how each target moves with each parameter, near one trial.
import { Matrix, solve } from 'ml-matrix';
import type { Parameter } from './parameter.ts';
import type { Reading } from './reading.ts';
import type { Trial } from './trials.ts';

export interface Plane {
  /** Its place among the targets. */
  readonly target: number;
  readonly reading: Reading;
  /** For each parameter, over its whole range. */
  readonly slopes: readonly number[];
}

/** Gives a slope of 0 along a direction that no trial took. */
const RIDGE = 1e-12;
/** A smaller slope is what rounding leaves of none. */
const FLAT = 1e-7;

/** By least squares through `centre`, in which a trial counts for less the further it lies beyond `radius`. */
export function fitSurface(
  parameters: readonly Parameter[],
  trials: readonly Trial[],
  centre: Trial,
  radius: number,
): Plane[] {
  const rows = trials.flatMap(({ values, readings }) => {
    const offsets = parameters.map(
      ({ name, min, max }) =>
        ((values[name] as number) - (centre.values[name] as number)) / (max - min),
    );
    const distance = Math.max(...offsets.map(Math.abs));
    const beyond = Math.max(1, distance / radius);
    return distance > 0
      ? { offsets, readings, weight: 1 / (distance * beyond * beyond * beyond) }
      : [];
  });
  return centre.readings.flatMap((reading, target) => {
    const known = rows.filter(({ readings }) => readings[target]);
    if (!reading || known.length === 0) return [];
    const moves = new Matrix(
      known.map(({ offsets, weight }) => offsets.map((each) => each * weight)),
    );
    const changes = Matrix.columnVector(
      known.map(
        ({ readings, weight }) => ((readings[target] as Reading).value - reading.value) * weight,
      ),
    );
    const across = moves.transpose();
    const gram = across.mmul(moves).add(Matrix.eye(parameters.length).mul(RIDGE));
    const slopes = solve(gram, across.mmul(changes)).to1DArray();
    return { target, reading, slopes: slopes.map((slope) => (Math.abs(slope) < FLAT ? 0 : slope)) };
  });
}
