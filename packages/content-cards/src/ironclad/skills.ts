import { block, energy, gain, loseHp, type Effect } from '@game/battle-engine/authoring';
import { family, when } from '../shared/design.ts';

// A card that came to cost nothing and drew could be played for ever.
const rework: Effect = {
  type: 'chooseCards',
  effects: [
    { type: 'upgradeCard' },
    when({ value: 'cardCost', atLeast: 2 }, [{ type: 'changeCost', by: -1 }]),
  ],
};

function burnFor(amount: number): Effect {
  return {
    type: 'chooseCards',
    count: 2,
    upTo: true,
    effects: [{ type: 'moveCard', to: 'exhaust' }, block(amount)],
  };
}

function overheat(ash: number): Effect[] {
  return [energy(2), gain('strength', 2), { type: 'addCard', card: 'ash', to: 'draw', count: ash }];
}

export const skills = family({ character: 'ironclad', color: '#e8a15a' }, [
  {
    id: 'dig_in',
    name: { en: 'Dig In', zh: '固守' },
    icon: '🧱',
    art: 'stone-wall',
    type: 'skill',
    rarity: 'common',
    cost: 1,
    effects: [block({ value: 'cards', times: 2, plus: 3 })],
    upgrade: { effects: [block({ value: 'cards', times: 2, plus: 6 })] },
  },
  {
    id: 'cauterize',
    name: { en: 'Cauterize', zh: '烙伤' },
    icon: '🩸',
    art: 'stitched-wound',
    type: 'skill',
    rarity: 'common',
    cost: 0,
    effects: [loseHp(1), block(6)],
    upgrade: { effects: [loseHp(1), block(8)] },
  },
  {
    id: 'spiked_plate',
    name: { en: 'Spiked Plate', zh: '刺甲' },
    icon: '🌵',
    art: 'spiked-armor',
    type: 'skill',
    rarity: 'uncommon',
    cost: 1,
    effects: [block(5), gain('barbs', 3)],
    upgrade: { effects: [block(7), gain('barbs', 4)] },
  },
  {
    id: 'field_forge',
    name: { en: 'Field Forge', zh: '阵前锻打' },
    icon: '⚒️',
    art: 'anvil-impact',
    type: 'skill',
    rarity: 'uncommon',
    cost: 1,
    exhaust: true,
    effects: [rework, block(6)],
    upgrade: { effects: [rework, block(9)] },
  },
  {
    id: 'stoke',
    name: { en: 'Stoke', zh: '添柴' },
    icon: '🪵',
    art: 'burning-book',
    type: 'skill',
    rarity: 'uncommon',
    cost: 0,
    effects: [burnFor(5)],
    upgrade: { effects: [burnFor(7)] },
  },
  {
    id: 'overheat',
    name: { en: 'Overheat', zh: '过热' },
    icon: '🥵',
    art: 'bellows',
    type: 'skill',
    rarity: 'rare',
    cost: 0,
    exhaust: true,
    effects: overheat(2),
    upgrade: { effects: overheat(1) },
  },
  {
    id: 'cinder_heart',
    name: { en: 'Cinder Heart', zh: '余烬之心' },
    icon: '❤️‍🔥',
    art: 'heartburn',
    type: 'power',
    rarity: 'rare',
    cost: 1,
    effects: [gain('cinders', 4)],
    upgrade: { effects: [gain('cinders', 6)] },
  },
]);
