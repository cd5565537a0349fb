import type { ItemData } from '@game/rpg-engine/authoring';

export const potions: readonly ItemData[] = [
  {
    id: 'healing-potion',
    name: { en: 'Healing Potion', zh: '回血丹' },
    icon: '🍷',
    level: 1,
    effects: [{ type: 'heal', percent: 20 }],
  },
  {
    id: 'spirit-tea',
    name: { en: 'Spirit Tea', zh: '灵茶' },
    icon: '🍵',
    level: 2,
    effects: [{ type: 'mp', percent: 60 }],
  },
  {
    id: 'bitter-herb',
    name: { en: 'Bitter Herb', zh: '苦叶草' },
    icon: '🌱',
    level: 3,
    price: 0.7,
    effects: [{ type: 'cleanse' }, { type: 'heal', percent: 10 }],
  },
  {
    id: 'thunder-pearl',
    name: { en: 'Thunder Pearl', zh: '霹雳珠' },
    icon: '💣',
    level: 11,
    price: 1.5,
    effects: [{ type: 'damage', ratio: 1.6, pierce: 50, target: 'foes' }],
  },
  {
    id: 'tiger-wine',
    name: { en: 'Tiger Wine', zh: '虎骨酒' },
    icon: '🍶',
    level: 21,
    price: 1.5,
    effects: [
      { type: 'status', status: 'might', rounds: 6 },
      { type: 'status', status: 'focus', rounds: 3 },
    ],
  },
  {
    id: 'immortal-peach',
    name: { en: 'Immortal Peach', zh: '蟠桃' },
    icon: '🍑',
    price: 4,
    effects: [
      { type: 'heal', percent: 50 },
      { type: 'mp', percent: 50 },
    ],
  },
];
