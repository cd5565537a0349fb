import { describe, expect, it } from 'vitest';
import type { EnemyData } from '../src/authoring/index.ts';
import { at, gun, item, live, run, troll, wave, type Body, type Wave } from './stage.ts';

const START = { type: 'startWave' } as const;
const STATS = ['armor', 'luck', 'range', 'meleeDmg'] as const;
const bonuses = STATS.map((stat) => ({ id: stat.toLowerCase(), name: stat, stat, amount: 2 }));

/** One lane, and a first wave of 20 seconds that opens with one enemy, which a hit kills. */
function hunt(
  enemy: Partial<EnemyData>,
  pack: Body = {},
  bay = [at(0, 0)],
  more: Partial<Wave> = {},
) {
  const waves = [wave(1, { seconds: 20, spawns: [{ enemy: 'it', count: 1 }], ...more }), wave(2)];
  const enemies = [
    troll('it', { hp: 10, speed: 60, ...enemy }),
    troll('imp', { hp: 10, gold: 50 }),
  ];
  return run({
    pack: { enemies, waves, bonuses, ...pack },
    hero: { bay, gold: 0 },
    field: { lanes: 1 },
  }).act(START);
}

describe('a wave', () => {
  it('sends each group down one lane, within its time and at its strength', () => {
    const spawns = [{ enemy: 'imp', count: 7, group: 3, from: 2, to: 5 }];
    const waves = [wave(1, { seconds: 9, hp: 1.5, spawns })];
    const play = run({ pack: { enemies: [troll('imp')], waves } }).act(START);
    expect([2, 1, 1, 1, 3].map((seconds) => play.wait(seconds).enemies.length)).toEqual([
      0, 3, 6, 7, 7,
    ]);
    expect(new Set(play.enemies.slice(0, 3).map(({ lane }) => lane)).size).toBe(1);
    expect(new Set(play.enemyHp)).toEqual(new Set([150]));
  });

  it('presses the lanes as the shop showed, and sends an elite down the busiest', () => {
    const enemies = [troll('imp'), troll('ogre', { rank: 'elite' })];
    const spawns = [
      { enemy: 'ogre', count: 1 },
      { enemy: 'imp', count: 900 },
    ];
    const play = run({ pack: { enemies, waves: [wave(1, { spawns })] } });
    const { pressure, coming } = play.view;
    const lanes = play
      .act(START)
      .wait(1.5)
      .enemies.map(({ lane }) => lane);
    expect(coming).toEqual([
      { id: 't:ogre', count: 1 },
      { id: 't:imp', count: 900 },
    ]);
    expect(pressure[lanes[0]!]).toBe(3);
    expect(
      pressure.map((_, row) => Math.round(lanes.filter((lane) => lane === row).length / 100)),
    ).toEqual(pressure);
  });

  it('ends on time, clears the field, heals, and starts each cooldown afresh', () => {
    const play = hunt({ hp: 1e6, speed: 600, damage: 70, rank: 'elite' }, {}, [at(0, 0)], {
      seconds: 2.5,
    });
    expect(play.wait(60).view).toMatchObject({ phase: 'shop', wave: 2, hp: 70 });
    expect(play.view.summary).toMatchObject({
      taken: 70,
      dealt: 20,
      pieces: [{ uid: 0, damage: 20 }],
    });
    expect([play.enemies, play.act(START).game.frame().chargeOf(0)]).toEqual([[], 0]);
  });

  it('lasts until its boss dies', () => {
    const play = hunt({ rank: 'boss', hp: 250, speed: 1 }).wait(24);
    expect(play.view).toMatchObject({ phase: 'wave', secondsLeft: 0 });
    expect(play.wait(2).view).toMatchObject({ phase: 'shop', kills: 1 });
  });

  it('ends in defeat against a boss that cannot be killed, as its blows grow', () => {
    const play = hunt({ rank: 'boss', speed: 720, damage: 1 }, {}, []).wait(60).wait(60);
    expect(play.view.outcome).toBe('defeat');
    expect(play.told('lineHit').at(-1)!.damage).toBeGreaterThan(2);
  });
});

