import type { Chapter } from '../../chapter.ts';

export const places: Chapter = {
  areas: [
    {
      id: 'runaway-orchards',
      name: { en: 'Runaway Orchards', zh: '疯长的果园' },
      description: {
        en: "The farmers planted one season's crop and have been retreating ever since.",
        zh: '农人只种了一季，此后年年往后撤。',
      },
      icon: '🍑',
      level: 11,
      enemies: ['bamboo-shoot-imp', 'hedge-breaker-boar'],
      scene: { sky: ['#22585c', '#48682b'], ground: '#33401a', accent: '#ffc2cf' },
      props: ['🌾', '🍑', '🎋', '🌼'],
    },
    {
      id: 'tiger-wind-ridge',
      name: { en: 'Tiger Wind Ridge', zh: '虎风岭' },
      description: {
        en: 'The inn at the bottom serves three bowls and takes payment in advance.',
        zh: '岭下酒家只卖三碗，而且先收钱。',
      },
      icon: '⛰️',
      level: 14,
      enemies: ['toadstool-physician', 'gourd-thief-monkey'],
      lair: 'lord-of-the-mountain',
      weathers: { clear: 2, cloudy: 3, fog: 3, storm: 2, snow: 1 },
      scene: {
        sky: ['#1d3f4d', '#2c5a4c'],
        ground: '#1e3026',
        accent: '#9fe8c8',
        horizon: 'peaks',
      },
      props: ['🌲', '🍄', '🐾', '🪨'],
    },
    {
      id: 'riverdrinker-roots',
      name: { en: 'Riverdrinker Roots', zh: '吞江根海' },
      description: {
        en: 'Nine riverbeds lead into one tree. None leads out.',
        zh: '九条河道通向同一棵树，没有一条出来。',
      },
      icon: '🌳',
      level: 17,
      enemies: [
        'gourd-thief-monkey',
        'chestnut-hedgehog',
        'sword-saint-mantis',
        'three-tailed-fox',
      ],
      lair: 'riverdrinker-banyan',
      scene: {
        sky: ['#0c241c', '#21401c'],
        ground: '#1f1c10',
        accent: '#f0d060',
        horizon: 'ruins',
      },
      props: ['🌳', '🪵', '🛶', '🕸️', '🍃'],
    },
  ],
  dungeons: [
    {
      id: 'earth-gods-burrow',
      name: { en: "Earth God's Burrow", zh: '土地公的地洞' },
      description: {
        en: 'A shrine three feet tall, with eleven floors of unpaid lodgers below.',
        zh: '庙高三尺，底下却挤了十一层不交租的房客。',
      },
      icon: '🛕',
      level: 14,
      rooms: [
        ['hedge-breaker-boar'],
        ['bamboo-shoot-imp', 'toadstool-physician'],
        ['gourd-thief-monkey'],
        ['three-tailed-fox'],
      ],
      rewards: [
        { type: 'stones', percent: 104 },
        { type: 'gold', times: 1 },
        { type: 'equipment' },
      ],
    },
  ],
};
