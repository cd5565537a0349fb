import type { Chapter } from '../../chapter.ts';

export const places: Chapter = {
  areas: [
    {
      id: 'sea-of-craters',
      name: { en: 'Sea of Craters', zh: '环山静海' },
      description: {
        en: 'They call it a sea. You have been to one, and have doubts.',
        zh: '都管这儿叫海。你是海里来的，对此持保留意见。',
      },
      icon: '🌕',
      level: 31,
      enemies: ['stray-moonlet', 'runaway-moon-hare'],
      weathers: { clear: 5, snow: 1, fog: 1 },
      scene: {
        sky: ['#0e1230', '#38406a'],
        ground: '#3a3c4e',
        accent: '#e2e8ff',
        horizon: 'hills',
      },
      props: ['🌑', '🪨', '🌍', '🐾'],
    },
    {
      id: 'frozen-rings',
      name: { en: 'Frozen Rings', zh: '冰环长道' },
      description: {
        en: 'A road of ice a hundred thousand miles long that ends where it began.',
        zh: '十万里冰路，走到头正是起点。',
      },
      icon: '💫',
      level: 34,
      enemies: ['ring-skimmer', 'lodestone-tortoise'],
      lair: 'comet-examiner',
      weathers: { snow: 3, heavySnow: 2, clear: 3 },
      scene: { sky: ['#0f1c48', '#27568a'], ground: '#203858', accent: '#b8f2ff' },
      props: ['🧊', '🪐', '☄️', '💎'],
    },
    {
      id: 'worlds-axle',
      name: { en: "World's Axle", zh: '地轴之巅' },
      description: {
        en: 'Everything turns on this spot. It creaks about once a day.',
        zh: '万物都绕着这里转，如今一天才吱呀一声。',
      },
      icon: '🧭',
      level: 37,
      enemies: ['lodestone-tortoise', 'great-red-tempest', 'moon-biting-hound', 'orrery-warden'],
      lair: 'axle-titan',
      weathers: { storm: 3, clear: 2, cloudy: 2, snow: 1 },
      scene: {
        sky: ['#1e0f3a', '#5a2a6e'],
        ground: '#2a1c3c',
        accent: '#7dffc8',
        horizon: 'peaks',
      },
      props: ['⚙️', '⛓️', '🌀', '🧭'],
    },
  ],
  dungeons: [
    {
      id: 'hollow-moon-mine',
      name: { en: 'Hollow Moon Mine', zh: '空心月矿' },
      description: {
        en: 'The moon wanes because of the digging. The waxing is done with plaster.',
        zh: '月缺是挖的，月圆是拿石灰补的。',
      },
      icon: '⛏️',
      level: 34,
      rooms: [
        ['stray-moonlet'],
        ['runaway-moon-hare', 'ring-skimmer'],
        ['lodestone-tortoise'],
        ['orrery-warden'],
      ],
      rewards: [{ type: 'stones', percent: 52 }, { type: 'gold', times: 1 }, { type: 'equipment' }],
    },
    {
      id: 'interstellar-trial',
      name: { en: 'Interstellar Trial', zh: '星际试炼' },
      description: { en: 'Three questions, all of them armed.', zh: '一共三道题，道道会还手。' },
      icon: '🌠',
      level: 39,
      rooms: [['great-red-tempest'], ['moon-biting-hound'], ['comet-examiner']],
      rewards: [{ type: 'stones', percent: 20 }, { type: 'gold', times: 1 }, { type: 'equipment' }],
    },
  ],
};
