import { describe, expect, it } from 'vitest';
import type { Effect, ItemData, Value } from '../src/authoring/index.ts';
import type { DrillOptions } from '../src/index.ts';
import { at, drill, gun, item, on, run, troll, wave } from './stage.ts';

const holding = (more: Partial<ItemData>, options: Partial<DrillOptions> = {}) =>
  drill({ pack: { items: [item('it', more)] }, ...options });
const PAY = { type: 'gold', amount: 1 } as const;

describe('modifiers', () => {
  it('add first and then multiply, for each copy, without rounding', () => {
    const modifiers = [
      { of: 'armor', multiply: 1.5 },
      { of: 'armor', add: 0.5 },
    ] as const;
    const { armor } = holding({ modifiers }, { items: ['it', 'it'], stats: { armor: 2 } }).view
      .build.stats;
    expect([armor.base, armor.steps.map(({ result }) => result)]).toEqual([2, [2.5, 3, 4.5, 6.75]]);
  });

  it('follow the bay as it changes', () => {
    const modifiers = [
      { of: 'damagePercent', add: 100, when: { value: 'pieces', atMost: 1 } },
    ] as const;
    const play = holding({ modifiers }, { bay: [at(0, 0), at(1, 0)] });
    expect([play.piece(0).damage, play.move(1, { bench: 0 }).piece(0).damage]).toEqual([10, 20]);
  });

  it('do not feed one another when they read stats', () => {
    const modifiers = [
      { of: 'armor', add: { value: 'stat', stat: 'luck' } },
      { of: 'luck', add: { value: 'stat', stat: 'armor' } },
    ] as const;
    const play = holding({ modifiers }, { stats: { armor: 1, luck: 10 }, bay: [at(0, 0)] });
    const { armor, luck } = play.move(0, { bench: 0 }).view.build.stats;
    expect([armor.total, luck.total]).toEqual([11, 11]);
  });

  it('leave at least 1 maximum HP, and HP within it', () => {
    expect(holding({ modifiers: [{ of: 'maxHp', add: -500 }] }).view.hp).toBe(1);
  });
});

describe('triggers', () => {
  it.each([
    ['waveStart', 1],
    ['waveEnd', 1],
    ['pulse', 2],
    ['enemyKilled', 2],
    ['critHit', 4],
    ['damageTaken', 3],
    ['levelUp', 1],
    ['merged', 1],
    ['rerolled', 2],
  ])('%s fires once for each time that it happens', (trigger, times) => {
    const enemies = [troll('prey', { hp: 60, speed: 10, xp: 5 }), troll('dart', { speed: 1e6 })];
    const spawns = [
      { enemy: 'prey', count: 2 },
      { enemy: 'dart', count: 3, from: 7.5 },
    ];
    const play = run({
      pack: {
        enemies,
        waves: [wave(1, { seconds: 11, spawns })],
        weapons: [gun('gun', { critChance: 100 })],
      },
      hero: {
        bay: [at(0, 0), at(0, 1)],
        hooks: [on(trigger, { type: 'stat', stat: 'luck', amount: 1 })],
      },
      field: { lanes: 1 },
    });
    play.move(0, { row: 0, col: 1 }).act({ type: 'reroll' }, { type: 'reroll' }).fight();
    expect(play.view.build.stats.luck.total).toBe(times);
  });

  it('run hooks by priority, and only if their condition holds', () => {
    const hooks = [
      on('pulse', { type: 'gold', amount: { value: 'gold', times: 10 } }),
      { ...on('pulse', PAY), priority: 1 },
      { ...on('pulse', PAY), when: { value: 'hpPercent', atMost: 50 } },
    ] as const;
    expect(holding({ hooks }).wait(5).view.gold).toBe(11);
  });

  it('tell the size of a crit, of a kill and of a blow to the line', () => {
    const amountOn = (trigger: string) =>
      holding(
        { hooks: [on(trigger, { type: 'gold', amount: { value: 'amount' } })] },
        {
          stats: { critChance: 100, armor: 100 },
          bay: [at(0, 0)],
          enemies: [
            { row: 0, x: 50, hp: 12 },
            { row: 1, x: 0, hp: 1, damage: 8 },
          ],
        },
      ).wait(1).view.gold;
    expect(['critHit', 'enemyKilled', 'damageTaken'].map(amountOn)).toEqual([15, 12, 4]);
  });
});

