import type { Chapter } from '../../chapter.ts';

export const places: Chapter = {
  areas: [
    {
      id: 'magpie-landing',
      name: { en: 'Magpie Landing', zh: '鹊栖滩' },
      description: {
        en: 'Half a bridge, and a great many birds not building the other half.',
        zh: '桥只搭了一半，满滩的喜鹊都在忙着不搭另一半。',
      },
      icon: '🐦',
      level: 51,
      enemies: ['mutinous-magpie', 'skyfall-carp', 'loom-spider'],
      scene: { sky: ['#0b1247', '#35499e'], horizon: 'reef' },
      props: ['🪶', '🌉', '⭐', '🪺'],
    },
    {
      id: 'oxherd-ford',
      name: { en: 'Oxherd Ford', zh: '牵牛渡' },
      description: {
        en: 'The hoofprints here have filled with stars.',
        zh: '这里的牛蹄印里，积满了星星。',
      },
      icon: '🐂',
      level: 54,
      enemies: ['skyfall-carp', 'loom-spider', 'nebula-nurse'],
      lair: 'cowherds-ox',
      scene: { sky: ['#161048', '#5a3a94'], ground: '#221c52', horizon: 'hills' },
      props: ['🌾', '🛶', '🌟', '🧺'],
    },
    {
      id: 'hairpin-bend',
      name: { en: 'Hairpin Bend', zh: '金簪湾' },
      description: {
        en: 'The river turns sharply here, and is still being cut.',
        zh: '天河在此急转，河道至今还在被越划越深。',
      },
      icon: '📍',
      level: 57,
      enemies: ['nebula-nurse', 'feuding-twins', 'unseen-eel', 'dipper-warden'],
      lair: 'hairpin-dragon',
      scene: { sky: ['#080826', '#64407a'], accent: '#ffd477', horizon: 'crystals' },
      props: ['🌀', '☄️', '💫', '🪡'],
    },
  ],
  dungeons: [
    {
      id: 'idle-loom',
      name: { en: 'Idle Loom', zh: '停梭织坊' },
      description: {
        en: 'A loom as wide as the sky, with tomorrow’s clouds half finished on it.',
        zh: '织机与天同宽，明天的云还只织了一半。',
      },
      icon: '🧵',
      level: 54,
      rooms: [
        ['loom-spider'],
        ['mutinous-magpie', 'skyfall-carp'],
        ['nebula-nurse'],
        ['dipper-warden'],
      ],
      rewards: [{ type: 'stones', percent: 52 }, { type: 'gold', times: 1 }, { type: 'equipment' }],
    },
  ],
};
