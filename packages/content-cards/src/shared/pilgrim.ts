import { block, damage, draw, gain } from '@game/battle-engine/authoring';
import { exhaustIt, family, graded, grow, growing, pick, scry, when } from './design.ts';

/** What anyone learns on the mountain. */
export const pilgrim = family({ color: '#d8cfe8' }, [
  {
    id: 'sounding_staff',
    name: { en: 'Sounding Staff', zh: '探路杖' },
    icon: '🦯',
    art: 'hiking',
    type: 'attack',
    rarity: 'common',
    ...graded((up) => ({ cost: 1, effects: [damage(up(11, 14)), scry(up(2, 3))] })),
  },
  {
    id: 'wayside_rest',
    name: { en: 'Wayside Rest', zh: '歇脚' },
    icon: '🪑',
    art: 'park-bench',
    type: 'skill',
    rarity: 'common',
    ...graded((up) => ({ cost: 1, effects: [block(up(5, 8)), gain('stamina', 1)] })),
  },
  {
    id: 'add_a_stone',
    name: { en: 'Add a Stone', zh: '添一块石' },
    icon: '🪨',
    art: 'stone-tower',
    type: 'skill',
    rarity: 'common',
    ...graded((up) => ({ cost: 1, effects: [block(growing(up(7, 9))), grow(up(3, 4))] })),
  },
  {
    id: 'switchback',
    name: { en: 'Switchback', zh: '之字路' },
    icon: '↩️',
    art: 'mountain-road',
    type: 'skill',
    rarity: 'common',
    ...graded((up) => ({
      cost: 0,
      effects: [pick({}, { type: 'moveCard', to: 'draw' }, block(up(6, 9)))],
    })),
  },
  {
    id: 'give_alms',
    name: { en: 'Give Alms', zh: '布施' },
    icon: '🪙',
    art: 'two-coins',
    type: 'skill',
    rarity: 'uncommon',
    ...graded((up) => ({
      cost: 0,
      effects: [
        when({ value: 'gold', atLeast: 6 }, [{ type: 'gold', amount: -6 }, block(up(10, 14))]),
      ],
    })),
  },
  {
    id: 'the_long_stair',
    name: { en: 'The Long Stair', zh: '长阶' },
    icon: '🪜',
    art: '3d-stairs',
    type: 'attack',
    rarity: 'uncommon',
    ...graded((up) => ({
      cost: 1,
      effects: [damage({ value: 'turn', times: up(2, 3), plus: 4 })],
    })),
  },
  {
    id: 'travel_light',
    name: { en: 'Travel Light', zh: '轻装' },
    icon: '🎒',
    art: 'two-feathers',
    type: 'skill',
    rarity: 'uncommon',
    ...graded((up) => ({
      cost: up(1, 0),
      exhaust: true,
      effects: [pick({ from: 'draw', top: 5, count: 2, upTo: true }, exhaustIt), draw(1)],
    })),
  },
  {
    id: 'early_start',
    name: { en: 'Early Start', zh: '起早' },
    icon: '🌄',
    art: 'sunrise',
    type: 'skill',
    rarity: 'uncommon',
    ...graded((up) => ({
      cost: 0,
      innate: up(false, true),
      exhaust: true,
      effects: [
        {
          type: 'choose',
          options: [
            { label: { en: 'Press on', zh: '赶路' }, effects: [draw(2)] },
            { label: { en: 'Eat first', zh: '先吃饱' }, effects: [gain('stamina', up(1, 2))] },
          ],
        },
      ],
    })),
  },
  {
    id: 'distant_bell',
    name: { en: 'Distant Bell', zh: '远钟' },
    icon: '🔔',
    art: 'ringing-alarm',
    type: 'power',
    rarity: 'rare',
    ...graded((up) => ({ cost: 1, effects: [gain('tolling', up(20, 27))] })),
  },
  {
    id: 'valley_echo',
    name: { en: 'Valley Echo', zh: '空谷回音' },
    icon: '🗻',
    art: 'valley',
    type: 'power',
    rarity: 'rare',
    ...graded((up) => ({ cost: up(1, 0), effects: [gain('reverberation', 1)] })),
  },
]);
