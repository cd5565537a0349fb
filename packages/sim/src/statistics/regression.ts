// Generalized least squares on indicator columns, for runs that share a seed in blocks.
import { inverse, Matrix } from 'ml-matrix';
import { Moments } from './moments.ts';

export interface Observation {
  /** Those that are 1. All others are 0. */
  readonly columns: readonly number[];
  readonly outcome: number;
}

export type Block = readonly Observation[];

export interface Coefficient {
  readonly estimate: number;
  /** How many have the column. */
  readonly runs: number;
  /** Its variance if all runs were equally noisy, for each unit of their noise. */
  readonly leverage: number;
  /** That variance, with the noise that the fit leaves. */
  readonly pooledVariance: number;
  /** One value a block, with the estimate as their mean and the cluster-robust variance as the variance of that mean. */
  readonly byBlock: Moments;
}

export interface Fit {
  /** Nothing for a column that the runs cannot tell from the others. */
  readonly coefficients: readonly (Coefficient | undefined)[];
  /** For each run of each block, less the luck of its seed. */
  readonly residuals: readonly (readonly number[])[];
}

/** Keeps the equations solvable while a column is still empty. It moves no other by a visible amount. */
const RIDGE = 1e-7;
const UNDETERMINED_LEVERAGE = 1e3;
const HIGHEST_CORRELATION = 0.95;

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** The sum of the values of a block's runs, for each column that any has. */
function byColumn(block: Block, values: (run: number) => number): Map<number, number> {
  const sums = new Map<number, number>();
  block.forEach(({ columns }, run) => {
    for (const column of columns) sums.set(column, (sums.get(column) ?? 0) + values(run));
  });
  return sums;
}

interface Solution {
  readonly estimates: readonly number[];
  readonly inverted: Matrix;
  readonly raw: readonly (readonly number[])[];
  readonly residuals: readonly (readonly number[])[];
}

function solve(blocks: readonly Block[], width: number, correlation: number): Solution {
  const weightOf = (runs: number): number => correlation / (1 + (runs - 1) * correlation);
  const withoutLuck = (values: readonly number[]): number[] => {
    const luck = weightOf(values.length) * sum(values);
    return values.map((value) => value - luck);
  };
  const gram = Matrix.eye(width, width, RIDGE);
  const moment = Matrix.zeros(width, 1);
  const add = (to: Matrix, row: number, column: number, amount: number): unknown =>
    to.set(row, column, to.get(row, column) + amount);
  for (const block of blocks) {
    for (const { columns } of block)
      for (const a of columns) for (const b of columns) add(gram, a, b, 1);
    const [counts, weight] = [[...byColumn(block, () => 1)], weightOf(block.length)];
    for (const [a, m] of counts) for (const [b, n] of counts) add(gram, a, b, -weight * m * n);
    const outcomes = withoutLuck(block.map(({ outcome }) => outcome));
    for (const [column, total] of byColumn(block, (run) => outcomes[run] as number))
      add(moment, column, 0, total);
  }
  const inverted = inverse(gram);
  const estimates = inverted.mmul(moment).to1DArray();
  const raw = blocks.map((block) =>
    block.map(
      ({ columns, outcome }) => outcome - sum(columns.map((at) => estimates[at] as number)),
    ),
  );
  return { estimates, inverted, raw, residuals: raw.map(withoutLuck) };
}

/** How alike two runs on one seed are, from 0 to 1. */
function correlationOf(raw: Solution['raw']): number {
  let [squares, runs, products, pairs] = [0, 0, 0, 0];
  for (const block of raw) {
    const own = sum(block.map((each) => each * each));
    squares += own;
    runs += block.length;
    products += sum(block) * sum(block) - own;
    pairs += block.length * (block.length - 1);
  }
  return Math.min(HIGHEST_CORRELATION, Math.max(0, products / pairs / (squares / runs) || 0));
}

export function regress(blocks: readonly Block[], width: number): Fit {
  const correlation = correlationOf(solve(blocks, width, 0).raw);
  const { estimates, inverted, raw, residuals } = solve(blocks, width, correlation);
  const runs = sum(blocks.map(({ length }) => length));
  if (runs <= width || blocks.length < 2) return { coefficients: [], residuals };
  const noise = sum(
    raw.flatMap((block, at) => block.map((each, run) => each * (residuals[at]?.[run] as number))),
  );
  // A fit lies closer to its own runs than the truth does.
  const scale = blocks.length * Math.sqrt(runs / (runs - width));
  const byBlock = estimates.map(() => new Moments());
  blocks.forEach((block, at) => {
    const scores = [...byColumn(block, (run) => residuals[at]?.[run] as number)];
    byBlock.forEach((moments, row) => {
      let influence = 0;
      for (const [column, score] of scores) influence += inverted.get(row, column) * score;
      moments.add((estimates[row] as number) + scale * influence);
    });
  });
  const counts = byColumn(blocks.flat(), () => 1);
  const coefficients = estimates.map((estimate, at) => {
    const leverage = inverted.get(at, at);
    const pooledVariance = (leverage * Math.max(0, noise)) / (runs - width);
    return leverage < UNDETERMINED_LEVERAGE
      ? {
          estimate,
          runs: counts.get(at) ?? 0,
          leverage,
          pooledVariance,
          byBlock: byBlock[at] as Moments,
        }
      : undefined;
  });
  return { coefficients, residuals };
}
