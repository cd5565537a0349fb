// "Floor" is the floor of the exact decimal value, so BigInt arithmetic is the judge.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { balance, draws, LEVELS } from './support.ts';

const SEEDED = { seed: 20, numRuns: 20_000 };
const product = (...factors: number[]) => factors.reduce((all, each) => all * BigInt(each), 1n);
const floor = (above: number[], below: number[]) => Number(product(...above) / product(...below));
const int = (min: number, max: number) => fc.integer({ min, max });
/** Round numbers land on a whole result far more often, which is where floating point goes wrong. */
const round = (max: number, step: number) =>
  fc.oneof(
    int(0, max),
    int(0, max / step).map((n) => n * step),
  );

// HP, attack and defense in tenths, then rewards.
const TYPES = {
  normal: [10, 10, 10, 1],
  elite: [25, 15, 13, 3],
  miniboss: [35, 18, 14, 5],
  boss: [50, 20, 15, 8],
} as const;

test.each(Object.entries(TYPES))(
  'every figure of the type %s, at each level in each realm',
  (type, [h, a, d, r]) => {
    balance.realms.forEach(({ id }, index) => {
      const c = 2 ** index;
      expect(LEVELS.map((level) => balance.enemyStats(level, id, type))).toEqual(
        LEVELS.map((level) => ({
          hp: floor([100 + 20 * level, c, 7, h], [100]),
          attack: floor([10 + 5 * level, c, 65, a], [1000]),
          defense: floor([5 + 3 * level, c, 6, d], [100]),
          speed: floor([50 + 2 * level, 9], [10]),
          exp: 30 + 8 * level * r,
          gold: 15 + 5 * level * r,
        })),
      );
    });
  },
);

test.each([
  ['easy', 8, 7],
  ['normal', 10, 10],
  ['hard', 13, 15],
  ['nightmare', 16, 20],
])('%s scales HP, attack and defense by %i tenths and gold by %i', (difficulty, stats, rewards) => {
  for (const level of LEVELS) {
    const plain = balance.enemyStats(level, undefined, 'elite');
    expect(balance.atDifficulty(plain, difficulty)).toEqual({
      ...plain,
      hp: floor([plain.hp, stats], [10]),
      attack: floor([plain.attack, stats], [10]),
      defense: floor([plain.defense, stats], [10]),
      gold: floor([plain.gold, rewards], [10]),
    });
  }
});

test('a level takes the whole square root of 10,000 L³ experience', () => {
  for (const level of LEVELS) {
    const exp = balance.expToNextLevel(level);
    expect(exp * exp).toBeLessThanOrEqual(10_000 * level ** 3);
    expect((exp + 1) * (exp + 1)).toBeGreaterThan(10_000 * level ** 3);
  }
});

test('experience from a battle', () => {
  const tenths = (lead: number) =>
    lead < 0 ? 10 - lead : ([10, 10, 10, 8, 8, 5, 5, 3, 3, 3][lead] ?? 1);
  const battles = fc.tuple(
    round(100_000, 100),
    fc.constantFrom(-30, 0, 50, 100),
    round(200, 5),
    int(20, 80),
    int(-15, 15),
  );
  fc.assert(
    fc.property(battles, ([baseExp, difficulty, bonus, enemyLevel, lead]) => {
      const exp = balance.battleExp({
        baseExp,
        difficultyModifier: difficulty / 100,
        expBonus: bonus / 100,
        playerLevel: enemyLevel + lead,
        enemyLevel,
      });
      expect(exp).toBe(floor([baseExp, 100 + difficulty, 100 + bonus, tenths(lead)], [100_000]));
    }),
    SEEDED,
  );
});

test('damage, through all seven steps', () => {
  const hits = fc.record({
    attack: round(300_000, 1000),
    ratio: int(1, 40),
    defense: fc.oneof(round(200_000, 100), round(400, 100)),
    ignored: fc.constantFrom(0, 10, 30, 55, 100),
    isDefending: fc.boolean(),
    crit: fc.boolean(),
    against: fc.constantFrom(['fire', 13] as const, ['earth', 7] as const, ['none', 10] as const),
    weather: fc.constantFrom(
      ['rain', 115] as const,
      ['scorching', 90] as const,
      ['fog', 100] as const,
    ),
    up: round(100, 10),
    down: round(100, 10),
    spread: round(900, 100),
  });
  fc.assert(
    fc.property(hits, (hit) => {
      const { attack, ratio, defense, ignored, isDefending, crit, against, weather, up, down } =
        hit;
      const { finalDamage } = balance.damage(
        {
          attacker: { attack, statusEffects: [{ type: 'attack_up', value: up }] },
          defender: {
            defense,
            isDefending,
            element: against[0],
            statusEffects: [{ type: 'defense_down', value: down }],
          },
          skill: { damageRatio: ratio / 10, element: 'water', ignoreDefensePercent: ignored / 100 },
          environment: { weather: weather[0] },
        },
        draws(crit ? 0 : 0.5, hit.spread / 1000),
      );
      const guard = floor([floor([defense, 100 - ignored], [100]), isDefending ? 3 : 2], [2]);
      const exact = floor(
        [
          attack,
          ratio,
          100,
          crit ? 3 : 2,
          against[1],
          weather[1],
          100 + up,
          100 + down,
          4500 + hit.spread,
        ],
        [10, guard + 100, 2, 10, 100, 100, 100, 5000],
      );
      expect(finalDamage).toBe(Math.max(1, exact));
    }),
    SEEDED,
  );
});