describe('rewards', () => {
  it('are gold at once, and XP that drifts to the line', () => {
    const play = hunt({ gold: 3, xp: 4 }).wait(2);
    expect([play.view.gold, play.view.xp, play.game.frame().drops.count]).toEqual([3, 0, 1]);
    expect([play.wait(9).view.xp, play.game.frame().drops.count]).toEqual([4, 0]);
  });

  it('come sooner for pointing at a drop, and only once', () => {
    const play = hunt({ xp: 4 }).wait(2);
    const collect = { type: 'collect', drop: live(play.game.frame().drops)[0]!.id } as const;
    expect(play.act(collect).view.xp).toBe(4);
    expect([play.refusal(collect), play.wait(9).view.xp]).toEqual(['invalidAction', 4]);
  });

  it('are all collected when the wave ends', () => {
    expect(hunt({ xp: 4 }, {}, [at(0, 0)], { seconds: 2 }).wait(2).view.xp).toBe(4);
  });

  it('include gold and XP for harvesting', () => {
    const play = run({ hero: { gold: 0, modifiers: [{ of: 'harvesting', add: 7 }] } }).fight();
    expect(play.view).toMatchObject({ gold: 7, xp: 7 });
  });

  it('are not given for a leak, nor for what splits off', () => {
    expect(hunt({ gold: 3 }, {}, []).wait(20).view).toMatchObject({ gold: 0, xp: 0 });
    const play = hunt({ gold: 3, splits: { enemy: 'imp', count: 2 } }).wait(20);
    expect(play.view).toMatchObject({ kills: 3, gold: 3, xp: 1 });
  });

  it('pause the wave at each level for one of three bonuses', () => {
    const play = hunt({ xp: 27 }).wait(20);
    const { choices, tick } = play.view;
    expect(play.view).toMatchObject({ phase: 'levelUp', fighting: true, level: 3, xp: 1 });
    expect(new Set(choices.map(({ id }) => id)).size).toBe(3);
    expect(play.refusal({ type: 'advance', ticks: 1 })).toBe('wrongPhase');
    expect(play.refusal({ type: 'pickBonus', index: 3 })).toBe('invalidAction');
    const { stats } = play.act({ type: 'pickBonus', index: 1 }).view.build;
    const picked = play.content.bonuses.get(choices[1]!.id).stat;
    expect(STATS.map((stat) => stats[stat].total)).toEqual(
      STATS.map((stat) => (stat === picked ? choices[1]!.amount : 0)),
    );
    expect(play.view.phase).toBe('levelUp');
    expect(play.levelUp().view).toMatchObject({ phase: 'wave', tick });
  });

  it('bring no level once the line has fallen, even in the same tick', () => {
    const pack = {
      enemies: [
        troll('it', { hp: 10, speed: 60, xp: 10 }),
        troll('doom', { hp: 1e6, speed: 1e6, damage: 999 }),
      ],
    };
    const { tick } = hunt({}, { enemies: pack.enemies }).wait(20).view;
    const spawns = [
      { enemy: 'it', count: 1 },
      { enemy: 'doom', count: 1, from: (tick - 1) / 60 },
    ];
    const play = hunt({}, pack, [at(0, 0)], { spawns }).wait(20);
    expect(play.view).toMatchObject({ outcome: 'defeat', tick, level: 1, choices: [] });
  });

  it.each([
    ['keepItem', { gold: 0, build: { items: [{ id: 't:hat', count: 1 }] } }],
    ['sellItem', { gold: 5, build: { items: [] } }],
  ] as const)('include chests, opened after the wave: %s', (type, after) => {
    const pack = { items: [item('hat')], weapons: [gun('gun')], rules: { offers: 1 } };
    const play = hunt({ chest: true, gold: 0 }, pack).wait(20);
    expect([play.refusal(START), play.refusal({ type })]).toEqual(['wrongPhase', 'invalidAction']);
    expect(play.act({ type: 'openChest' }).view.chestItem).toEqual({ id: 't:hat', sellPrice: 5 });
    expect(play.act({ type }).view).toMatchObject({ phase: 'shop', ...after });
  });

  it('fill a chest even when the shop shows every item that is left', () => {
    const play = hunt({ chest: true }, { items: [item('hat')], rules: { offers: 12 } }).wait(20);
    expect(play.view.shop!.offers.map((offer) => offer?.item)).toContain('t:hat');
    expect(play.act({ type: 'openChest' }).view.chestItem?.id).toBe('t:hat');
  });
});