describe('effects', () => {
  const atStart = (effect: Effect, options: Partial<DrillOptions> = {}) =>
    holding({ hooks: [on('waveStart', effect)] }, { stats: { hp: 40, luck: 7 }, ...options });
  const walker = { enemies: [{ row: 0, x: 500, hp: 9, speed: 60 }] };

  it('heal up to the maximum, and loseHp never takes the last point', () => {
    const hp = (type: 'heal' | 'loseHp') =>
      [5, 500].map((amount) => atStart({ type, amount }).view.hp);
    expect([...hp('heal'), ...hp('loseHp')]).toEqual([45, 100, 35, 1]);
  });

  it('give XP, and take gold no lower than 0', () => {
    const hooks = [on('waveStart', { type: 'xp', amount: 4 }, { type: 'gold', amount: -5000 })];
    expect(run({ hero: { hooks } }).fight().view).toMatchObject({ xp: 4, gold: 0 });
  });

  it('change a stat for the wave or for good, and new maximum HP comes filled', () => {
    const more = { type: 'stat', stat: 'maxHp', amount: 10 } as const;
    const play = run({ hero: { hooks: [on('waveStart', more, { ...more, until: 'waveEnd' })] } });
    expect([play.act({ type: 'startWave' }).view.hp, play.wait(2).view.hp]).toEqual([120, 110]);
  });

  it('slow and push enemies', () => {
    expect(
      atStart({ type: 'slow', percent: 50, seconds: 1, target: 'all' }, walker).wait(2).enemy.x,
    ).toBe(410);
    expect(
      atStart({ type: 'push', pixels: 100, target: 'all' }, walker).wait(1).enemy.x,
    ).toBeCloseTo(540);
  });

  it('recharge every piece', () => {
    const play = atStart({ type: 'recharge', percent: 75 }, { bay: [at(0, 0)] });
    expect([play.ticks(14).told('fired').length, play.ticks(1).told('fired').length]).toEqual([
      0, 1,
    ]);
  });

  it('happen by chance', () => {
    const hooks = Array(400).fill(on('waveStart', { type: 'chance', percent: 25, effects: [PAY] }));
    expect(Math.abs(holding({ hooks }).view.gold - 100)).toBeLessThan(25);
  });

  it.each([
    ['target', [1]],
    ['nearby', [1, 3]],
    ['lane', [1, 2]],
    ['front', [4]],
    ['all', [1, 2, 3, 4]],
  ] as const)('deal damage to %s', (target, ids) => {
    const spots = [
      [0, 90],
      [0, 600],
      [1, 100],
      [4, 30],
      [0, 990],
    ] as const;
    const play = holding(
      { hooks: [on('critHit', { type: 'damage', amount: 1, target })] },
      {
        stats: { critChance: 100 },
        bay: [at(0, 0)],
        enemies: spots.map(([row, x]) => ({ row, x, hp: 99 })),
      },
    );
    expect(play.wait(1).struck.slice(1)).toEqual(ids);
  });

  it('set off no hooks with their own kills', () => {
    const play = holding(
      { hooks: [on('enemyKilled', PAY, { type: 'damage', amount: 99, target: 'all' })] },
      { bay: [at(0, 0)], enemies: [0, 1, 2].map((row) => ({ row, x: 50, hp: 5 })) },
    );
    expect(play.wait(1).view).toMatchObject({ kills: 3, gold: 1 });
  });

  it.each<[Value, number]>([
    [{ value: 'pieces' }, 2],
    [{ value: 'pieces', class: 'magic' }, 0],
    [{ value: 'emptyCells' }, 13],
    [{ value: 'stat', stat: 'luck' }, 7],
    [{ value: 'wave' }, 1],
    [{ value: 'level' }, 1],
    [{ value: 'hpPercent' }, 40],
  ])('read %j, scaled and rounded down', (value, read) => {
    const amount = { ...value, times: 2.5, plus: 3 };
    const { gold } = atStart({ type: 'gold', amount }, { bay: [at(0, 0), at(1, 0)] }).view;
    expect(gold).toBe(Math.floor(read * 2.5 + 3));
  });
});
