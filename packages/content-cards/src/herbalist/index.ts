import type { CardData, CharacterData, RelicData, StatusData } from '@game/battle-engine/authoring';

export const characters: readonly CharacterData[] = [
  {
    id: 'herbalist',
    name: { en: 'Herbalist', zh: '采药人' },
    icon: '🌿',
    art: 'herbs-bundle',
    color: '#8fd694',
    maxHp: 70,
    gold: 99,
    deck: [...Array<string>(5).fill('strike'), ...Array<string>(5).fill('defend')],
  },
];
export const cards: readonly CardData[] = [];
export const statuses: readonly StatusData[] = [];
export const relics: readonly RelicData[] = [];
