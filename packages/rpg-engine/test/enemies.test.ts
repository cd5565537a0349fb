import { describe, expect, it } from 'vitest';
import type { EnemyData } from '../src/authoring/index.ts';
import { cast, caster, damage, enemy, fight, on, passive, realm, run, skill } from './stage.ts';

describe('intents', () => {
  function intents(more: Partial<EnemyData>, rounds: number, cooldown = 0): string[] {
    const skills = [skill('bite', [damage(0)], { cooldown })];
    const play = fight({ pack: { skills, enemies: [enemy('dummy', more, { attack: 0 })] } });
    return Array.from({ length: rounds }, () => {
      const { intent } = play.enemy;
      expect(play.defend().told('moved').at(-1)!.move).toEqual(intent);
      return intent!.kind;
    });
  }

  it('are kept, and come by weight', () => {
    const kinds = intents({ skills: [{ skill: 'bite', weight: 6 }] }, 200);
    expect(kinds.filter((kind) => kind === 'skill').length / 200).toBeCloseTo(0.75, 1);
  });

  it('take a forced skill whenever it is ready', () => {
    expect(intents({ skills: [{ skill: 'bite', forced: true }] }, 4, 2)).toEqual([
      'skill',
      'attack',
      'attack',
      'skill',
    ]);
  });

  it('heed conditions, and fall back on an attack', () => {
    const skills = [{ skill: 'bite', when: { value: 'every', rounds: 2 } as const }];
    expect(intents({ skills, attackWeight: 0 }, 3)).toEqual(['attack', 'skill', 'attack']);
  });
});

describe('helpers', () => {
  const SUMMON = { type: 'summon', enemy: 'wolf' } as const;
  const pack = {
    skills: [skill('howl', [SUMMON])],
    enemies: [caster('crab', 'howl', { hp: 100 })],
  };

  it("come at the caller's level, wait a round, and stop at three enemies", () => {
    const play = fight({ pack, foes: ['crab'] }).defend();
    expect([play.enemies[1]!.level, play.hero.hp]).toEqual([1, 1000]);
    expect(play.defend(4).enemies).toHaveLength(3);
  });

  it('do not take the place of one that is about to be saved', () => {
    const passives = [passive('split', on('falling', SUMMON, { type: 'heal', percent: 50 }))];
    const enemies = [enemy('crab', { passives: ['split'] }, { hp: 100 })];
    const play = fight({ pack: { passives, enemies }, foes: ['crab', 'dummy', 'dummy'] });
    expect(play.attack(1).enemyHp).toEqual([50, 1000, 1000]);
  });

  it('must be beaten, but give no reward', () => {
    const play = run({ pack }).go('reef').explore().defend().attack(1);
    expect(play.view.battle).toBeDefined();
    expect(play.finish().told('battleEnded')[0]!.spoils).toMatchObject({
      baseExp: 10,
      baseGold: 20,
    });
    expect(play.view.codex['t:wolf']).toBeNull();
  });

  it('do not come for the hero', () => {
    expect(cast([SUMMON]).enemies).toHaveLength(1);
  });
});

describe('their numbers', () => {
  it('are overridden only at their own level, and under the rule set named', () => {
    expect(fight({ foes: ['crab'] }).enemy.maxHp).toBe(100);
    expect(fight({ fights: [[{ enemy: 'crab', level: 2 }]] }).enemy.maxHp).toBe(1100);
    expect(fight({ foes: ['crab'], rules: { id: 'other' } }).enemy.maxHp).toBe(1000);
  });

  it('follow their type and their group', () => {
    const groups = [1, 0.5].map((share) => ({ hp: share, attack: share, reward: share }));
    const pack = { enemies: [enemy('shark', { type: 'boss' })] };
    expect(fight({ pack, foes: ['shark', 'crab'], rules: { enemy: { groups } } }).enemyHp).toEqual([
      2500, 50,
    ]);
  });

  it.each([
    ['easy', 80, 8],
    ['hard', 130, 13],
    ['nightmare', 160, 16],
  ])('follow the difficulty %s, overrides too', (difficulty, maxHp, attack) => {
    expect(fight({ foes: ['crab'], difficulty }).enemy).toMatchObject({ maxHp, attack, speed: 40 });
  });
});

it.each([
  ['hero', ['t:tide'], []],
  ['enemies', [], ['t:tide']],
  ['everyone', ['t:tide'], ['t:tide']],
] as const)("a realm's twist for %s holds in its battles only", (heldBy, heros, enemys) => {
  const pack = {
    passives: [passive('tide')],
    realms: [realm('ocean', { twists: [{ passive: 'tide', heldBy }] })],
  };
  const play = fight({ pack, hero: { level: 4 }, fights: [['crab'], ['wolf']] });
  expect([play.hero.passives, play.enemy.passives]).toEqual([heros, enemys]);
  expect([play.attack().hero.passives, play.enemy.passives]).toEqual([[], []]);
});
