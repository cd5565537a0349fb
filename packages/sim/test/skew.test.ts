// The statistics are under test, so the runs are drawn straight from each distribution.
import { Streams } from '@game/kernel/engine';
import { describe, expect, test } from 'vitest';
import { check, type TargetSpec, type Setup, type Verdict } from '../src/index.ts';
import { coin, shareOf } from './coin-game.ts';

type Draw = (uniform: () => number) => number;

const exponential: Draw = (uniform) => -Math.log(1 - uniform());
const normal: Draw = (uniform) =>
  Math.sqrt(2 * exponential(uniform)) * Math.cos(2 * Math.PI * uniform());

/** Each with its true mean, and the smallest budget for which the promise is made. */
const SHAPES: Readonly<Record<string, readonly [Draw, mean: number, fewest: number]>> = {
  '0, or 100 in 1 run of 20': [(uniform) => (uniform() < 0.05 ? 100 : 0), 5, 30],
  '0, or 100 in 1 run of 50': [(uniform) => (uniform() < 0.02 ? 100 : 0), 2, 30],
  '0, or exponential in 1 of 20': [(u) => (u() < 0.05 ? exponential(u) : 0), 0.05, 30],
  '0 to 3, and 1,000 more in 1 of 50': [(u) => 3 * u() + (u() < 0.02 ? 1000 : 0), 21.5, 200],
  '100, or 0 in 1 run of 20': [(uniform) => (uniform() < 0.05 ? 0 : 100), 95, 30],
  exponential: [exponential, 1, 30],
  lognormal: [(uniform) => Math.exp(normal(uniform)), Math.exp(0.5), 30],
  'Pareto of index 2': [(uniform) => (1 - uniform()) ** -0.5, 2, 100],
};

function drawing(draw: Draw, seed: number): Setup {
  const stream = new Streams(seed).get('metric');
  const run = () => ({ won: true, metrics: { it: draw(() => stream.next()) } });
  return {
    ...(coin(1) as Setup),
    async *executor({ from, to }) {
      yield await Promise.resolve(Array.from({ length: to - from }, run));
    },
  };
}

async function verdictOf(
  draw: Draw,
  band: Partial<TargetSpec>,
  budget: number,
  seed = 1,
): Promise<Verdict> {
  const targets = [{ name: 'it', metric: 'it', setup: drawing(draw, seed), ...band }];
  return (await check({ targets, seed, budget })).verdict;
}

const isRelease = process.env.npm_lifecycle_event === 'test:release';
const SEEDS = isRelease ? 4000 : 200;
const BUDGETS = isRelease ? [30, 100, 200, 500, 2000] : [100, 500];

describe.each(Object.entries(SHAPES))('a metric that is %s', (name, [draw, mean, fewest]) => {
  const mirrored: Draw = (uniform) => -draw(uniform);

  test.each(BUDGETS.filter((budget) => budget >= fewest))(
    'and just misses its band passes at most 5 times in 100, on a budget of %i',
    async (budget) => {
      const [below, above] = [0.9999 * mean, 1.0001 * mean];
      const shares = [];
      for (const [metric, band] of [
        [draw, { max: below }],
        [draw, { min: above }],
        [mirrored, { min: -below }],
        [mirrored, { max: -above }],
      ] as const) {
        const passes = async (seed: number) =>
          (await verdictOf(metric, band, budget, seed)) === 'pass';
        shares.push(await shareOf(SEEDS, passes));
      }
      if (isRelease) console.log(`${name}, ${budget} runs: ${shares.join(' ')}`);
      expect(Math.max(...shares)).toBeLessThanOrEqual(0.05);
    },
  );

  test('is settled when it is clearly inside its band, or clearly outside', async () => {
    for (const [band, verdict] of [
      [{ min: mean / 3, max: 2 * mean }, 'pass'],
      [{ max: mean / 3 }, 'fail'],
      [{ min: 2 * mean }, 'fail'],
    ] as const) {
      const settles = async (seed: number) => (await verdictOf(draw, band, 2000, seed)) === verdict;
      expect(await shareOf(SEEDS / 5, settles)).toBeGreaterThanOrEqual(0.95);
    }
  });
});

test.each([
  [0, { max: 0 }, 200, 'pass'],
  [0, { max: 0.05 }, 100, 'inconclusive'],
  [0, { min: 1 }, 100, 'fail'],
  [3, { min: 3, max: 3 }, 200, 'pass'],
  [5, { min: 4, max: 6 }, 20, 'pass'],
  [21, { min: 20 }, 64, 'pass'],
  [21, { min: 20 }, 30, 'inconclusive'],
  [5, { min: 8 }, 20, 'fail'],
])(
  'a metric that is always %i, held to %j for %i runs: %s',
  async (value, band, budget, verdict) => {
    expect(await verdictOf(() => value, band, budget)).toBe(verdict);
  },
);

test('a mean that is far too high fails at the first look, and a clear one passes at 500 runs', async () => {
  const runsFor = async (max: number) => {
    const targets = [{ name: 'it', metric: 'it', setup: drawing(exponential, 1), max }];
    return (await check({ targets, seed: 1 })).targets[0]?.runs;
  };
  expect([await runsFor(0.1), await runsFor(10)]).toEqual([125, 500]);
});
