import type { Chapter } from '../../chapter.ts';

export const places: Chapter = {
  areas: [
    {
      id: 'mirrorwater',
      name: { en: 'Mirrorwater', zh: '止水' },
      description: {
        en: 'A lake with no banks, reflecting a sky that is not there.',
        zh: '无岸的湖，映着一片并不存在的天。',
      },
      icon: '🪷',
      level: 81,
      enemies: ['stray-thought', 'moon-in-the-water', 'flower-in-the-mirror'],
      scene: { sky: ['#10151d', '#3d5566'], ground: '#16222c', motes: 'bubbles' },
      props: ['🪷', '🌕', '🫧'],
    },
    {
      id: 'forgetting-shore',
      name: { en: 'Forgetting Shore', zh: '忘川岸' },
      description: {
        en: 'You have the feeling you have been here before. Everyone has.',
        zh: '你总觉得来过这儿。人人都来过。',
      },
      icon: '🌫️',
      level: 84,
      enemies: ['moon-in-the-water', 'flower-in-the-mirror', 'bottomless-bowl'],
      lair: 'granny-meng',
      weathers: { fog: 4, cloudy: 2, rain: 2 },
      scene: { sky: ['#16121a', '#5c4a58'], accent: '#ff9c9c', horizon: 'reef' },
      props: ['🥀', '🏮', '🥣', '🌉'],
    },
    {
      id: 'nowhere-at-all',
      name: { en: 'Nowhere at All', zh: '无何有之乡' },
      description: {
        en: 'There is nothing here, for miles in no direction.',
        zh: '这里什么都没有，而且一望无际。',
      },
      icon: '⭕',
      level: 87,
      enemies: ['bottomless-bowl', 'unstruck-bell', 'vacant-robe', 'mind-monkey'],
      lair: 'last-attachment',
      scene: { sky: ['#050507', '#2c2e36'], ground: '#0c0d11', accent: '#ffffff' },
      props: ['⭕', '🔔', '🕯️'],
    },
  ],
  dungeons: [
    {
      id: 'gateless-gate',
      name: { en: 'Gateless Gate', zh: '无门关' },
      description: {
        en: 'There is no way in. Once you accept that, mind the step.',
        zh: '此关无门可入。想通了，就当心门槛。',
      },
      icon: '⛩️',
      level: 84,
      rooms: [
        ['moon-in-the-water'],
        ['stray-thought', 'flower-in-the-mirror'],
        ['bottomless-bowl'],
        ['mind-monkey'],
      ],
      rewards: [{ type: 'stones', percent: 35 }, { type: 'gold', times: 1 }, { type: 'equipment' }],
    },
  ],
};
