import { expect, test } from 'vitest';
import { allPairsTick } from './all-pairs.ts';
import { crowdedField, ENEMIES, SHOTS } from './crowd.ts';

test('the benchmark field stays as crowded as it claims, and the baseline lands as many hits', () => {
  const game = crowdedField();
  expect(game.frame().shots.count).toBeGreaterThanOrEqual(SHOTS);
  const baseline = allPairsTick(game.frame());
  const theirs = Array.from({ length: 60 }, baseline).reduce((sum, hits) => sum + hits);
  let ours = 0;
  game.listen(({ type }) => (ours += Number(type === 'hit')));
  game.apply({ type: 'advance', ticks: 60 });
  expect(theirs / ours).toBeCloseTo(1, 1);

  game.apply({ type: 'advance', ticks: 1140 });
  expect(game.frame().enemies.count).toBe(ENEMIES);
  expect(game.frame().shots.count).toBeGreaterThanOrEqual(SHOTS);
});
