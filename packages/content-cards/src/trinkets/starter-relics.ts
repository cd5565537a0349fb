import { heal, type RelicData } from '@game/battle-engine/authoring';

export const starterRelics: readonly RelicData[] = [
  {
    id: 'burning_blood',
    name: { en: 'Burning Blood', zh: '燃烧之血' },
    description: { en: 'It has never once let a wound get cold.', zh: '它从不让伤口凉下来。' },
    icon: '🔥',
    art: 'burning-passion',
    color: '#ff6b4a',
    rarity: 'starter',
    hooks: [{ on: 'battleEnd', effects: [heal(6)] }],
  },
];
