/** An outcome, and the features that were present. One that is listed twice counts twice. */
export interface Observation {
  readonly features: readonly number[];
  readonly outcome: number;
}

const MOST_STEPS = 80;
const CLOSE_ENOUGH = 1e-8;

export function predicted(features: readonly number[], effects: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < features.length; i++) sum += effects[features[i] as number] as number;
  return sum;
}

function dot(a: Float64Array, b: Float64Array): number {
  return a.reduce((sum, each, i) => sum + each * (b[i] as number), 0);
}

/**
 * Each feature's effect, by ridge regression with a penalty for each. The rows are sparse, so it is
 * solved by conjugate gradients, with the diagonal as the preconditioner.
 */
export function ridge(rows: readonly Observation[], penalties: readonly number[]): Float64Array {
  const gathered = (of: (row: Observation) => number): Float64Array => {
    const sums = new Float64Array(penalties.length);
    for (const row of rows) {
      const value = of(row);
      for (const feature of row.features) (sums[feature] as number) += value;
    }
    return sums;
  };
  const diagonal = gathered(() => 1).map((count, i) => count + (penalties[i] as number));
  const scaled = (vector: Float64Array): Float64Array =>
    vector.map((each, i) => each / (diagonal[i] as number));
  const moved = (from: Float64Array, by: number, along: Float64Array): Float64Array =>
    from.map((each, i) => each + by * (along[i] as number));

  let effects: Float64Array = new Float64Array(penalties.length);
  let residual = gathered(({ outcome }) => outcome);
  let direction = scaled(residual);
  let error = dot(residual, direction);
  const enough = error * CLOSE_ENOUGH;
  for (let step = 0; step < MOST_STEPS && error > enough; step++) {
    const image = gathered((row) => predicted(row.features, direction)).map(
      (sum, i) => sum + (penalties[i] as number) * (direction[i] as number),
    );
    const length = error / dot(direction, image);
    effects = moved(effects, length, direction);
    residual = moved(residual, -length, image);
    const before = error;
    error = dot(residual, scaled(residual));
    direction = moved(scaled(residual), error / before, direction);
  }
  return effects;
}
