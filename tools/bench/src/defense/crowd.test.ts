/** @module-tag slow */
import { expect, test } from 'vitest';
import { allPairsTick, rbushTick } from './baselines.ts';
import { crowdedField, ENEMIES, SHOTS } from './crowd.ts';

test('the benchmark field stays as crowded as it claims, and the baseline lands as many hits', () => {
  const game = crowdedField();
  expect(game.frame().shots.count).toBeGreaterThanOrEqual(SHOTS);
  const hitsOf = (tick: () => number) =>
    Array.from({ length: 60 }, tick).reduce((sum, hits) => sum + hits);
  const theirs = hitsOf(allPairsTick(game.frame()));
  expect(hitsOf(rbushTick(game.frame()))).toBe(theirs);
  let ours = 0;
  game.listen(({ type }) => (ours += Number(type === 'hit')));
  game.apply({ type: 'advance', ticks: 60 });
  expect(theirs / ours).toBeCloseTo(1, 1);

  game.apply({ type: 'advance', ticks: 1140 });
  expect(game.frame().enemies.count).toBe(ENEMIES);
  expect(game.frame().shots.count).toBeGreaterThanOrEqual(SHOTS);
});
