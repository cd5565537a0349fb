// Each share is of 600 seeds, so an honest 95% lands within 92% and 98%.
import { expect, test } from 'vitest';
import { check, compare, simulateAsync } from '../src/index.ts';
import { coin, covers, shareOf } from './coin-game.ts';

const SEEDS = 600;

function expectAbout95(share: number) {
  expect(share).toBeGreaterThan(0.92);
  expect(share).toBeLessThan(0.98);
}

test.each([0.1, 0.65])(
  'the interval of a win rate of %f covers it 95 times in 100',
  async (win) => {
    const report = (seed: number) => simulateAsync({ ...coin(win), runs: 100, seed });
    expectAbout95(await shareOf(SEEDS, async (seed) => covers((await report(seed)).ci95, win)));
  },
);

test('so does that of a mean, even from a few runs', async () => {
  const report = (seed: number) => simulateAsync({ ...coin(0.5), runs: 6, seed });
  expectAbout95(
    await shareOf(SEEDS, async (seed) => covers((await report(seed)).metrics.roll!.ci95, 0.5)),
  );
});

test('so does that of a paired difference', async () => {
  const change = (seed: number) =>
    compare({ before: coin(0.4), after: coin(0.6), runs: 100, seed });
  expectAbout95(
    await shareOf(SEEDS, async (seed) => covers((await change(seed)).winRate.ci95, 0.2)),
  );
});

test('five looks at a target on the very edge of its band still settle it under 5% of the time', async () => {
  const targets = [{ name: 'edge', setup: coin(0.6), min: 0.6 }];
  const settled = await shareOf(
    SEEDS,
    async (seed) => (await check({ targets, seed, budget: 480 })).verdict !== 'inconclusive',
  );
  expect(settled).toBeGreaterThan(0.01);
  expect(settled).toBeLessThan(0.06);
});
