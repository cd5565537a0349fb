import type { Chapter } from '../../chapter.ts';

export const places: Chapter = {
  areas: [
    {
      id: 'coral-nursery',
      name: { en: 'Coral Nursery', zh: '珊瑚浅湾' },
      description: {
        en: 'Warm, bright and full of small things with large opinions.',
        zh: '水暖光足，住的都是个头小、脾气大的主儿。',
      },
      icon: '🪸',
      level: 1,
      enemies: ['small-coral-crab', 'kelp-fiend', 'venom-jellyfish'],
      scene: { sky: ['#0e6488', '#0a4468'], ground: '#1c4a55', accent: '#ff9fb0' },
      props: ['🪸', '🐚', '🐠', '🌿'],
    },
    {
      id: 'graveyard-of-masts',
      name: { en: 'Graveyard of Masts', zh: '断桅冢' },
      description: {
        en: 'A whole treasure fleet lies here, still in formation.',
        zh: '一整支宝船队沉在这里，队形还没乱。',
      },
      icon: '⚓',
      level: 4,
      enemies: ['venom-jellyfish', 'coral-crab', 'deep-sea-crab', 'sea-serpent'],
      lair: 'deep-sea-crab-general',
      weathers: { cloudy: 3, fog: 3, rain: 2, clear: 1 },
      scene: {
        sky: ['#0c4050', '#07262f'],
        ground: '#17302f',
        accent: '#8fe0a8',
        horizon: 'ruins',
      },
      props: ['⚓', '⛵', '🏺', '🦴'],
    },
    {
      id: 'singing-trench',
      name: { en: 'Singing Trench', zh: '鲛歌海渊' },
      description: {
        en: 'No light gets this far down. The song does.',
        zh: '天光到不了的地方，歌声到得了。',
      },
      icon: '🎶',
      level: 7,
      enemies: ['sea-serpent', 'ghost-sailor', 'siren-soldier', 'siren-scout'],
      lair: 'siren-queen',
      scene: {
        sky: ['#10245c', '#070d2e'],
        ground: '#111a3a',
        accent: '#9db4ff',
        horizon: 'crystals',
      },
      props: ['🦑', '🔱', '💎', '🫧'],
    },
  ],
  dungeons: [
    {
      id: 'dragon-kings-cellar',
      name: { en: "Dragon King's Cellar", zh: '龙宫旧窖' },
      description: {
        en: 'The Dragon King moved out in a hurry and forgot to lock the basement.',
        zh: '龙王搬家搬得急，忘了锁地窖。',
      },
      icon: '🏺',
      level: 4,
      rooms: [['coral-crab'], ['small-coral-crab', 'kelp-fiend'], ['sea-serpent'], ['siren-scout']],
      rewards: [{ type: 'stones', percent: 52 }, { type: 'gold', times: 1 }, { type: 'equipment' }],
    },
  ],
};
