import { expect, test } from 'vitest';
import { check, type ShortBudget } from '../src/index.ts';
import { coin, shareOf } from './coin-game.ts';

async function adviceOn(band: object, budget: number, odds = 0.65) {
  const heard: (ShortBudget | 'played')[] = [];
  const report = await check(
    { targets: [{ name: 'fair', setup: coin(odds), ...band }], seed: 1, budget },
    { onShortBudgets: (short) => heard.push(...short), onProgress: () => heard.push('played') },
  );
  return { first: heard[0], finding: report.targets[0]! };
}

test.each([
  [{ min: 0.6, max: 0.7 }, 0.65],
  [{ max: 0.02 }, 0],
  [{ min: 0.99 }, 1],
])(
  'says before any run that 100 are too few for %j, and names a budget that does',
  async (band, odds) => {
    const { needed } = (await adviceOn(band, 100, odds)).first as ShortBudget;
    expect((await adviceOn(band, needed, odds)).first).toBe('played');
    const targets = [{ name: 'fair', setup: coin(odds), ...band }];
    const passes = async (seed: number) =>
      (await check({ targets, seed, budget: needed })).verdict === 'pass';
    expect(await shareOf(200, passes)).toBeGreaterThan(0.85);
  },
);

test('names a budget afterwards for a metric, whose spread it could not know', async () => {
  const band = { metric: 'roll', min: 0.45, max: 0.55 };
  const { first, finding } = await adviceOn(band, 60);
  expect([first, finding.verdict]).toEqual(['played', 'inconclusive']);
  expect((await adviceOn(band, finding.needed!)).finding.verdict).toBe('pass');
});
