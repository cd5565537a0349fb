import { describe, expect, it } from 'vitest';
import type { WeaponData } from '../src/authoring/index.ts';
import type { DrillOptions } from '../src/index.ts';
import { at, builder, drill, live } from './stage.ts';

/** One structure in row 2, whose builder is then benched. */
function built(weapon: WeaponData, options: Partial<DrillOptions> = {}) {
  return drill({ pack: { weapons: [weapon] }, bay: [at(2, 0, weapon.id)], ...options })
    .wait(1)
    .move(0, { bench: 0 });
}

describe('a turret', () => {
  const turret = builder('turret', { kind: 'turret', seconds: 3, every: 0.5 });

  it('fires down its lane for its time, with the engineering bonus, and is then gone', () => {
    const enemies = [1, 2].map((row) => ({ row, x: 400, hp: 100 }));
    const play = built(turret, { stats: { engineering: 2 }, enemies });
    expect(live(play.game.frame().structures)).toMatchObject([{ y: 200 }]);
    expect(play.wait(9).enemyHp).toEqual([100, 100 - 6 * 12]);
    expect(play.game.frame().structures.count).toBe(0);
  });

  it('hits an enemy between itself and the line', () => {
    expect(built(turret, { enemies: [{ row: 2, x: 1, hp: 100 }] }).wait(0.5).hits).toEqual([10]);
  });

  it('deals in the long run what the view of its builder promises', () => {
    const enemies = [{ row: 2, x: 400, hp: 1e6 }];
    const play = drill({ pack: { weapons: [turret] }, bay: [at(2, 0, 'turret')], enemies }).wait(
      10,
    );
    expect((play.enemy.hp - play.wait(10).enemy.hp) / 10).toBe(play.piece(0).dps);
  });
});

describe('a mine', () => {
  const mine = builder('mine', { kind: 'mine', seconds: 20 }, { range: 300, splash: 150 });
  const walkers = (speed: number, x: number) =>
    [2, 3, 4].map((row) => ({ row, x, hp: 100, speed }));

  it.each([
    [100, 500],
    [60_000, 90_500],
  ])('goes off once under an enemy at %d px a second, in full on those near', (speed, x) => {
    const play = built(mine, { enemies: walkers(speed, x) }).wait(6);
    expect([play.struck, play.hits]).toEqual([
      [1, 2],
      [10, 10],
    ]);
  });

  it('lies within its range, and waits only for its time', () => {
    const play = drill({ pack: { weapons: [mine] }, bay: [at(0, 0, 'mine')] }).wait(50.5);
    const mines = live(play.game.frame().structures);
    expect(mines).toHaveLength(20);
    expect(mines.filter(({ x }) => x < 110 || x > 300)).toEqual([]);
  });
});

describe('a healer', () => {
  const healer = builder('healer', { kind: 'healer', seconds: 4, every: 1 }, { damage: 2 });

  it.each([
    [0, 8],
    [100, 16],
  ])('at %i engineering restores %i HP, by working faster', (engineering, healed) => {
    const play = built(healer, { stats: { hp: 10, engineering, damagePercent: 500 } }).wait(4.5);
    expect(play.told('healed')).toEqual(Array(healed / 2).fill({ type: 'healed', amount: 2 }));
  });
});
