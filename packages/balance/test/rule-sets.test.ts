import { readFileSync } from 'node:fs';
import { parseFile } from '@game/kernel/files';
import { describe, expect, test } from 'vitest';
import { auditSheet } from '../src/audit/index.ts';
import { classic, createBalance, tuned } from '../src/index.ts';
import { balance, draws, refusalOf } from './support.ts';

const fromYaml = (text: string) => createBalance(parseFile(text, 'rules.yaml'));

describe('a different game', () => {
  const embers = fromYaml(readFileSync(new URL('cases/embers.yaml', import.meta.url), 'utf8'));

  test('has its own realms, in order of level', () => {
    expect(embers.realms).toMatchObject([
      { id: 'valley', firstLevel: 1 },
      { id: 'peak', firstLevel: 5 },
    ]);
    expect(embers.breakthrough('peak')).toEqual({
      into: 'peak',
      level: 4,
      stones: 40,
      battles: 12,
    });
    expect(refusalOf(() => embers.playerStats(21))).toContain('from 1 to 20');
    expect(refusalOf(() => embers.playerStats(1, 'ocean'))).toContain('valley, peak');
  });

  test('has curves of every form', () => {
    expect(embers.playerStats(2)).toEqual({
      maxHp: 54,
      maxMp: 12,
      attack: 6,
      defense: 2,
      speed: 10,
    });
    expect(embers.playerStats(16)).toEqual({
      maxHp: 792,
      maxMp: 15,
      attack: 96,
      defense: 16,
      speed: 10,
    });
    expect(embers.expToNextLevel(16)).toBe(5120);
  });

  test('has its own elements, weather and damage', () => {
    const input = {
      attacker: { attack: 30 },
      defender: { defense: 20, element: 'frost', isDefending: true },
      skill: { damageRatio: 1, element: 'ember' },
      environment: { weather: 'ashfall' },
    };
    expect(embers.damage(input, draws(0.09, 0.9)).finalDamage).toBe(60);
    expect(refusalOf(() => embers.elementMultiplier('fire', 'frost'))).toContain(
      'none, ember, frost',
    );
  });

  test('takes the sections that it leaves out from classic', () => {
    expect(embers.enemyStats(2, 'valley', 'wyrm')).toMatchObject({ hp: 378, exp: 94 });
  });

  test('has its sheets audited, by its own names for types', () => {
    const rows = [
      ['level', 'type', 'hp'],
      [2, 'great wyrm', 378],
      [2, '巨龙', 380],
    ];
    expect(auditSheet(embers, rows).differences).toEqual([
      { row: 3, column: 'hp', sheet: 380, formula: 378 },
    ]);
  });
});

describe('extending a stock rule set', () => {
  test('merges objects, replaces curves, and removes what is null', () => {
    const mine = fromYaml(
      'extends: classic\nplayer: { maxMp: { table: [7] } }\nenemyTypes: { elite: { hp: 2 }, boss: null }',
    );
    expect(mine.playerStats(15)).toEqual({ ...balance.playerStats(15), maxMp: 7 });
    expect(mine.enemyStats(4, 'ocean', 'elite')).toMatchObject({ hp: 252, attack: 29 });
    expect(Object.keys(mine.rules.enemyTypes)).toEqual(['normal', 'elite', 'miniboss']);
  });

  test('a curve changed for one realm stays as it was in the others', () => {
    const mine = createBalance('classic', { enemy: { hp: { byRealm: { land: 1 } } } });
    expect([4, 11].map((level) => mine.enemyStats(level).hp)).toEqual([126, 640]);
  });

  test.each([classic, tuned])('$id is frozen, and survives a trip through JSON', (rules) => {
    expect(() => Object.assign(rules.player, { critRate: 1 })).toThrow(TypeError);
    expect(createBalance(JSON.parse(JSON.stringify(rules))).rules).toEqual(
      createBalance(rules).rules,
    );
  });
});

describe('a bad rule set', () => {
  test.each([
    ['plyer: {}', 'Did you mean "player"?'],
    ['player: { attack: { power: 1.3 } }', 'not in quarter steps. Use 1.25'],
    ['player: { attack: { polynomial: [50, -1] } }', 'comes to 0 at level 50'],
    ['player: { attack: { table: [] } }', 'Give at least 1'],
    ['player: { speed: fast }', 'Expected a number'],
    ['player: { critRate: 5 }', 'Use 1 or less'],
    ['enemy: { hp: { linear: 2 } }', 'This is not a curve'],
    ['enemy: { hp: { byRealm: { ocaen: 1 } } }', 'Did you mean "ocean"?'],
    ['damage: { defenseConstant: 0 }', 'comes to 0 at level 1'],
    ['realms: { land: { lastLevel: 10 } }', 'Two realms end at the same level'],
    ['elements: { water: { fier: 2 } }', 'Did you mean "fire"?'],
    ['enemyTypes: { boss: { qualityWeights: { shiny: 1 } } }', '"shiny" is not one of the choices'],
    ['flee: { min: 0.95 }', '"min" is above "max"'],
    ['score: { pace: [{ upTo: 2, points: 1 }, { upTo: 1, points: 2 }] }', 'out of order'],
    [
      'score: { grades: [{ id: A, from: 0, rewards: 1 }, { id: A, from: 9, rewards: 2 }] }',
      'used twice',
    ],
  ])('%s is refused with its line', (line, message) => {
    const refusal = refusalOf(() => fromYaml(`extends: classic\n${line}`));
    expect(refusal).toMatch(/^rules\.yaml:2: /);
    expect(refusal).toContain(message);
  });

  test('has all its problems listed at once', () => {
    const refusal = refusalOf(() => fromYaml('extends: classic\nskillCost: -1\nexpRounding: up'));
    expect(
      refusal
        .split('\n')
        .map((line) => line.slice(0, 12))
        .sort(),
    ).toEqual(['rules.yaml:2', 'rules.yaml:3']);
  });

  const loop: Record<string, unknown> = {};
  loop.byRealm = { ocean: loop };

  test.each([
    [[], 'not a rule set'],
    [[null], 'not a rule set'],
    [['clasic'], 'Did you mean "classic"?'],
    [[{}], 'has no "realms"'],
    [[{ realms: {} }], 'There is no realm'],
    [[{ realms: classic.realms }], '"player" is missing'],
    [[{ extends: 'mine' }], 'Use one of: classic, tuned'],
    [['classic', undefined], 'A change is missing'],
    [['classic', { skillCost: loop }], 'nested more than'],
  ])('is refused as an argument, case %#', (args, message) => {
    expect(refusalOf(() => Reflect.apply(createBalance, undefined, args))).toContain(message);
  });

  test('"__proto__" is a key like any other', () => {
    const written = (text: string) => JSON.parse(`{ "extends": "classic", ${text} }`);
    expect(refusalOf(() => createBalance(written('"__proto__": { "stats": 9 }')))).toContain(
      'Unknown field "__proto__"',
    );
    const odd = createBalance(
      written('"difficulties": { "__proto__": { "stats": 2, "rewards": 1 } }'),
    );
    expect(odd.atDifficulty(odd.enemyStats(4), '__proto__').hp).toBe(252);
    expect(refusalOf(() => odd.atDifficulty(odd.enemyStats(4), 'stats'))).toContain(
      'no difficulty',
    );
    expect({}).not.toHaveProperty('stats');
  });
});
