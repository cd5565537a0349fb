import { describe, expect, it } from 'vitest';
import type { Ability, EnemyData } from '../src/authoring/index.ts';
import type { DrillOptions } from '../src/index.ts';
import { at, drill, run, troll, wave } from './stage.ts';

function meet(enemy: Partial<EnemyData>, { enemies = [], ...rest }: Partial<DrillOptions> = {}) {
  const pack = { enemies: [troll('it', enemy), troll('imp')] };
  return drill({ pack, enemies: [{ id: 'it', row: 2, x: 300 }, ...enemies], ...rest });
}

const armed = { bay: [at(2, 0)] };

describe('the line', () => {
  it('takes the damage of an ordinary enemy once, through armor, and it is gone', () => {
    const play = meet({ speed: 60 }, { stats: { armor: 25 } }).ticks(299);
    expect(play.view.hp).toBe(100);
    expect(play.wait(9).view).toMatchObject({ hp: 92, kills: 0 });
    expect(play.enemies).toEqual([]);
  });

  it('loses what the frame foretold, with the wave and armor counted in', () => {
    const waves = [wave(1, { seconds: 60, damage: 3, spawns: [{ enemy: 'it', count: 1 }] })];
    const pack = { enemies: [troll('it', { speed: 600 })], waves };
    const play = run({ pack, hero: { modifiers: [{ of: 'armor', add: 25 }] } });
    expect(play.act({ type: 'startWave' }).game.frame().harmOf(10)).toBe(24);
    expect(play.wait(55).told('lineHit')).toMatchObject([{ damage: 24 }]);
  });

  it.each(['elite', 'boss'] as const)(
    'throws back an enemy of rank %s, which comes again',
    (rank) => {
      const play = meet({ rank, speed: 60 }).wait(5);
      expect([play.view.hp, play.enemy.x]).toEqual([90, 720]);
      expect(play.wait(12).view.hp).toBe(80);
    },
  );

  it('falls once at 0 HP, and regeneration in the same tick is too late', () => {
    const twin = { id: 'it', row: 0, x: 300 };
    const play = meet({ speed: 60, damage: 500 }, { stats: { hpRegen: 9 }, enemies: [twin] });
    expect(play.wait(9).view).toMatchObject({ outcome: 'defeat', hp: 0, tick: 300 });
    expect(play.told('lineFell')).toHaveLength(1);
    expect([play.game.actions(), play.refusal({ type: 'advance', ticks: 1 })]).toEqual([
      [],
      'runOver',
    ]);
  });

  it('regenerates in one step every 5 seconds', () => {
    const play = drill({ stats: { hp: 50, hpRegen: 2.5 } });
    expect([299, 1, 299, 1].map((ticks) => play.ticks(ticks).view.hp)).toEqual([
      50, 52.5, 52.5, 55,
    ]);
  });
});

describe('an enemy', () => {
  it('takes hits through its armor', () => {
    expect(meet({ armor: 100 }, armed).wait(1.5).enemyHp).toEqual([95]);
  });

  it('stands still at stopsAt', () => {
    expect(meet({ speed: 70, stopsAt: 200 }).wait(20).enemy.x).toBe(200);
  });

  it('turns back at fleesAt and escapes, having done no harm', () => {
    const play = meet({ speed: 600, fleesAt: 100 }).wait(3);
    expect([play.enemies, play.told('escaped').length, play.view.hp]).toEqual([[], 1, 100]);
  });

  it('splits when it is killed, over its lane and those beside it', () => {
    const { enemies } = meet({ hp: 10, splits: { enemy: 'imp', count: 3 } }, armed).wait(1.5);
    expect(enemies.map(({ lane }) => lane).sort()).toEqual([1, 2, 3]);
  });

  it('changes speed and abilities below a share of its HP, even past two phases at once', () => {
    const phases = [
      { belowPercent: 90, speed: 1 },
      { belowPercent: 85, speed: 60, abilities: [{ type: 'hop', every: 2.5 }] },
    ] as const;
    const play = meet({ phases }, armed).wait(1.5);
    expect(play.enemy).toMatchObject({ hp: 90, phase: 0, x: 300 });
    expect(play.wait(1).told('phaseChanged')).toMatchObject([{ phase: 1 }, { phase: 2 }]);
    expect(play.told('ability')).toHaveLength(1);
    expect(play.enemy.x - play.ticks(10).enemy.x).toBe(10);
  });
});

