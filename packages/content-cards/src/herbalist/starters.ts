import { apply, block, damage, draw } from '@game/battle-engine/authoring';
import { family, graded, grow, growing } from '../shared/design.ts';

/** Her own starting cards, and the cuttings that other cards add to the hand. */
export const starters = family({ character: 'herbalist', color: '#8fd694' }, [
  {
    id: 'scalding_tea',
    name: { en: 'Scalding Tea', zh: '滚茶' },
    icon: '🍵',
    art: 'hot-spices',
    type: 'attack',
    rarity: 'starter',
    ...graded((up) => ({
      cost: 1,
      retain: true,
      effects: [damage(growing(up(8, 11)))],
      whenHeld: [grow(up(3, 4))],
    })),
  },
  {
    id: 'poultice',
    name: { en: 'Poultice', zh: '敷药' },
    icon: '🩹',
    art: 'bandage-roll',
    type: 'skill',
    rarity: 'starter',
    ...graded((up) => ({
      cost: 1,
      retain: true,
      effects: [block(growing(up(6, 9)))],
      whenHeld: [grow(up(2, 3))],
    })),
  },
  {
    id: 'nettle',
    name: { en: 'Nettle', zh: '荨麻' },
    icon: '🌿',
    art: 'vine-leaf',
    type: 'skill',
    rarity: 'starter',
    ...graded((up) => ({ cost: 1, effects: [apply('poison', up(3, 5)), apply('weak', 1)] })),
  },
  {
    id: 'thistle',
    name: { en: 'Thistle', zh: '蓟刺' },
    icon: '🌾',
    art: 'dandelion-flower',
    type: 'attack',
    rarity: 'special',
    ...graded((up) => ({
      cost: 0,
      retain: true,
      exhaust: true,
      effects: [damage(growing(up(4, 6)))],
      whenHeld: [grow(1)],
    })),
  },
  {
    id: 'mint_leaf',
    name: { en: 'Mint Leaf', zh: '薄荷叶' },
    icon: '🍃',
    art: 'monstera-leaf',
    type: 'skill',
    rarity: 'special',
    ...graded((up) => ({
      cost: 0,
      retain: true,
      exhaust: true,
      effects: [block(up(2, 4))],
      whenDiscarded: [draw(1)],
    })),
  },
  {
    id: 'toadstool',
    name: { en: 'Toadstool', zh: '毒蕈' },
    icon: '🍄',
    art: 'spotted-mushroom',
    type: 'skill',
    rarity: 'special',
    ...graded((up) => ({
      cost: 0,
      ethereal: true,
      exhaust: true,
      effects: [apply('poison', up(2, 3))],
    })),
  },
]);
