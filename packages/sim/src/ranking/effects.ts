// What the runs of a design say of each piece, and of pairs.
import { simultaneousZ, studentT, type Interval } from '../statistics/intervals.ts';
import { regress, type Block, type Coefficient, type Fit } from '../statistics/regression.ts';
import { skewedMeanInterval } from '../statistics/skewed-mean.ts';

export interface Interaction {
  readonly pair: readonly [number, number];
  /** What the two add to the sum of their own effects. */
  readonly effect: number;
  /** It holds together with those of all other pairs that were tested. */
  readonly ci95: Interval;
}

export interface Effects {
  /** By column. A piece's is its effect without any partner with which it clearly interacts. */
  readonly main: Fit['coefficients'];
  /** Of the pairs that stood out most. */
  readonly interactions: readonly Interaction[];
  readonly pairsTested: number;
  /** Those that look most like being worth more together, the likeliest first. */
  readonly suspects: readonly Interaction['pair'][];
}

/** A pair that fewer runs had is not tested. */
const FEWEST_TOGETHER = 10;
/** Each pair in the fit is chosen for fitting the runs well, so few runs can bear only a few. */
const RUNS_PER_CANDIDATE = 400;
const CANDIDATES = { fewest: 2, most: 20 };

/** A rate's variance is at least that of so many runs ending unlike all the others, as in Agresti and Coull's interval. */
const FEWEST_SURPRISES = 4;

/**
 * It takes the wider of two variances, because runs with a piece that all end alike show none of their own.
 * A metric's is widened for skew.
 */
export function intervalOf(coefficient: Coefficient, isRate: boolean, z: number): Interval {
  const { estimate, leverage, pooledVariance, byBlock } = coefficient;
  const robust = (byBlock.sd * byBlock.sd) / byBlock.count;
  const least = isRate ? FEWEST_SURPRISES * leverage * leverage : 0;
  const reach = studentT(z, byBlock.count - 1) * Math.sqrt(Math.max(pooledVariance, robust, least));
  const plain = [estimate - reach, estimate + reach] as const;
  return isRate ? plain : (skewedMeanInterval(byBlock, z, plain) ?? plain);
}

/** Every pair that is tested, scored by how far its runs lie above what the single effects explain. */
function screen(
  blocks: readonly Block[],
  { residuals }: Fit,
  pieces: number,
): { pair: Interaction['pair']; score: number }[] {
  const [sums, counts] = [new Float64Array(pieces * pieces), new Uint32Array(pieces * pieces)];
  blocks.forEach((block, at) =>
    block.forEach(({ columns }, run) => {
      for (const a of columns) {
        for (const b of columns) {
          if (a >= b || b >= pieces) continue;
          (sums[a * pieces + b] as number) += residuals[at]?.[run] as number;
          (counts[a * pieces + b] as number)++;
        }
      }
    }),
  );
  return [...counts.keys()]
    .filter((key) => (counts[key] as number) >= FEWEST_TOGETHER)
    .map((key) => ({
      pair: [Math.floor(key / pieces), key % pieces] as const,
      score: (sums[key] as number) / Math.sqrt(counts[key] as number),
    }))
    .sort((a, b) => Math.abs(b.score) - Math.abs(a.score));
}

/** The first `pieces` of the `width` columns are pieces. */
export function effectsOf(
  blocks: readonly Block[],
  pieces: number,
  width: number,
  isRate: boolean,
): Effects {
  const fitWith = (pairs: readonly Interaction['pair'][]): Fit['coefficients'] => {
    const widened = blocks.map((block) =>
      block.map(({ columns, outcome }) => {
        const met = pairs.flatMap((pair, at) =>
          pair.every((each) => columns.includes(each)) ? width + at : [],
        );
        return { columns: met.length > 0 ? [...columns, ...met] : columns, outcome };
      }),
    );
    return regress(widened, width + pairs.length).coefficients;
  };
  const single = regress(blocks, width);
  const tested = screen(blocks, single, pieces);
  const affordable = Math.floor(blocks.flat().length / RUNS_PER_CANDIDATE);
  const candidates = tested
    .slice(0, Math.max(CANDIDATES.fewest, Math.min(CANDIDATES.most, affordable)))
    .map(({ pair }) => pair);
  const [joint, z] = [fitWith(candidates), simultaneousZ(tested.length)];
  const interactions = candidates.flatMap((pair, at) => {
    const found = joint[width + at];
    return found ? { pair, effect: found.estimate, ci95: intervalOf(found, isRate, z) } : [];
  });
  const clear = interactions.filter(({ ci95 }) => ci95[0] > 0 || ci95[1] < 0);
  const main = clear.length > 0 ? fitWith(clear.map(({ pair }) => pair)) : single.coefficients;
  const suspects = tested.flatMap(({ pair, score }) => (score > 0 ? [pair] : []));
  return { main, interactions, pairsTested: tested.length, suspects };
}
