import { InputError } from '@game/kernel';
import { expect, test } from 'vitest';
import type { Balance } from '../src/index.ts';
import { balance, refusalOf } from './support.ts';

type Method = Exclude<keyof Balance, 'rules' | 'realms' | 'maxLevel'>;

const call = (method: string, args: unknown[]) =>
  Reflect.apply(balance[method as Method], balance, args);

const rng = { next: () => 0.1 };
const enemy = balance.enemyStats(3);
const fighter = {
  hp: 50,
  attack: 20,
  defense: 5,
  speed: 5,
  critRate: 0.1,
  critDamage: 2,
  level: 2,
  realm: 'ocean',
};
const piece = { realm: 'ocean', quality: 'rare', plus: 1 };
const table = [{ item: 'pearl', dropRate: 0.5, quantity: [1, 2], qualityWeights: { rare: 1 } }];
const hit = {
  attacker: {
    attack: 9,
    critRate: 0.5,
    critDamage: 2,
    statusEffects: [{ type: 'attack_up', value: 5 }],
  },
  defender: { defense: 3, element: 'fire', level: 2, realm: 'ocean' },
  skill: { damageRatio: 1, element: 'water', ignoreDefensePercent: 0.1 },
  environment: { weather: 'rain' },
};

const GOOD: Record<Method, unknown[]> = {
  realm: ['land'],
  realmOf: [3],
  playerStats: [3, 'ocean', { attack: 1 }],
  expToNextLevel: [3],
  battleExp: [{ baseExp: 9, difficultyModifier: 0, expBonus: 0, playerLevel: 1, enemyLevel: 2 }],
  levelGapFactor: [1, 2],
  breakthrough: ['land'],
  enemyStats: [3, 'ocean', 'boss'],
  atDifficulty: [enemy, 'hard'],
  inGroup: [enemy, 2],
  onTowerFloor: [enemy, 2],
  damage: [hit, rng],
  damageFactors: [hit],
  rollDamage: [balance.damageFactors(hit), rng],
  damageOdds: [hit],
  duelOdds: [fighter, fighter],
  elementMultiplier: ['fire', 'wind'],
  environmentMultiplier: ['fire', { season: 'winter' }],
  skillCost: [25, 3, 'ocean'],
  fleeChance: [5, [4]],
  battleScore: [
    {
      result: 'fled',
      rounds: 1,
      totalEnemyHp: 9,
      playerAttack: 3,
      playerHpPercent: 1,
      damageTaken: 0,
    },
  ],
  rollLoot: [table, { luck: 1, type: 'boss' }, rng],
  lootOdds: [table, { luck: 1, type: 'boss' }],
  equipmentDropRate: [3, 'boss'],
  equipmentStats: [{ attack: 1 }, piece],
  equipmentPrice: [piece],
  enhancementPrice: [piece],
  potionPrice: ['land'],
};

const JUNK = [
  undefined,
  null,
  NaN,
  Infinity,
  -1e3,
  '7',
  '__proto__',
  'constructor',
  [],
  Object.create(null),
  true,
  7n,
];

/** Copies of a value with one part, at any depth, replaced by junk. */
function spoiled(value: unknown): unknown[] {
  if (typeof value !== 'object') return [];
  return Object.entries(value!).flatMap(([key, part]) =>
    [...JUNK, ...spoiled(part)].map((junk) =>
      Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: junk }),
    ),
  );
}

const numbersIn = (value: unknown): unknown[] =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, part]) => (key === 'item' ? [] : numbersIn(part)))
    : [value].filter((each) => typeof each === 'number');

test.each(Object.entries(GOOD))(
  '%s answers junk with an InputError, never a crash or NaN',
  (method, args) => {
    expect(call(method, args)).toBeDefined();
    refusalOf(() => call(method, []));
    for (const bad of spoiled(args)) {
      let result: unknown;
      try {
        result = call(method, bad as unknown[]);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
      expect(numbersIn(result).filter((each) => !Number.isFinite(each))).toEqual([]);
    }
  },
);

test.each([
  ['playerStats', [0], 'There is no level 0. Give a whole number from 1 to 100.'],
  ['playerStats', [1.5], 'There is no level 1.5.'],
  ['playerStats', ['5'], 'The level is "5".'],
  ['playerStats', [1, 'sea'], 'There is no realm "sea". The known ones are: ocean, land,'],
  ['playerStats', [1, 'ocean', { hp: 5 }], 'There is no stat "hp". The known ones are: maxHp,'],
  ['playerStats', [1, 'ocean', JSON.parse('{ "__proto__": 5 }')], 'There is no stat "__proto__".'],
  ['enemyStats', [1, 'ocean', 'toString'], 'The known ones are: normal, elite, miniboss, boss.'],
  [
    'elementMultiplier',
    ['ice', 'fire'],
    'There is no element "ice". The known ones are: none, water,',
  ],
  ['environmentMultiplier', ['fire', { weather: 'hail' }], 'There is no weather "hail".'],
  ['breakthrough', ['ocean'], 'Play begins in "ocean"'],
  ['battleExp', [], 'The input of battleExp is missing. Give an object.'],
  ['damage', [{ attacker: hit.attacker }, rng], 'defender is missing.'],
  ['damage', [hit], 'rng is missing.'],
  ['damage', [hit, { next: () => 7 }], 'A draw is 7.'],
  [
    'damage',
    [{ ...hit, skill: { damageRatio: 1, ignoreDefensePercent: 30 } }, rng],
    'is 30. Give a number from 0 to 1.',
  ],
  ['duelOdds', [fighter], 'The fighter b is missing.'],
  ['duelOdds', [{ ...fighter, hp: 0 }, fighter], 'a.hp is 0.'],
  ['fleeChance', [5, []], 'The number of enemies is 0.'],
  ['lootOdds', [[{ item: 'x', dropRate: 15 }]], 'dropRate is 15.'],
  ['lootOdds', [[{ item: 'x', dropRate: 1, quantity: [3, 1] }]], 'The quantity is [3, 1].'],
])('%s says what is wrong, case %#', (method, args, message) => {
  expect(refusalOf(() => call(method, args))).toContain(message);
});
