import { expect, test } from 'vitest';
import { createBalance } from '../src/index.ts';
import { balance, LEVELS } from './support.ts';

test('there are ten realms of ten levels, and the coefficient doubles', () => {
  const ids = 'ocean land barren planet star galaxy beyond ancient void origin'.split(' ');
  expect(balance.realms).toMatchObject(
    ids.map((id, index) => ({
      id,
      firstLevel: 10 * index + 1,
      lastLevel: 10 * index + 10,
      coefficient: 2 ** index,
    })),
  );
  expect([10, 11].map((level) => balance.realmOf(level).id)).toEqual(['ocean', 'land']);
});

test("a realm that is left out is the level's own", () => {
  expect(balance.playerStats(11).maxHp).toBe(640);
  expect(balance.playerStats(11, 'ocean').maxHp).toBe(320);
});

test('bonuses add to the row', () => {
  expect(
    balance.playerStats(1, 'ocean', { attack: 5, maxHp: 30 }, { attack: 2, speed: -2 }),
  ).toEqual({
    maxHp: 150,
    maxMp: 95,
    attack: 22,
    defense: 8,
    speed: 50,
  });
});

test("rounding gives the designer's printed table, whose first nine levels add up to 11,106", () => {
  const total = ({ expToNextLevel } = balance) =>
    LEVELS.slice(0, 9).reduce((sum, level) => sum + expToNextLevel(level), 0);
  expect(total(createBalance('classic', { expRounding: 'round' }))).toBe(11_106);
  expect(total()).toBe(11_102);
});

test('the difficulty reaches experience once', () => {
  const hard = balance.atDifficulty(balance.enemyStats(5), 'hard');
  const difficultyModifier = balance.rules.difficulties.hard!.rewards - 1;
  expect(
    balance.battleExp({ baseExp: hard.exp, difficultyModifier, playerLevel: 5, enemyLevel: 5 }),
  ).toBe(105);
});

test.each([
  ['land', 10, 500, 30],
  ['barren', 20, 2000, 60],
  ['planet', 30, 8000, 100],
  ['star', 40, 30_000, 150],
  ['galaxy', 50, 100_000, 200],
])('breaking into %s takes level %i, %i stones and %i battles', (into, level, stones, battles) => {
  expect(balance.breakthrough(into)).toEqual({ into, level, stones, battles });
});

test('each later breakthrough asks for more than the one before', () => {
  const steps = balance.realms.slice(1).map(({ id }) => balance.breakthrough(id));
  steps.slice(1).forEach(({ stones, battles }, index) => {
    expect(stones).toBeGreaterThan(steps[index]!.stones);
    expect(battles).toBeGreaterThan(steps[index]!.battles);
  });
});

test("tuned asks for 80 battles at most, and keeps the player's Ocean stats", () => {
  const tuned = createBalance('tuned');
  for (const { id } of tuned.realms.slice(1))
    expect(tuned.breakthrough(id).battles).toBeLessThanOrEqual(80);
  for (const level of LEVELS.slice(0, 10))
    expect(tuned.playerStats(level)).toEqual(balance.playerStats(level));
});

const scaled = createBalance('classic', {
  enemy: {
    groups: [
      { hp: 1, attack: 1, reward: 1 },
      { hp: 0.5, attack: 0.8, reward: 0.6 },
    ],
  },
  campaign: { tower: { hp: 0.5, attack: 2, reward: 1, growth: 0.1 } },
  equipment: { share: 0.2, enhancement: { gain: 0.5, max: 2, priceGrowth: 0.25 } },
  loot: {
    qualities: balance.rules.loot.qualities.map((each, index) => ({
      ...each,
      power: index + 1,
      price: index + 1,
    })),
  },
  prices: { potion: { polynomial: [0, 2] }, equipment: 100, enhancement: 40 },
});

test('members of a group are scaled down, and the last entry holds for larger groups', () => {
  const lone = scaled.enemyStats(5);
  expect(scaled.inGroup(lone, 1)).toEqual(lone);
  expect(scaled.inGroup(lone, 3)).toEqual({ ...lone, hp: 70, attack: 17, exp: 42, gold: 24 });
});

test('the tower keeps growing past the last level', () => {
  const floors = [100, 110].map((floor) => scaled.onTowerFloor(scaled.enemyStats(5), floor));
  expect(floors).toMatchObject([
    { hp: 70, attack: 44 },
    { hp: 140, attack: 88 },
  ]);
});

test("equipment is a share of the stats at its realm's middle level", () => {
  const piece = { realm: 'ocean', quality: 'uncommon' };
  expect(scaled.equipmentStats({ attack: 1, speed: -0.25 }, piece)).toEqual({
    attack: 14,
    speed: -6,
  });
  expect(scaled.equipmentStats({ attack: 1 }, { ...piece, plus: 2 })).toEqual({ attack: 28 });
});

test('prices follow the realm, the quality and the steps taken', () => {
  const piece = { realm: 'land', quality: 'rare' };
  expect([scaled.potionPrice('land'), scaled.equipmentPrice(piece)]).toEqual([30, 300]);
  expect([0, 1, 2].map((plus) => scaled.enhancementPrice({ ...piece, plus }))).toEqual([
    40,
    50,
    undefined,
  ]);
});
