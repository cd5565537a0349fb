import { apply, block, draw, type RelicData } from '@game/battle-engine/authoring';
import { addCard } from '../shared/design.ts';

export const relics: readonly RelicData[] = [
  {
    id: 'wicker_pack',
    name: { en: 'Wicker Pack', zh: '竹背篓' },
    icon: '🧺',
    art: 'light-backpack',
    color: '#e3c56f',
    rarity: 'starter',
    character: 'herbalist',
    hooks: [{ on: 'turnEnd', effects: [block({ value: 'cards' })] }],
  },
  {
    id: 'brass_mortar',
    name: { en: 'Brass Mortar', zh: '铜药臼' },
    icon: '🥣',
    art: 'pestle-mortar',
    color: '#d9b45a',
    rarity: 'uncommon',
    character: 'herbalist',
    hooks: [
      {
        on: 'cardDiscarded',
        effects: [{ type: 'once', per: 'turn', effects: [addCard('toadstool', 2)] }],
      },
    ],
  },
  {
    id: 'seasoned_teapot',
    name: { en: 'Seasoned Teapot', zh: '养熟的紫砂壶' },
    icon: '🫖',
    art: 'coffee-pot',
    color: '#c98a6b',
    rarity: 'rare',
    character: 'herbalist',
    hooks: [
      {
        on: 'turnStart',
        when: { value: 'cards', atLeast: 2 },
        effects: [draw(1), apply('poison', 2, 'allOpponents')],
      },
    ],
  },
];
