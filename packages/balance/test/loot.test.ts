import { createRandom } from '@game/kernel';
import { expect, test } from 'vitest';
import type { LootEntry } from '../src/index.ts';
import { balance, draws } from './support.ts';

const sword = { item: 'sword', dropRate: 0.4 };

test('luck raises the drop rate by a thousandth a point, up to certainty', () => {
  const chances = [0, 250, 5000].map((luck) => balance.lootOdds([sword], { luck })[0]!.chance);
  expect(chances).toEqual([0.4, 0.5, 1]);
});

test.each([
  ['normal', { common: 60, uncommon: 30, rare: 8 * 1.2, epic: 2 * 1.3 }],
  ['elite', { common: 20, uncommon: 40, rare: 30 * 1.2, epic: 8 * 1.3, legendary: 2 * 1.5 }],
  ['miniboss', { common: 20, uncommon: 40, rare: 30 * 1.2, epic: 8 * 1.3, legendary: 2 * 1.5 }],
  [
    'boss',
    { common: 5, uncommon: 15, rare: 40 * 1.2, epic: 30 * 1.3, legendary: 8 * 1.5, mythic: 2 },
  ],
])('100 luck scales the rare, epic and legendary weights of the type %s', (type, weights) => {
  const total = Object.values(weights).reduce((sum, weight) => sum + weight);
  expect(balance.lootOdds([sword], { type, luck: 100 })[0]!.qualities).toEqual(
    Object.entries(weights).map(([quality, weight]) => ({
      quality,
      chance: expect.closeTo(weight / total, 12),
    })),
  );
});

test("an entry's own weights replace the type's, and a weight of 0 never drops", () => {
  const table = [{ ...sword, qualityWeights: { common: 0, rare: 1, mythic: 0 } }];
  for (const last of [0, 0.999999]) {
    expect(balance.rollLoot(table, { type: 'boss' }, draws(0, 0, last))).toEqual([
      { item: 'sword', quantity: 1, quality: 'rare' },
    ]);
  }
  expect(balance.rollLoot([{ ...sword, qualityWeights: { rare: 0 } }], {}, draws(0))).toEqual([]);
});

test.each([
  ['normal', 0.15, 0.15],
  ['elite', 0.4, 0.45],
  ['miniboss', 0.4, 0.45],
  ['boss', 0.8, 0.85],
])('the type %s drops equipment at %d, then %d, in every realm', (type, early, late) => {
  const rates = [1, 5, 6, 10, 91, 95, 96, 100].map((level) =>
    balance.equipmentDropRate(level, type),
  );
  expect(rates).toEqual([early, early, late, late, early, early, late, late]);
});

test('the odds agree with sampling', () => {
  const table: LootEntry[] = [
    sword,
    { item: 'pearl', dropRate: 0.7, quantity: [2, 5], qualityWeights: { common: 3, epic: 1 } },
  ];
  const options = { type: 'boss', luck: 120 };
  const rng = createRandom(1, 'loot');
  const rolls = 40_000;
  const drops = Array.from({ length: rolls }, () => balance.rollLoot(table, options, rng)).flat();
  const agree = (count: number, chance: number) =>
    expect(Math.abs(count / rolls - chance)).toBeLessThan(
      4 * Math.sqrt((chance * (1 - chance)) / rolls),
    );
  for (const { item, chance, meanQuantity, qualities } of balance.lootOdds(table, options)) {
    const own = drops.filter((drop) => drop.item === item);
    agree(own.length, chance);
    for (const share of qualities)
      agree(own.filter(({ quality }) => quality === share.quality).length, chance * share.chance);
    expect(own.reduce((sum, { quantity }) => sum + quantity, 0) / rolls).toBeCloseTo(
      meanQuantity,
      1,
    );
  }
});
