import { block, damage, gain } from '@game/battle-engine/authoring';
import { ALL, family, graded, own, when, x } from '../shared/design.ts';

/** Block that is kept and turned to damage, and Barbs. */
export const plate = family({ character: 'ironclad', color: '#9db8d6' }, [
  {
    id: 'lapped_plates',
    name: { en: 'Lapped Plates', zh: '叠甲' },
    icon: '🐚',
    art: 'layered-armor',
    type: 'skill',
    rarity: 'common',
    ...graded((up) => ({ cost: 1, effects: [block(up(7, 10)), gain('bracing', up(3, 4))] })),
  },
  {
    id: 'loose_nails',
    name: { en: 'Loose Nails', zh: '撒铁钉' },
    icon: '📌',
    art: 'caltrops',
    type: 'skill',
    rarity: 'common',
    ...graded((up) => ({
      cost: 0,
      effects: [
        gain('barbs', up(2, 4)),
        when({ value: 'block', atLeast: 10 }, [damage(up(4, 5), ALL)]),
      ],
    })),
  },
  {
    id: 'rasp',
    name: { en: 'Rasp', zh: '锉刀' },
    icon: '🪚',
    art: 'hand-saw',
    type: 'attack',
    rarity: 'common',
    ...graded((up) => ({
      cost: 1,
      effects: [gain('barbs', up(1, 2)), damage(own('barbs', 2, up(5, 6)))],
    })),
  },
  {
    id: 'set_your_feet',
    name: { en: 'Set Your Feet', zh: '扎马步' },
    icon: '🥾',
    art: 'leg-armor',
    type: 'skill',
    rarity: 'common',
    ...graded((up) => ({
      cost: 1,
      effects: [
        when(
          { value: 'played', type: 'attack', atMost: 0 },
          [block(up(10, 13)), gain('barbs', 1)],
          [block(up(5, 8))],
        ),
      ],
    })),
  },
  {
    id: 'tongs',
    name: { en: 'Tongs', zh: '火钳' },
    icon: '🦀',
    art: 'pincers',
    type: 'attack',
    rarity: 'common',
    ...graded((up) => ({
      cost: 1,
      effects: [
        damage(up(6, 8)),
        when({ value: 'attacking', of: 'opponent' }, [block(up(5, 7))], [gain('heat', up(2, 3))]),
      ],
    })),
  },
  {
    id: 'shed_the_plate',
    name: { en: 'Shed the Plate', zh: '卸甲' },
    icon: '💣',
    art: 'armor-downgrade',
    type: 'attack',
    rarity: 'uncommon',
    ...graded((up) => ({
      cost: 0,
      retain: true,
      effects: [
        damage({ value: 'block', times: up(2, 3) }, ALL),
        { type: 'loseBlock', target: 'self' },
      ],
    })),
  },
  {
    id: 'weld_shut',
    name: { en: 'Weld Shut', zh: '焊死' },
    icon: '🔒',
    art: 'breastplate',
    type: 'power',
    rarity: 'uncommon',
    ...graded((up) => ({
      cost: 1,
      effects: [gain('bracing', up(8, 12)), block(up(6, 9)), gain('frail', 1)],
    })),
  },
  {
    id: 'rough_casting',
    name: { en: 'Rough Casting', zh: '毛坯' },
    icon: '🦔',
    art: 'spiked-shell',
    type: 'power',
    rarity: 'uncommon',
    ...graded((up) => ({
      cost: 1,
      innate: up(false, true),
      effects: [gain('rough_edges', 1), gain('barbs', up(2, 3))],
    })),
  },
  {
    id: 'take_the_blows',
    name: { en: 'Take the Blows', zh: '千锤百打' },
    icon: '🤕',
    art: 'shield-impact',
    type: 'skill',
    rarity: 'uncommon',
    ...graded((up) => ({ cost: 1, effects: [block(up(5, 8)), gain('forging', 2)] })),
  },
  {
    id: 'living_anvil',
    name: { en: 'Living Anvil', zh: '人砧' },
    icon: '🔔',
    art: 'anvil',
    type: 'power',
    rarity: 'rare',
    ...graded((up) => ({
      cost: 2,
      effects: [block(up(5, 8)), gain('bracing', up(6, 10)), gain('ringing_iron', 1)],
    })),
  },
  {
    id: 'cast_in_iron',
    name: { en: 'Cast in Iron', zh: '铁铸之身' },
    icon: '🗿',
    art: 'metal-plate',
    type: 'skill',
    rarity: 'rare',
    ...graded((up) => ({
      cost: 'X',
      exhaust: true,
      effects: [block(x(up(7, 10))), gain('bracing', x(up(5, 7)))],
    })),
  },
]);
