import type { CardData } from '@game/battle-engine/authoring';

export const cards: readonly CardData[] = [
  {
    id: 'homesickness',
    name: { en: 'Homesickness', zh: '乡愁' },
    icon: '🏚️',
    art: 'wood-cabin',
    type: 'curse',
    rarity: 'special',
    cost: 0,
    unplayable: true,
  },
];
