import { describe, expect, test } from 'vitest';
import { createBalance } from '../src/index.ts';
import { balance, draws } from './support.ts';

describe('damage', () => {
  const hit = { attacker: { attack: 100 }, defender: { defense: 0 } };

  test('takes two draws: a crit below the rate, then the spread', () => {
    const rng = draws(0.049, 0, 0.05, 0.75);
    expect(balance.damage(hit, rng)).toMatchObject({ isCrit: true, finalDamage: 135 });
    expect(balance.damage(hit, rng)).toMatchObject({ isCrit: false, finalDamage: 105 });
  });

  test('statuses multiply, each only on its own side', () => {
    const statusEffects = [
      { type: 'attack_up', value: 50 },
      { type: 'attack_up', value: 20 },
      { type: 'defense_down', value: 10 },
    ];
    const dealt = (input: typeof hit) => balance.damage(input, draws(0.5, 0.5)).finalDamage;
    const attacker = { attack: 100, statusEffects };
    const defender = { defense: 0, statusEffects };
    expect([dealt({ ...hit, attacker }), dealt({ ...hit, defender })]).toEqual([180, 110]);
  });

  test('four elements beat one another in a ring, and dark and light each other', () => {
    const ring = ['water', 'fire', 'wind', 'earth'];
    const beats = (a: string, b: string) =>
      ring.includes(a) && ring[(ring.indexOf(a) + 1) % 4] === b;
    const all = [...ring, 'dark', 'light', 'none'];
    for (const a of all) {
      for (const b of all) {
        const strong = beats(a, b) || [a, b].sort().join() === 'dark,light';
        expect(balance.elementMultiplier(a, b), `${a} on ${b}`).toBe(
          strong ? 1.3 : beats(b, a) ? 0.7 : 1,
        );
      }
    }
  });

  test("the environment's percents add up", () => {
    const environment = { weather: 'storm', timeOfDay: 'noon', season: 'winter' };
    const factors = ['fire', 'water', 'none'].map((id) =>
      balance.environmentMultiplier(id, environment),
    );
    expect(factors).toEqual([0.7, 1.35, 1]);
  });

  test('curves for the defense constant and for costs read the level and realm', () => {
    const curved = createBalance('classic', {
      damage: { defenseConstant: { polynomial: [0, 10], scaled: true } },
      skillCost: { table: [1], scaled: true },
    });
    const constant = (where: object) =>
      curved.damageFactors({ ...hit, defender: { defense: 0, ...where } }).defenseConstant;
    expect(
      [{}, { level: 15 }, { realm: 'land' }, { level: 15, realm: 'ocean' }].map(constant),
    ).toEqual([10, 300, 220, 150]);
    expect(curved.skillCost(25, 21)).toBe(100);
  });
});

test.each([
  [60, [60], 0.3],
  [65, [50, 70], 0.4],
  [55, [60], 0.2],
  [10, [60], 0.1],
  [200, [60], 0.9],
])('at speed %i against %j, fleeing works with chance %d', (speed, enemies, chance) => {
  expect(balance.fleeChance(speed, enemies)).toBeCloseTo(chance, 12);
});

describe('the score', () => {
  // The ideal is ten rounds.
  const score = (changes: object) =>
    balance.battleScore({
      result: 'victory',
      rounds: 10,
      totalEnemyHp: 210,
      playerAttack: 30,
      playerHpPercent: 1,
      damageTaken: 1,
      ...changes,
    });

  test.each([
    [10, 50],
    [11, 35],
    [15, 35],
    [16, 20],
    [20, 20],
    [21, 10],
  ])('%i rounds of an ideal ten give %i', (rounds, points) => {
    expect(score({ rounds }).points.pace).toBe(points);
  });

  test('an ideal that floating point overshoots is not rounded up', () => {
    expect(score({ totalEnemyHp: 21, playerAttack: 1, rounds: 31 }).points.pace).toBe(35);
  });

  test.each([
    [0.8, 30],
    [0.79, 20],
    [0.5, 20],
    [0.49, 10],
    [0.2, 10],
    [0.19, 5],
    [0, 5],
  ])('%d of HP left gives %i', (playerHpPercent, points) => {
    expect(score({ playerHpPercent }).points.health).toBe(points);
  });

  test.each([
    [{ damageTaken: 0 }, 200, 'S', 1.5],
    [{}, 180, 'S', 1.5],
    [{ rounds: 11, playerHpPercent: 0.5, damageTaken: 0 }, 175, 'A', 1.2],
    [{ rounds: 20 }, 150, 'A', 1.2],
    [{ rounds: 11, playerHpPercent: 0.2 }, 145, 'B', 1],
    [{ result: 'defeat', playerHpPercent: 0.5 }, 100, 'B', 1],
    [{ result: 'fled', rounds: 11, damageTaken: 0 }, 95, 'C', 0.9],
  ])('%j scores %i, grade %s', (changes, points, grade, rewardMultiplier) => {
    expect(score(changes)).toMatchObject({ score: points, grade, rewardMultiplier });
  });
});
