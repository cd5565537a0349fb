import { describe, expect, it } from 'vitest';
import type { EnemyData, WeaponData } from '../src/authoring/index.ts';
import { at, drill, gun, item, on, run, troll, wave, type Body } from './stage.ts';

const START = { type: 'startWave' } as const;

function bossFight(boss: Partial<EnemyData>, weapon: Partial<WeaponData> = {}, rules = {}) {
  const pack: Body = {
    rules,
    weapons: [gun('gun', { damage: 1, ...weapon })],
    enemies: [troll('boss', { rank: 'boss', hp: 1e6, speed: 20, ...boss })],
    waves: [wave(1, { seconds: 10, spawns: [{ enemy: 'boss', count: 1 }] })],
  };
  return run({ pack, hero: { bay: [at(0, 0)] }, field: { lanes: 1 } }).act(START);
}

describe('a boss that outlives the overtime takes the line', () => {
  it.each<[string, Partial<EnemyData>, Partial<WeaponData>?]>([
    ['frozen', {}, { slow: { percent: 100, seconds: 2 } }],
    ['knocked back', {}, { knockback: 500 }],
    ['harmless', { damage: 0 }],
    ['crawling', { speed: 0.001 }],
    ['halting itself', { abilities: [{ type: 'charge', every: 1, multiply: 0, seconds: 2 }] }],
    ['splitting into itself', { hp: 1, splits: { enemy: 'boss', count: 1 }, damage: 0 }],
  ])('%s', (_name, boss, weapon) => {
    const play = bossFight(boss, weapon);
    for (let minute = 0; minute < 5; minute++) play.wait(60);
    expect(play.view).toMatchObject({ phase: 'wave', overtimeLeft: 10 });
    expect(play.wait(60).view).toMatchObject({ outcome: 'defeat', tick: 310 * 60 });
    expect(play.told('lineFell')).toHaveLength(1);
  });

  it('but not one that dies in its last tick', () => {
    const play = bossFight({ hp: 12 }, { speed: 1e6 }, { overtime: 2 });
    expect(play.wait(9).view.overtimeLeft).toBeUndefined();
    expect(play.wait(60).view).toMatchObject({ phase: 'won', overtimeLeft: undefined });
  });
});

describe('growth meets a limit', () => {
  const summon = { type: 'summon', enemy: 'blob', count: 100, every: 0.1 } as const;
  const blobs = [{ row: 0, x: 100, id: 'blob' }];

  it('summons, which go on once there is room', () => {
    const enemies = [troll('blob', { radius: 1, abilities: [summon] })];
    const hooks = [on('pulse', { type: 'damage', amount: 100, target: 'front' })];
    const play = drill({ pack: { enemies, items: [item('it', { hooks })] }, enemies: blobs });
    expect(play.wait(1).enemies).toHaveLength(1001);
    expect([play.wait(9.5).view.kills, play.enemies.length]).toEqual([2, 1000]);
  });

  it('splits', () => {
    const enemies = [troll('blob', { hp: 1, splits: { enemy: 'blob', count: 10_000 } })];
    const play = drill({ pack: { enemies }, enemies: blobs, bay: [at(0, 0)] });
    expect(play.wait(1.5).enemies).toHaveLength(1000);
  });

  it("summons never crowd out a wave's own enemies", () => {
    const enemies = [troll('blob', { abilities: [summon], radius: 1, speed: 60 }), troll('late')];
    const spawns = [
      { enemy: 'blob', count: 1 },
      { enemy: 'late', count: 1, from: 3 },
    ];
    const play = run({ pack: { enemies, waves: [wave(1, { seconds: 9, spawns })] } }).act(START);
    expect(play.wait(4).enemies.at(-1)!.definition.id).toBe('t:late');
  });

  it('area abilities, which past it reach only their user', () => {
    const abilities = [{ type: 'guard', every: 1, percent: 50, seconds: 9, radius: 1 }] as const;
    const pack = { enemies: [troll('guard', { abilities }), troll('ward')] };
    const enemies = Array.from({ length: 2000 }, (_, n) => ({
      id: n % 2 ? 'ward' : 'guard',
      row: 0,
      x: 10 + 5 * (n >> 1),
    }));
    const play = drill({ pack, enemies, field: { length: 9000 } }).wait(1);
    expect(play.enemies.filter(({ guardTicks }) => guardTicks > 0)).toHaveLength(1000 + 50);
  });

  it('levels, also when each one gives more XP', () => {
    const xp = { type: 'xp', amount: 1e12 } as const;
    const hooks = [on('waveStart', xp), on('levelUp', xp)];
    const bonuses = [{ id: 'luck', name: 'Luck', stat: 'luck', amount: 1 }] as const;
    const play = run({ hero: { hooks }, pack: { bonuses } }).act(START).levelUp();
    expect(play.view).toMatchObject({ phase: 'wave', level: 100, xp: play.view.xpNeeded });
    expect(play.told('bonusPicked')).toHaveLength(99);
  });

  it('crits that set off hooks', () => {
    const items = [item('it', { hooks: [on('critHit', { type: 'gold', amount: 1 })] })];
    const play = drill({
      pack: { items, weapons: [gun('gun', { pellets: 100 })] },
      stats: { critChance: 100, attackSpeed: 1e6 },
      bay: [at(0, 0)],
      enemies: [{ row: 0, x: 50, hp: 1e12 }],
    });
    expect(play.ticks(2).view.gold).toBe(2000);
  });
});
