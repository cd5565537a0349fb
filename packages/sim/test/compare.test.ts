import { expect, test } from 'vitest';
import { compare, simulate } from '../src/index.ts';
import { coin, covers } from './coin-game.ts';

const batch = { runs: 1200, seed: 1 };

test('a game does not differ from itself', async () => {
  const { winRate, metrics } = await compare({ before: coin(0.5), after: coin(0.5), ...batch });
  expect([winRate, metrics.roll]).toMatchObject(Array(2).fill({ difference: 0, clear: false }));
});

test('shared seeds show a change that two separate intervals would hide', async () => {
  const { before, after, winRate } = await compare({
    before: coin(0.5),
    after: coin(0.52),
    ...batch,
  });
  expect(before.ci95[1]).toBeGreaterThan(after.ci95[0]);
  expect([winRate.clear, covers(winRate.ci95, 0.02)]).toEqual([true, true]);
  expect(winRate.difference).toBeCloseTo(after.winRate - before.winRate, 12);
});

test('each side has the report that it would have alone, however the two are paced', async () => {
  let asked = 0;
  const breathe = () => (++asked % 37 === 0 ? Promise.resolve() : undefined);
  const { before, after } = await compare(
    { before: coin(0.2), after: coin(0.7), ...batch },
    { breathe },
  );
  expect([before, after]).toEqual([0.2, 0.7].map((win) => simulate({ ...coin(win), ...batch })));
});

test('a seed on which either side breaks is left out of the difference', async () => {
  const { after, winRate } = await compare({ before: coin(0.5), after: coin(0.5, 0.3), ...batch });
  expect([after.faults.count > 0, winRate.difference]).toEqual([true, 0]);
});

test('a stop leaves both sides with the same runs', async () => {
  const signal = { aborted: false };
  const watch = { signal, onProgress: (played: number) => (signal.aborted = played > 0) };
  const { before, after, partial } = await compare(
    { before: coin(0.5), after: coin(0.6), ...batch },
    watch,
  );
  expect([partial, before.runs > 0, before.runs]).toEqual([true, true, after.runs]);
});
