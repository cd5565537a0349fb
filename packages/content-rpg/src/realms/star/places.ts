import type { Chapter } from '../../chapter.ts';

export const places: Chapter = {
  areas: [
    {
      id: 'boiling-fields',
      name: { en: 'Boiling Fields', zh: '沸金原' },
      description: {
        en: 'Daylight is grown here, and harvested eight minutes before you see it.',
        zh: '天光就种在这里，收割之后半刻钟便送到人间。',
      },
      icon: '🌾',
      level: 41,
      enemies: ['spark-urchin', 'moth-who-made-it'],
      scene: {
        sky: ['#5a1408', '#9c4606'],
        ground: '#5c2406',
        accent: '#ffe680',
        horizon: 'dunes',
      },
      props: ['🔥', '✨', '🌻', '🏮'],
    },
    {
      id: 'sunspot-marsh',
      name: { en: 'Sunspot Marsh', zh: '黑子泽' },
      description: {
        en: 'Merely white-hot. The locals come here to cool off.',
        zh: '这里只不过能熔金化铁，本地人常来避暑。',
      },
      icon: '⚫',
      level: 44,
      enemies: ['furnace-salamander', 'sunspot-lurker'],
      lair: 'kuafu-the-sun-chaser',
      weathers: { cloudy: 3, clear: 2, fog: 2, scorching: 1 },
      scene: {
        sky: ['#16060e', '#66160f'],
        ground: '#220a0a',
        accent: '#ff7a3d',
        horizon: 'hills',
      },
      props: ['🌑', '🌋', '👣', '🍑'],
    },
    {
      id: 'fusang-crown',
      name: { en: 'Fusang Crown', zh: '扶桑之巅' },
      description: {
        en: 'Ten perches on the tree of dawn. Nine are kept dusted.',
        zh: '神树上有十根栖枝，空着的九根也擦得干干净净。',
      },
      icon: '🌳',
      level: 47,
      enemies: ['sunspot-lurker', 'sun-chariot-steed', 'corona-stoker', 'prominence-dragon'],
      lair: 'last-golden-crow',
      scene: {
        sky: ['#4c0828', '#a3360e'],
        ground: '#481408',
        accent: '#fff3b0',
        horizon: 'peaks',
      },
      props: ['🌳', '🪶', '🪺', '☀️', '🏹'],
    },
  ],
  dungeons: [
    {
      id: 'eight-trigrams-furnace',
      name: { en: 'Eight Trigrams Furnace', zh: '八卦炉' },
      description: {
        en: 'Repaired after an incident with a monkey. The draft is best in the southeast corner.',
        zh: '出过一回猴子的事故，后来修好了。巽位有风，比较好待。',
      },
      icon: '⚱️',
      level: 44,
      rooms: [
        ['furnace-salamander'],
        ['spark-urchin', 'moth-who-made-it'],
        ['sunspot-lurker'],
        ['prominence-dragon'],
      ],
      rewards: [{ type: 'stones', percent: 52 }, { type: 'gold', times: 1 }, { type: 'equipment' }],
    },
  ],
};
