import { describe, expect, it } from 'vitest';
import type { Area, Spot } from '../src/index.ts';
import { at, drill, gun, run, support } from './stage.ts';

const weapons = [gun('gun'), gun('axe', { class: 'melee' })];

describe('a move', () => {
  it('starts from five rows, three columns and a bench', () => {
    expect(run().view.build).toMatchObject({ rows: 5, columns: 3, bench: 5 });
  });

  it('swaps two different pieces, with the bench too', () => {
    const play = drill({ pack: { weapons }, bay: [at(0, 0), at(1, 1, 'axe')] });
    play.move(0, { bench: 2 }).move(0, { row: 1, col: 1 });
    expect([play.piece(0).spot, play.piece(1).spot]).toEqual([{ row: 1, col: 1 }, { bench: 2 }]);
  });

  it.each([1, 2, 3])('merges two equal pieces of tier %i into one of the next', (tier) => {
    const play = drill({
      pack: { rules: { tierDamage: [1, 2, 3, 4] } },
      bay: [at(0, 0, 'gun', tier), at(2, 1, 'gun', tier)],
    });
    expect(play.move(0, { row: 2, col: 1 }).view.build.pieces).toMatchObject([
      { tier: tier + 1, damage: 10 * (tier + 1), spot: { row: 2, col: 1 } },
    ]);
  });

  it.each([
    [1, 2],
    [4, 4],
  ])('only swaps tiers %i and %i', (first, second) => {
    const play = drill({ bay: [at(0, 0, 'gun', first), at(0, 1, 'gun', second)] });
    const { pieces } = play.move(0, { row: 0, col: 1 }).view.build;
    expect(pieces.map(({ uid }) => uid)).toEqual([1, 0]);
  });

  it('leaves a merged piece the cooldown of the one that stood there', () => {
    const play = drill({ bay: [at(0, 0), at(0, 1)] });
    play.move(0, { bench: 0 }).ticks(30).move(0, { row: 0, col: 1 });
    expect(play.game.frame().chargeOf(play.told('merged')[0]!.piece)).toBeCloseTo(0.5);
  });

  it.each([
    { row: 0, col: 0 },
    { row: 0, col: 3 },
    { row: 5, col: 0 },
    { row: -1, col: 0 },
    { row: 0.5, col: 0 },
    { bench: 5 },
    {},
    null,
  ])('to %j does not happen at all', (to) => {
    const play = drill({ bay: [at(0, 0)] });
    expect(play.refusal({ type: 'move', piece: 0, to: to as Spot })).toBe('noSuchSpot');
  });
});

const AREAS: [Area, string[]][] = [
  ['adjacent', ['1,2', '2,1', '2,3', '3,2']],
  ['diagonal', ['1,1', '1,3', '3,1', '3,3']],
  ['row', ['2,0', '2,1', '2,3', '2,4']],
  ['column', ['0,2', '1,2', '3,2', '4,2']],
  ['left', ['2,1']],
  ['right', ['2,3']],
];
const AROUND = Array.from({ length: 25 }, (_, n) => at(Math.floor(n / 5), n % 5)).toSpliced(12, 1);

describe('placement', () => {
  it('gives nothing unless a piece says so', () => {
    const { pieces } = drill({ bay: AROUND }).view.build;
    expect(new Set(pieces.map(({ dps }) => dps))).toEqual(new Set([10]));
  });

  it.each(AREAS)('lets an aura reach its %s area and no more', (area, cells) => {
    const flag = support('flag', { auras: [{ area, boost: 'damagePercent', add: 50 }] });
    const play = drill({
      pack: { weapons: [gun('gun'), flag] },
      bay: [...AROUND, at(2, 2, 'flag')],
    });
    const boosted = play.view.build.pieces.filter(({ damage }) => damage === 15);
    expect(boosted.map(({ spot }) => Object.values(spot).join())).toEqual(cells);
  });

  it.each(AREAS)('lets a synergy count its %s area and no more', (area, cells) => {
    const fan = gun('fan', { synergies: [{ area, per: 'any', boost: 'damagePercent', add: 50 }] });
    const play = drill({ pack: { weapons: [gun('gun'), fan] }, bay: [at(2, 2, 'fan'), at(0, 4)] });
    const counted = AROUND.filter(({ row, col }) => {
      play.move(1, { bench: 0 }).move(1, { row, col });
      return play.piece(0).damage === 15;
    });
    expect(counted.map(({ row, col }) => `${row},${col}`)).toEqual(cells);
  });

  it.each([
    ['any', 3],
    ['same', 1],
    ['ranged', 2],
    ['magic', 0],
    ['empty', 1],
  ] as const)('counts cells that hold %s', (per, count) => {
    const fan = gun('fan', { synergies: [{ area: 'column', per, boost: 'pellets', add: 1 }] });
    const bay = [at(0, 0, 'fan'), at(1, 0, 'fan'), at(2, 0), at(3, 0, 'axe')];
    expect(drill({ pack: { weapons: [...weapons, fan] }, bay }).piece(0).pellets).toBe(1 + count);
  });

  it.each([
    ['attackSpeed', { cooldown: 0.5 }],
    ['critChance', { critChance: 100 }],
    ['critDamage', { critDamage: 101.5 }],
    ['lifeSteal', { lifeSteal: 100 }],
    ['range', { range: 1100 }],
    ['pellets', { pellets: 100 }],
    ['knockback', { knockback: 100 }],
    ['splash', { splash: 100 }],
  ] as const)('boosts %s for the named class, and not from the bench', (boost, boosted) => {
    const flag = support('flag', { auras: [{ area: 'row', boost, add: 100, only: 'ranged' }] });
    const bay = [at(0, 0), at(0, 1, 'axe'), at(0, 2, 'flag')];
    const play = drill({ pack: { weapons: [...weapons, flag] }, bay });
    expect(play.piece(0)).toMatchObject(boosted);
    expect(play.piece(1)).not.toMatchObject(boosted);
    expect(play.move(2, { bench: 0 }).piece(0)).not.toMatchObject(boosted);
  });

  it('grows a gain with the tier but not a drawback, and a support piece never fires', () => {
    const auras = [50, -20].map((add) => ({ area: 'row', boost: 'damagePercent', add }) as const);
    const play = drill({
      pack: {
        weapons: [gun('gun'), support('flag', { auras })],
        rules: { tierPlacement: [1, 2, 3, 4] },
      },
      bay: [at(0, 0), at(0, 1, 'flag', 3)],
      enemies: [{ row: 0, x: 50, hp: 99 }],
    }).wait(1);
    expect([play.hits, play.told('fired').length]).toEqual([[23], 1]);
  });
});
