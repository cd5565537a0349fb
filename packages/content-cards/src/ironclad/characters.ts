import type { CharacterData } from '@game/battle-engine/authoring';

export const characters: readonly CharacterData[] = [
  {
    id: 'ironclad',
    name: { en: 'Ironclad', zh: '铁甲战士' },
    description: {
      en: 'A smith who wore the forge home, and never cooled.',
      zh: '一位把熔炉穿在身上的铁匠，至今未曾冷却。',
    },
    icon: '🛡️',
    art: './art/ironclad.svg',
    color: '#e8a15a',
    deck: [
      ...Array<string>(4).fill('strike'),
      ...Array<string>(4).fill('defend'),
      ...['bash', 'pommel_strike', 'shrug_it_off', 'inflame', 'clothesline'],
    ],
    relics: ['burning_blood'],
    gold: 99,
  },
];
