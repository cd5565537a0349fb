import type { Chapter } from '../../chapter.ts';

export const places: Chapter = {
  areas: [
    {
      id: 'maps-end',
      name: { en: 'Map’s End', zh: '舆图尽头' },
      description: {
        en: 'The ground carries on for a while, in pencil.',
        zh: '再往前，地面就只剩草稿了。',
      },
      icon: '🗺️',
      level: 61,
      enemies: ['early-echo', 'unstoppable-spear', 'unpierceable-shield'],
      scene: { sky: ['#06282b', '#2a7066'], horizon: 'dunes' },
      props: ['📐', '🧭', '🚧', '✏️'],
    },
    {
      id: 'sophists-fair',
      name: { en: 'Sophists’ Fair', zh: '诡辩集' },
      description: {
        en: 'Everything on sale here is impossible, and guaranteed.',
        zh: '这里卖的东西样样不可能，样样包退换。',
      },
      icon: '⚖️',
      level: 64,
      enemies: ['unstoppable-spear', 'unpierceable-shield', 'horse-that-is-not'],
      lair: 'yesterdays-you',
      scene: { sky: ['#0c2630', '#74366c'], ground: '#1b2d38' },
      props: ['🏮', '🎭', '🥚', '🐓', '⚖️'],
    },
    {
      id: 'foregone-court',
      name: { en: 'Foregone Court', zh: '定数司' },
      description: {
        en: 'The verdicts were filed before the stairs were built.',
        zh: '台阶还没修好，判词就已经归档了。',
      },
      icon: '🏛️',
      level: 67,
      enemies: ['horse-that-is-not', 'endless-stick', 'one-sided-serpent', 'dreaming-butterfly'],
      lair: 'registrar-of-fates',
      scene: { sky: ['#04171c', '#1d5058'], accent: '#ff7a8a', horizon: 'peaks' },
      props: ['📚', '🖋️', '⏳', '🗄️'],
    },
  ],
  dungeons: [
    {
      id: 'ever-rising-stair',
      name: { en: 'Ever-Rising Stair', zh: '无尽回梯' },
      description: {
        en: 'Four flights, all going up, ending where they began.',
        zh: '四段楼梯段段向上，走完正好回到原处。',
      },
      icon: '🪜',
      level: 64,
      rooms: [
        ['unstoppable-spear'],
        ['early-echo', 'unpierceable-shield'],
        ['horse-that-is-not'],
        ['dreaming-butterfly'],
      ],
      rewards: [{ type: 'stones', percent: 52 }, { type: 'gold', times: 1 }, { type: 'equipment' }],
    },
  ],
};
