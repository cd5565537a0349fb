import { plainText } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import type { CombinationData } from '../src/authoring/index.ts';
import { describeCombination, pairingsOf, runEngine } from '../src/index.ts';
import { at, contentOf, drill, gun, hashOf, support, throughText, type Body } from './stage.ts';

type Gains = CombinationData['between'][number]['gains'];

function packOf(gains: Gains, back: Gains = {}): Body {
  const between = [
    { tag: 'wet', gains },
    { class: 'magic', gains: back },
  ] as const;
  return {
    weapons: [
      gun('gun', { tags: ['wet'], speed: 400 }),
      gun('wand', { class: 'magic' }),
      support('orb', { class: 'magic' }),
    ],
    tags: { wet: 'Wet' },
    combinations: [{ id: 'steam', name: 'Steam', between }],
  };
}

describe('a combination', () => {
  const pack = packOf({ damagePercent: 50 }, { range: 100 });

  it('gives each side its gains while they touch, once however many partners it has', () => {
    const play = drill({ pack, bay: [at(1, 0), at(0, 0, 'wand', 3), at(2, 0, 'wand')] });
    expect(play.piece(0).bonuses).toEqual([
      { from: 1, boost: 'damagePercent', add: 50, combination: 't:steam' },
    ]);
    expect([play.piece(1).range, play.piece(2).range]).toEqual([1100, 1100]);
    expect(play.move(0, { row: 1, col: 1 }).view.build.pieces.flatMap((p) => p.bonuses)).toEqual(
      [],
    );
  });

  const lent = (gains: Gains) =>
    drill({
      pack: packOf(gains),
      bay: [at(0, 0), at(1, 0, 'orb')],
      enemies: [100, 150, 200].map((x) => ({ row: 0, x, hp: 100 })),
    }).wait(1.5);

  it('can make a straight shot pierce', () => {
    expect(lent({ hits: 1 }).enemyHp).toEqual([90, 90, 100]);
  });

  it('can lend a burn and a slow, which shots keep through a save', () => {
    const play = lent({ burnPercent: 50, slowPercent: 30 }).ticks(35);
    expect(play.game.serialize()).toMatchObject({
      field: { enemies: { burn: [5, 0, 0], slowPercent: [30, 0, 0] }, loadouts: [{ extras: {} }] },
    });
    const restored = runEngine(play.content).restore(throughText(play.game.serialize()));
    restored.apply({ type: 'advance', ticks: 60 });
    expect(hashOf(restored)).toBe(hashOf(play.wait(1).game));
  });

  it('is told from both sides, and from that of a piece that only gives', () => {
    const { combinations, weapons } = contentOf(pack);
    const lines = describeCombination(combinations.get('t:steam'), 'en');
    expect(lines.map(({ text }) => plainText(text))).toEqual([
      'Wet ammo next to Magic: +50% Damage.',
      'Magic ammo next to Wet: +100 Range.',
    ]);
    expect(pairingsOf(weapons.get('t:orb'), 'en').map(({ line }) => plainText(line.text))).toEqual([
      'Wet next to it: +50% Damage',
    ]);
  });

  it('is noted if no weapon can take one of its sides', () => {
    const { packs } = contentOf({ ...pack, weapons: [gun('gun', { tags: ['wet'] })] });
    expect(packs[0]?.ineffective).toMatchObject([{ message: 'No weapon is of this kind.' }]);
  });
});

it('a synergy can count the neighbours of other classes', () => {
  const synergies = [{ area: 'adjacent', per: 'otherClass', boost: 'pellets', add: 1 }] as const;
  const pack = { weapons: [gun('gun', { synergies }), gun('wand', { class: 'magic' })] };
  const bay = [at(1, 0), at(0, 0, 'wand'), at(2, 0, 'wand'), at(1, 1)];
  expect(drill({ pack, bay }).piece(0).pellets).toBe(3);
});
