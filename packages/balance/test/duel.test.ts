import { createRandom } from '@game/kernel';
import { expect, test } from 'vitest';
import { createBalance, type Balance, type Fighter } from '../src/index.ts';
import { balance, refusalOf } from './support.ts';

const fighter = (hp: number, attack: number, more: Partial<Fighter> = {}): Fighter => ({
  hp,
  attack,
  defense: 0,
  speed: 50,
  critRate: 0,
  critDamage: 1.5,
  ...more,
});

/** Plays the duel out with `damage`. */
function sample(rules: Balance, a: Fighter, b: Fighter, runs: number) {
  const rng = createRandom(1, 'duel');
  const blows = [
    rules.damageFactors({ attacker: a, defender: b }),
    rules.damageFactors({ attacker: b, defender: a }),
  ];
  let [wins, rounds, squares] = [0, 0, 0];
  for (let run = 0; run < runs; run++) {
    const left = [b.hp, a.hp];
    let [side, turns] = [a.speed >= b.speed ? 0 : 1, 1];
    for (; (left[side]! -= rules.rollDamage(blows[side]!, rng).finalDamage) > 0; turns++)
      side = 1 - side;
    wins += 1 - side;
    rounds += Math.ceil(turns / 2);
    squares += Math.ceil(turns / 2) ** 2;
  }
  const meanRounds = rounds / runs;
  return { winChance: wins / runs, meanRounds, sd: Math.sqrt(squares / runs - meanRounds ** 2) };
}

const wild = createBalance('classic', { damage: { spread: 1, minimum: 0 } });
const floored = createBalance('classic', { damage: { spread: 0.5, minimum: 9 } });
const curved = createBalance('classic', {
  damage: { defenseConstant: { polynomial: [5, 3], scaled: true } },
});
const late = { level: 95, defense: 150_000, critRate: 0.05 };

test.each([
  [
    'an even match',
    balance,
    fighter(280, 40, { critRate: 0.05 }),
    fighter(286, 40, { critRate: 0.05 }),
  ],
  [
    'a slower fighter who crits hard',
    balance,
    fighter(200, 20, { speed: 1, critRate: 0.3, critDamage: 4 }),
    fighter(200, 36),
  ],
  [
    'hits of one or two points',
    balance,
    fighter(30, 4, { defense: 100 }),
    fighter(29, 4, { defense: 100 }),
  ],
  ['hits that can do nothing', wild, fighter(6, 1), fighter(5, 1.2)],
  ['hits that are often the minimum', floored, fighter(62, 10), fighter(64, 10)],
  [
    'a defense constant by level',
    curved,
    fighter(1e6, 250_000, late),
    fighter(1e6, 250_000, { ...late, level: 99 }),
  ],
  [
    'a fight of a hundred rounds',
    balance,
    fighter(3000, 30, { critRate: 0.05 }),
    fighter(3010, 30, { critRate: 0.05 }),
  ],
])('the odds agree with sampling for %s', { tags: 'slow' }, (_name, rules, a, b) => {
  const runs = 20_000;
  const { winChance, meanRounds } = rules.duelOdds(a, b);
  const seen = sample(rules, a, b, runs);
  expect(winChance * (1 - winChance)).toBeGreaterThan(0.01);
  expect(Math.abs(seen.winChance - winChance)).toBeLessThan(
    4 * Math.sqrt((winChance * (1 - winChance)) / runs),
  );
  expect(Math.abs(seen.meanRounds - meanRounds)).toBeLessThan((4 * seen.sd) / Math.sqrt(runs));
});

test('a hit of 10 deals 9 or 10, and never 11', () => {
  expect(balance.damageOdds({ attacker: fighter(1, 10), defender: fighter(1, 0) })).toEqual({
    min: 9,
    max: 10,
    mean: 9.5,
  });
  expect(balance.duelOdds(fighter(1, 10), fighter(10, 10))).toEqual({
    winChance: 0.5,
    meanRounds: 1,
  });
});

test('the faster strikes first, and the first named on a tie', () => {
  const winChance = (speed: number) =>
    balance.duelOdds(fighter(1, 9, { speed }), fighter(1, 9)).winChance;
  expect([49, 50, 51].map(winChance)).toEqual([0, 1, 1]);
});

test('the minimum damage wears anyone down, and the round of the last blow counts', () => {
  expect(balance.duelOdds(fighter(6, 0), fighter(7, 0))).toEqual({ winChance: 0, meanRounds: 6 });
});

test("the two sides' chances add up to 1 over thousands of rounds", () => {
  const a = fighter(60_000, 30, { critRate: 0.05, speed: 51 });
  const b = fighter(60_050, 30, { critRate: 0.05 });
  const [first, second] = [balance.duelOdds(a, b), balance.duelOdds(b, a)];
  expect(first.winChance + second.winChance).toBeCloseTo(1, 10);
  expect(Math.min(first.winChance, second.winChance)).toBeGreaterThan(0.3);
  expect(first.meanRounds).toBeGreaterThan(1900);
});

test('huge numbers are no trouble where the outcome is plain', () => {
  expect(balance.duelOdds(fighter(1e15, 1e12), fighter(2.5e12, 1e9))).toEqual({
    winChance: 1,
    meanRounds: 3,
  });
});

test.each([
  ['100,000 rounds', fighter(1e9, 1)],
  ['300,000,000 HP states', fighter(5e7, 1000, { critRate: 0.05 })],
  ['4,000,000 HP states in one round', fighter(1e10, 1e9)],
])('a duel past %s is refused, with a pointer to simulation', (limit, each) => {
  const message = refusalOf(() => balance.duelOdds(each, each));
  expect(message).toContain(`limit of ${limit}.`);
  expect(message).toContain('simulation');
});

test('a duel that cannot end is refused', () => {
  expect(refusalOf(() => wild.duelOdds(fighter(5, 0), fighter(5, 0)))).toContain(
    'Neither fighter can hurt',
  );
});
