import type { CharacterData } from '@game/battle-engine/authoring';

export const characters: readonly CharacterData[] = [
  {
    id: 'fireworker',
    name: { en: 'Fireworker', zh: '烟火匠' },
    description: {
      en: 'A singed lad in goggles and a violet coat, with a bamboo rack of rockets on his back. He means to wake the mountain.',
      zh: '一个戴护目镜、穿紫袄、眉毛燎焦的少年，背着一竹架烟火，要把整座山吵醒。',
    },
    icon: '🎆',
    art: './art/fireworker.svg',
    color: '#d9a2ff',
    deck: [
      ...Array<string>(3).fill('strike'),
      ...Array<string>(3).fill('defend'),
      ...['bottle_rocket', 'bottle_rocket', 'smoke_pot', 'smoke_pot', 'sparkler', 'same_again'],
    ],
    relics: ['bamboo_rack'],
    maxHp: 67,
    gold: 99,
  },
];
