import { InputError } from '@game/kernel';

/** A number that the tuner may change. */
export interface Parameter {
  readonly name: string;
  /** Its present value, from which change is measured. It may lie outside the bounds. */
  readonly from: number;
  readonly min: number;
  readonly max: number;
  /** The default is 1 if the three numbers are whole, and otherwise a hundredth of the range. */
  readonly step?: number;
}

/** By the parameters' names. */
export type Values = Readonly<Record<string, number>>;

export function stepOf({ from, min, max, step }: Parameter): number {
  return step ?? ([from, min, max].every(Number.isInteger) ? 1 : (max - min) / 100);
}

/** The allowed value nearest to `value`: `min` and a whole number of steps. */
export function snap(parameter: Parameter, value: number): number {
  const { min, max } = parameter;
  const step = stepOf(parameter);
  const most = Math.floor((max - min) / step + 1e-9);
  const steps = Math.max(0, Math.min(most, Math.round((value - min) / step)));
  // So that 0.1 + 0.2 is written to a pack as 0.3.
  return Number((min + steps * step).toPrecision(14));
}

export function startOf(parameter: Parameter): number {
  const { from, min, max } = parameter;
  return from >= min && from <= max ? from : snap(parameter, from);
}

/** The sum of the changes, each as a share of its parameter's range. */
export function changeOf(parameters: readonly Parameter[], values: Values): number {
  return parameters.reduce(
    (sum, { name, from, min, max }) => sum + Math.abs((values[name] ?? from) - from) / (max - min),
    0,
  );
}

export function checkParameters(parameters: readonly Parameter[]): void {
  const problems = parameters.flatMap((parameter, index) => {
    const { name: path, from, min, max } = parameter;
    if (parameters.findIndex(({ name }) => name === path) < index)
      return { path, message: 'Two parameters have this name.', fix: 'Keep or rename one.' };
    if (![from, min, max].every(Number.isFinite) || min >= max)
      return { path, message: 'The parameter has no range.', fix: 'Put "min" below "max".' };
    const step = stepOf(parameter);
    return step > 0 && step <= max - min
      ? []
      : { path, message: `A step of ${step} does not fit the range.`, fix: 'Change "step".' };
  });
  if (parameters.length === 0)
    throw new InputError('invalid', [
      { message: 'There is nothing to tune.', fix: 'Add "parameters".' },
    ]);
  if (problems.length > 0) throw new InputError('invalid', problems);
}
