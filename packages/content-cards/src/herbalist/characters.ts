import type { CharacterData } from '@game/battle-engine/authoring';

export const characters: readonly CharacterData[] = [
  {
    id: 'herbalist',
    name: { en: 'Herbalist', zh: '采药人' },
    description: {
      en: 'She climbs for a flower that grows only under the bell, and lets everything steep.',
      zh: '她为一朵只开在钟下的花而上山，凡事都等得起火候。',
    },
    icon: '🌿',
    art: './art/herbalist.svg',
    color: '#8fd694',
    deck: [
      ...Array<string>(5).fill('strike'),
      ...Array<string>(4).fill('defend'),
      ...['scalding_tea', 'poultice', 'nettle'],
    ],
    relics: ['wicker_pack'],
    maxHp: 66,
    gold: 99,
  },
];
