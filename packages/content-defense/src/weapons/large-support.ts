import type { WeaponData } from '@game/realtime-defense/authoring';

/** Pieces of several cells that never fire. */
export const largeSupportWeapons: readonly WeaponData[] = [
  {
    id: 'group_chat',
    name: { en: 'Group Chat', zh: '小群' },
    icon: '👯',
    art: './art/group-chat.svg',
    description: {
      en: 'Say it in here first, and we will all back you up.',
      zh: '先发到群里，大家帮你顶。',
    },
    class: 'ranged',
    rarity: 'uncommon',
    price: 34,
    shape: ['#o#'],
    auras: [
      { area: 'contents', boost: 'damagePercent', add: 120 },
      { area: 'contents', boost: 'attackSpeed', add: 25 },
    ],
  },
  {
    id: 'crossover',
    name: { en: 'Crossover', zh: '梦幻联动' },
    icon: '🔀',
    art: './art/crossover.svg',
    description: {
      en: 'Every fandom is here, and all of them are upset.',
      zh: '各家粉丝都来了，各家都不高兴。',
    },
    class: 'magic',
    tags: ['heavy', 'precise', 'storm', 'wired'],
    rarity: 'rare',
    price: 44,
    shape: ['##'],
    auras: [{ area: 'adjacent', boost: 'damagePercent', add: 22 }],
  },
];
