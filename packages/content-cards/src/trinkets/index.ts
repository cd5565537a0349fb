import type { PotionData, StatusData } from '@game/battle-engine/authoring';

export { relics } from './relics.ts';
export const potions: readonly PotionData[] = [
  {
    id: 'spring_water',
    name: { en: 'Spring Water', zh: '山泉' },
    icon: '💧',
    art: 'water-flask',
    anywhere: true,
    effects: [{ type: 'heal', amount: 12 }],
  },
];
export const statuses: readonly StatusData[] = [];
