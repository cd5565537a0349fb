import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { damageAfterArmor, loadScenarios, realCooldown, weaponDamage } from '../src/index.ts';
import { at, contentOf, drill, gun, live } from './stage.ts';

const WALL = { row: 0, x: 50, hp: 1e6 };

describe('the formulas', () => {
  it('keep each bracket of a hit at 0 or more, and the hit at 1 or more', () => {
    expect([weaponDamage(10, 2.5, 50), weaponDamage(5, -50, -500)]).toEqual([18.75, 1]);
  });

  it('count attack speed no lower than -90', () => {
    expect(realCooldown(3, 200)).toBe(1);
    expect(realCooldown(1, -5000)).toBeCloseTo(10);
  });

  it('halve a hit at 100 armor, and add half at -100', () => {
    expect([100, 0, -100].map((armor) => damageAfterArmor(10, armor))).toEqual([5, 10, 15]);
  });
});

describe('a cooldown', () => {
  it('is full at the start, and the piece fires the moment it ends, with no target', () => {
    const play = drill({ bay: [at(3, 2)] }).ticks(59);
    expect(play.told('fired')).toEqual([]);
    expect(play.ticks(1).told('fired')).toEqual([{ type: 'fired', piece: 0, lane: 3 }]);
  });

  it('gives exactly the firings that fit in the time, at any attack speed', () => {
    const hundredths = [1, 76, 101, 120, 137, 174];
    const weapons = hundredths.map((n) => gun(`g${n}`, { cooldown: n / 100, range: 60 }));
    const content = contentOf({ weapons });
    const speeds = fc.oneof(fc.integer({ min: -120, max: 400 }), fc.constantFrom(0, 100, 5000));
    const cases = [
      fc.constantFrom(...hundredths),
      speeds,
      fc.integer({ min: 0, max: 60 }),
    ] as const;
    fc.assert(
      fc.property(...cases, (n, attackSpeed, seconds) => {
        const scenario = { stats: { attackSpeed }, bay: [at(0, 0, `g${n}`)], seconds };
        expect(loadScenarios(content, scenario)[0]!.run().shots).toBe(
          Math.floor((seconds * (100 + Math.max(-90, attackSpeed))) / n),
        );
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  it('lets a very fast piece fire several times in a tick', () => {
    const play = drill({ stats: { attackSpeed: 17_900 }, bay: [at(0, 0)] }).ticks(1);
    expect(play.game.frame().shots.count).toBe(3);
  });

  it('fires pieces that are ready together from left to right, all from the line', () => {
    const play = drill({ bay: [at(0, 2), at(0, 0), at(0, 1)] }).wait(1);
    expect(play.told('fired').map(({ piece }) => piece)).toEqual([1, 2, 0]);
    expect(live(play.game.frame().shots).map(({ prevX }) => prevX)).toEqual([0, 0, 0]);
  });

  it('goes with a piece that is moved during a wave', () => {
    const play = drill({ bay: [at(0, 0)] }).ticks(45);
    expect(play.move(0, { row: 4, col: 1 }).game.frame().chargeOf(0)).toBeCloseTo(0.75);
    expect(play.ticks(15).told('fired')).toMatchObject([{ lane: 4 }]);
  });

  it('stands still on the bench', () => {
    const play = drill({ bay: [at(0, 0)] }).ticks(30);
    expect(play.move(0, { bench: 0 }).wait(5).told('fired')).toEqual([]);
    expect(play.game.frame().chargeOf(0)).toBeCloseTo(0.5);
  });
});

describe('a hit', () => {
  it.each([
    ['melee', 11],
    ['ranged', 12],
    ['magic', 13],
    ['engineering', 14],
  ] as const)('of the %s class takes its own flat bonus, and then the percent', (kind, sum) => {
    const { hits } = drill({
      pack: { weapons: [gun('gun', { class: kind })] },
      stats: { meleeDmg: 1, rangedDmg: 2, elementalDmg: 3, engineering: 4, damagePercent: 25 },
      bay: [at(0, 0)],
      enemies: [WALL],
    }).wait(1);
    expect(hits).toEqual([sum * 1.25]);
  });

  const volley = (stats: object, more = {}) =>
    drill({
      pack: { weapons: [gun('gun', { pellets: 100, ...more })] },
      stats,
      bay: [at(0, 0)],
      enemies: [WALL],
    }).wait(1);

  it('rolls its own crit, at the chance of the player plus that of the piece', () => {
    const { hits } = volley({ critChance: 20 }, { critChance: 30 });
    expect(new Set(hits)).toEqual(new Set([10, 15]));
    expect(Math.abs(hits.filter((hit) => hit === 15).length - 50)).toBeLessThan(15);
  });

  it('is multiplied by critDamage when it crits', () => {
    expect(new Set(volley({ critChance: 100, critDamage: 3 }).hits)).toEqual(new Set([30]));
  });

  it('rolls its own life steal, for 1 HP, up to the maximum', () => {
    expect(Math.abs(volley({ hp: 1, lifeSteal: 50 }).view.hp - 51)).toBeLessThan(15);
    expect(volley({ hp: 1, maxHp: 500 }, { lifeSteal: 100 }).view.hp).toBe(101);
    expect(volley({ hp: 90, lifeSteal: 100 }).view.hp).toBe(100);
  });

  it('is what the view of its piece shows', () => {
    const play = volley({ rangedDmg: 0.5, damagePercent: 33 }, { pellets: 2 });
    const { damage, dps } = play.piece(0);
    expect([play.hits, dps]).toEqual([[damage, damage], 2 * damage]);
  });
});
