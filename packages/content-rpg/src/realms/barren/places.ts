import type { Chapter } from '../../chapter.ts';

export const places: Chapter = {
  areas: [
    {
      id: 'glass-flats',
      name: { en: 'Glass Flats', zh: '琉璃滩' },
      description: {
        en: 'A lake once, then sand, and now a mirror for a sun that never looks away.',
        zh: '先是湖，后是沙，如今成了镜子，太阳照个没完。',
      },
      icon: '🔆',
      level: 21,
      enemies: ['tumbleweed-wanderer', 'glass-scorpion'],
      scene: { sky: ['#3f3050', '#8c5528'], ground: '#573d22', accent: '#ffe6a8' },
      props: ['🌵', '💎', '🦴', '🪨'],
    },
    {
      id: 'road-of-bells',
      name: { en: 'Road of Bells', zh: '驼铃古道' },
      description: {
        en: 'You cannot lose your way. Just follow the ribs.',
        zh: '这条路不会走丢，顺着白骨走就是。',
      },
      icon: '🐫',
      level: 24,
      enemies: ['patient-vulture', 'mirage-peddler'],
      lair: 'caravan-swallower',
      scene: { sky: ['#54221e', '#93451c'], ground: '#4a2812', accent: '#ffb060' },
      props: ['🐫', '🔔', '💀', '⛺'],
    },
    {
      id: 'city-of-unpaid-rain',
      name: { en: 'City of Unpaid Rain', zh: '欠雨城' },
      description: {
        en: 'Its people left their jars out on the roofs, and the jars are still waiting.',
        zh: '满城的水缸都摆在屋顶上，等到今天。',
      },
      icon: '🏛️',
      level: 27,
      enemies: ['mirage-peddler', 'clay-sentry', 'withered-ascetic', 'red-scarf-raider'],
      lair: 'hanba-the-drought',
      weathers: { scorching: 5, clear: 3, cloudy: 1 },
      scene: {
        sky: ['#2c1420', '#6e2a1c'],
        ground: '#351c16',
        accent: '#ff8f66',
        horizon: 'ruins',
        motes: 'embers',
      },
      props: ['🏺', '🏛️', '🗿', '🪦'],
    },
  ],
  dungeons: [
    {
      id: 'thousand-step-well',
      name: { en: 'Thousand-step Well', zh: '千阶枯井' },
      description: {
        en: 'Each generation dug a little deeper. They struck everything but water.',
        zh: '一代人往下挖一截，什么都挖着了，就是没有水。',
      },
      icon: '🕳️',
      level: 24,
      rooms: [
        ['glass-scorpion'],
        ['tumbleweed-wanderer', 'patient-vulture'],
        ['clay-sentry'],
        ['red-scarf-raider'],
      ],
      rewards: [{ type: 'stones', percent: 52 }, { type: 'gold', times: 1 }, { type: 'equipment' }],
    },
  ],
};
