import type { Chapter } from '../../chapter.ts';

export const places: Chapter = {
  areas: [
    {
      id: 'hundred-herb-wild',
      name: { en: 'Hundred-Herb Wild', zh: '百草荒原' },
      description: {
        en: 'The grass is taller than the hills, and some of it bites.',
        zh: '草比山高，有几种还咬人。',
      },
      icon: '🌿',
      level: 71,
      enemies: ['dangkang', 'bifang', 'nine-tailed-fox'],
      scene: { sky: ['#1f2408', '#6b6018'], ground: '#22300f', horizon: 'hills', motes: 'leaves' },
      props: ['🌿', '🍄', '🦴', '🌳'],
    },
    {
      id: 'changyang-mountain',
      name: { en: 'Changyang Mountain', zh: '常羊山' },
      description: {
        en: 'A head is buried here. The rest is still looking for it.',
        zh: '山里埋着一颗头，剩下的部分还在找它。',
      },
      icon: '⛰️',
      level: 74,
      enemies: ['bifang', 'nine-tailed-fox', 'ba-serpent'],
      lair: 'xingtian',
      scene: { sky: ['#2e0a0a', '#8a3416'], ground: '#33200f' },
      props: ['🪓', '🪨', '🦴', '🔥'],
    },
    {
      id: 'buzhou-stump',
      name: { en: 'Buzhou Stump', zh: '不周残峰' },
      description: {
        en: 'What is left of the pillar of the sky. It drips.',
        zh: '天柱剩下的半截，上头还在滴水。',
      },
      icon: '🏔️',
      level: 77,
      enemies: ['ba-serpent', 'kui-the-thunderer', 'qiongqi', 'taotie'],
      lair: 'gonggong',
      weathers: { rain: 3, heavyRain: 2, storm: 2, cloudy: 3 },
      scene: {
        sky: ['#1c0f16', '#5a3a34'],
        ground: '#16261f',
        accent: '#7fe0d0',
        horizon: 'ruins',
      },
      props: ['🌊', '🪨', '🐢', '🌈'],
    },
  ],
  dungeons: [
    {
      id: 'nuwas-kiln',
      name: { en: 'Nüwa’s Kiln', zh: '女娲石窑' },
      description: {
        en: 'The sky’s patches were fired here. Things have moved in for the warmth.',
        zh: '补天石就是在这儿炼的。窑还暖着，住进了不少东西。',
      },
      icon: '🏺',
      level: 74,
      rooms: [['nine-tailed-fox'], ['dangkang', 'bifang'], ['ba-serpent'], ['taotie']],
      rewards: [{ type: 'stones', percent: 52 }, { type: 'gold', times: 1 }, { type: 'equipment' }],
    },
  ],
};
