// The values that a response surface recommends, by linear programming.
import { solve, type Constraint } from 'yalps';
import { snap, stepOf, type Parameter, type Values } from './parameter.ts';
import { bandsOf } from './reading.ts';
import type { Plane } from './surface.ts';

/** The values that a parameter may take in this step. */
type Limits = readonly [low: number, high: number];

interface Optimum {
  /** For each parameter. They may lie between its steps. */
  readonly values: readonly number[];
  readonly cost: number;
  readonly limits: readonly Limits[];
  /** What the surface leaves of the targets' misses. */
  readonly miss: number;
}

/** A miss costs so much more than a change that the targets come first. */
const MISS_COST = 1e4;
/** Of equal changes, the one nearest the middle of the bands is taken. */
const OFF_CENTRE_COST = 1e-5;
const PRECISION = 1e-7;

/** The least miss, and with it the least change, within the limits. */
function optimum(
  parameters: readonly Parameter[],
  planes: readonly Plane[],
  centre: Values,
  limits: readonly Limits[],
): Optimum | undefined {
  const constraints = new Map<string, Constraint>();
  const variables = new Map<string, Map<string, number>>();
  // Each unknown is how far a parameter lies above its low limit, as a share of its range.
  const axes = parameters.map(({ name, from, min, max }, at) => {
    const [[low, high], range] = [limits[at] as Limits, max - min];
    const terms = new Map([
      [`limit ${at}`, 1],
      [`change ${at}`, 1],
    ]);
    constraints.set(`limit ${at}`, { max: (high - low) / range });
    constraints.set(`change ${at}`, { equal: (from - low) / range });
    variables.set(`value ${at}`, terms);
    for (const sign of [-1, 1])
      variables.set(
        `change ${at} ${sign}`,
        new Map([
          [`change ${at}`, sign],
          ['cost', 1],
        ]),
      );
    return {
      terms,
      low,
      range,
      span: (high - low) / range,
      shift: (low - (centre[name] as number)) / range,
    };
  });
  for (const { target, reading, slopes } of planes) {
    const total = (of: (slope: number, axis: (typeof axes)[number]) => number): number =>
      axes.reduce((sum, axis, at) => sum + of(slopes[at] as number, axis), 0);
    const base = reading.value + total((slope, { shift }) => slope * shift);
    const middle = (reading.low + reading.high) / 2;
    const bands = [
      ...bandsOf(reading),
      ...(Number.isFinite(middle) ? [[middle, middle, true] as const] : []),
    ];
    bands.forEach(([low, high, isMiddle], step) => {
      for (const [sign, bound] of [
        [-1, low],
        [1, high],
      ] as const) {
        const room = sign * (bound - base);
        if (total((slope, { span }) => Math.max(0, sign * slope * span)) <= room) continue;
        const key = `${isMiddle ? 'off centre' : 'miss'} ${target} ${step} ${sign}`;
        constraints.set(key, { max: room });
        variables.set(
          key,
          new Map([
            [key, -1],
            ['cost', isMiddle ? OFF_CENTRE_COST : MISS_COST],
          ]),
        );
        axes.forEach(({ terms }, at) => terms.set(key, sign * (slopes[at] as number)));
      }
    });
  }
  const solved = solve({ direction: 'minimize', objective: 'cost', constraints, variables });
  if (solved.status !== 'optimal') return undefined;
  const found = new Map(solved.variables);
  return {
    values: axes.map(({ low, range }, at) => low + range * (found.get(`value ${at}`) ?? 0)),
    cost: solved.result,
    limits,
    miss: solved.variables.reduce(
      (sum, [key, value]) => sum + (key.startsWith('miss') ? value : 0),
      0,
    ),
  };
}

/** Whether the surface has a point within the bounds that meets these targets. */
export function isFeasible(
  parameters: readonly Parameter[],
  planes: readonly Plane[],
  centre: Values,
): boolean {
  const limits = parameters.map(({ min, max }): Limits => [min, max]);
  return (optimum(parameters, planes, centre, limits)?.miss ?? 0) < PRECISION;
}

/** The allowed value that `value` stands for, if it is one. */
function allowed(parameter: Parameter, value: number): number | undefined {
  const { from, min, max } = parameter;
  return [from, snap(parameter, value)].find(
    (each) => Math.abs(each - value) <= PRECISION * (max - min),
  );
}

const cheapest = (options: readonly (Optimum | undefined)[]): Optimum | undefined =>
  options.reduce((best, each) =>
    (each?.cost ?? Infinity) < (best?.cost ?? Infinity) ? each : best,
  );

/** The best allowed values within `radius` of the centre. */
export function bestStep(
  parameters: readonly Parameter[],
  planes: readonly Plane[],
  centre: Values,
  radius: number,
): Values {
  /** Rounds one value at a time, so that the others can make up for it. With `thorough`, each choice is followed to its end first. */
  const rounded = (from: Optimum | undefined, thorough: boolean): Optimum | undefined => {
    const at = from?.values.findIndex(
      (value, place) => allowed(parameters[place] as Parameter, value) === undefined,
    );
    if (!from || at === undefined || at < 0) return from;
    const parameter = parameters[at] as Parameter;
    const sides = [-0.5, 0.5].map((side) => {
      const value = snap(parameter, (from.values[at] as number) + side * stepOf(parameter));
      const limits = from.limits.map((each, place): Limits =>
        place === at ? [value, value] : each,
      );
      return optimum(parameters, planes, centre, limits);
    });
    const ends = thorough ? sides.map((side) => rounded(side, false)) : sides;
    return rounded(sides[ends.indexOf(cheapest(ends))], thorough);
  };

  const limits = parameters.map((parameter): Limits => {
    const { name, min, max } = parameter;
    const [now, reach] = [
      centre[name] as number,
      Math.max(stepOf(parameter), radius * (max - min)),
    ];
    return [
      Math.min(now, snap(parameter, now - reach)),
      Math.max(now, snap(parameter, now + reach)),
    ];
  });
  const ideal = optimum(parameters, planes, centre, limits);
  const quick = rounded(ideal, false);
  const isSpoilt = ideal && quick && ideal.miss < PRECISION && quick.miss >= PRECISION;
  const best = isSpoilt ? rounded(ideal, true) : quick;
  if (!best) return centre;
  return Object.fromEntries(
    parameters.map((each, at) => [each.name, allowed(each, best.values[at] as number) as number]),
  );
}
