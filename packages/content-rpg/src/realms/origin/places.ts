import type { Chapter } from '../../chapter.ts';

export const places: Chapter = {
  areas: [
    {
      id: 'firstling-shallows',
      name: { en: 'Firstling Shallows', zh: '万物初滩' },
      description: {
        en: 'One of everything washes up here, still wet.',
        zh: '万物各有一件被冲上这片滩，都还没干透。',
      },
      icon: '🌱',
      level: 91,
      enemies: ['first-spark', 'first-drop', 'first-breath'],
      scene: { sky: ['#24082e', '#8a2f52'], horizon: 'reef', motes: 'bubbles' },
      props: ['💧', '🔥', '🌱', '🐚'],
    },
    {
      id: 'world-egg-hollow',
      name: { en: 'World-Egg Hollow', zh: '鸡子之中' },
      description: {
        en: 'Warm, dim and round. The snoring comes from everywhere.',
        zh: '温暖，昏暗，浑圆。鼾声从四面八方传来。',
      },
      icon: '🥚',
      level: 94,
      enemies: ['first-drop', 'first-breath', 'swelling-soil'],
      lair: 'sleeping-pangu',
      scene: { sky: ['#2b1405', '#85560f'], ground: '#3a2010', horizon: 'dunes' },
      props: ['🥚', '🪓', '💤', '✨'],
    },
    {
      id: 'middlemost',
      name: { en: 'Middlemost', zh: '中央之地' },
      description: {
        en: 'Every direction starts here, and none has left yet.',
        zh: '所有的方向都从这里出发，眼下还一个都没动身。',
      },
      icon: '🌀',
      level: 97,
      enemies: ['swelling-soil', 'yin-minnow', 'yang-minnow', 'torch-dragon'],
      lair: 'chaos',
      scene: { sky: ['#12021c', '#6e1470'], ground: '#1a0622', accent: '#8ffff0', horizon: 'none' },
      props: ['🌀', '☯️', '🌈', '🫖'],
    },
  ],
  dungeons: [
    {
      id: 'hall-of-first-drafts',
      name: { en: 'Hall of First Drafts', zh: '造化草稿堂' },
      description: {
        en: 'Everything that was tried before the world was settled on.',
        zh: '天地定稿之前，试过的东西全堆在这儿。',
      },
      icon: '📝',
      level: 94,
      rooms: [['first-breath'], ['first-spark', 'first-drop'], ['swelling-soil'], ['torch-dragon']],
      rewards: [{ type: 'stones', percent: 52 }, { type: 'gold', times: 1 }, { type: 'equipment' }],
    },
  ],
};