describe('an ability', () => {
  const able = (ability: Ability, enemy = {}, options: Partial<DrillOptions> = {}) =>
    meet({ abilities: [ability], ...enemy }, options);
  const company = [350, 800].map((x) => ({ row: 2, x, hp: 100, speed: 60 }));

  it('shoot: bolts fly to the line, and hit it through armor', () => {
    const play = able(
      { type: 'shoot', every: 2, damage: 8, count: 3 },
      {},
      { stats: { armor: 100 } },
    );
    expect([play.wait(2).game.frame().bolts.count, play.view.hp]).toEqual([3, 100]);
    expect(play.wait(1.5).view.hp).toBe(88);
  });

  it('charge: speeds up itself and those in its radius, for a time', () => {
    const charge = { type: 'charge', every: 1, multiply: 3, seconds: 0.5, radius: 100 } as const;
    const { enemies } = able(charge, { speed: 60 }, { enemies: company }).wait(1.75);
    const near = expect.closeTo(185, -1);
    expect(enemies.map(({ x }) => x)).toEqual([135, near, 695]);
  });

  it('hop: goes to a neighbouring lane, and never off the field', () => {
    const play = able({ type: 'hop', every: 1 });
    const lanes = Array.from({ length: 60 }, () => play.wait(1).enemy.lane);
    expect(new Set(lanes)).toEqual(new Set([0, 1, 2, 3, 4]));
    expect(lanes.filter((lane, index) => Math.abs(lane - (lanes[index - 1] ?? 2)) !== 1)).toEqual(
      [],
    );
  });

  it('blink: jumps ahead, but not to within 60 px of the line', () => {
    const play = able({ type: 'blink', every: 1, pixels: 200 });
    expect([1, 1, 1].map((seconds) => play.wait(seconds).enemy.x)).toEqual([100, 60, 60]);
  });

  it('summon: brings in others', () => {
    const { enemies } = able({ type: 'summon', every: 1, enemy: 'imp', count: 2 }).wait(2);
    expect(enemies.filter(({ definition }) => definition.id === 't:imp')).toHaveLength(4);
  });

  it('heal: restores a share of full HP, and no more than was lost', () => {
    const healed = (percent: number) =>
      able({ type: 'heal', every: 1.5, percent }, {}, armed).wait(1.5);
    expect([healed(4).enemy.hp, healed(50).enemy.hp]).toEqual([94, 100]);
  });

  it('guard: takes less damage for a time', () => {
    const play = able({ type: 'guard', every: 1.75, percent: 50, seconds: 0.5 }, {}, armed);
    expect(play.wait(3.25).hits).toEqual([10, 5, 10]);
  });

  it('jam: holds up the row of its own lane alone', () => {
    const play = able({ type: 'jam', every: 2.5, seconds: 2 }, {}, { bay: [at(2, 0), at(0, 0)] });
    const lanes = play
      .wait(4.5)
      .told('fired')
      .map(({ lane }) => lane);
    expect(lanes).toEqual([0, 2, 0, 2, 0, 0]);
  });

  it('steal: takes gold, down to 0', () => {
    const thief = troll('thief', { speed: 100, abilities: [{ type: 'steal', every: 1, gold: 4 }] });
    const waves = [wave(1, { seconds: 9, spawns: [{ enemy: 'thief', count: 1 }] })];
    const play = run({ pack: { enemies: [thief], waves }, hero: { gold: 6 } }).act({
      type: 'startWave',
    });
    expect([play.wait(1).view.gold, play.wait(1).view.gold]).toEqual([2, 0]);
  });

  it('is not used from beyond the field, nor by the dead', () => {
    const shoot = { type: 'shoot', every: 2, damage: 1 } as const;
    const far = { id: 'it', row: 0, x: 950 };
    expect(
      able(shoot, { hp: 10 }, { ...armed, enemies: [far] })
        .wait(5)
        .told('ability'),
    ).toEqual([]);
  });
});
