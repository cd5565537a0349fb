import type { Chapter } from '../../chapter.ts';

export const enemies: Chapter = {
  enemies: [
    {
      id: 'spark-urchin',
      name: { en: 'Spark Urchin', zh: '火星童子' },
      description: {
        en: 'Born this morning, and determined to make a name by lunch.',
        zh: '今早才出生，打算午饭前扬名立万。',
      },
      icon: '✨',
      art: 'small-fire',
      level: 41,
      element: 'fire',
      skills: ['burn-twice-as-bright'],
      loot: [
        { item: 'everlasting-ember', dropRate: 0.4 },
        { item: 'healing-potion', dropRate: 0.05 },
      ],
    },
    {
      id: 'moth-who-made-it',
      name: { en: 'Moth Who Made It', zh: '得道飞蛾' },
      description: {
        en: 'Everyone said it would end badly. It has reached the biggest lamp there is.',
        zh: '人人都说扑火没有好下场。它偏扑到了最大的那一盏。',
      },
      icon: '🦋',
      art: 'butterfly-warning',
      level: 42,
      element: 'wind',
      skills: ['dazzling-scales'],
      passives: ['drawn-to-the-flame'],
      loot: [
        { item: 'bottled-daylight', dropRate: 0.35 },
        { item: 'spirit-tea', dropRate: 0.05 },
      ],
    },
    {
      id: 'furnace-salamander',
      name: { en: 'Furnace Salamander', zh: '炉底火蜥' },
      description: { en: 'It finds the place a bit drafty.', zh: '它总嫌这儿有点漏风。' },
      icon: '🦎',
      art: 'salamander',
      level: 44,
      element: 'fire',
      skills: [{ skill: 'lick-of-flame', when: { value: 'stacks', status: 'chill', equals: 0 } }],
      passives: ['scalding-hide'],
      loot: [
        { item: 'everlasting-ember', dropRate: 0.4 },
        { item: 'bitter-herb', dropRate: 0.05 },
      ],
    },
    {
      id: 'sunspot-lurker',
      name: { en: 'Sunspot Lurker', zh: '黑子潜影' },
      description: {
        en: 'The coolest thing on the sun, and it knows it.',
        zh: '太阳上就数它最冷，它也乐得摆这张脸。',
      },
      icon: '⚫',
      art: 'eclipse',
      level: 45,
      element: 'dark',
      skills: [
        'cold-shoulder',
        { skill: 'pent-up-flare', when: { value: 'hpPercent', atMost: 40 }, forced: true },
      ],
      loot: [
        { item: 'bottled-daylight', dropRate: 0.4 },
        { item: 'spirit-tea', dropRate: 0.05 },
      ],
    },
    {
      id: 'sun-chariot-steed',
      name: { en: 'Sun-chariot Steed', zh: '日车天马' },
      description: {
        en: 'It has not been unharnessed in ten years. Only a firm stand will slow it.',
        zh: '十年没卸过套，跑红了眼。不扎稳马步，拦它不住。',
      },
      icon: '🐎',
      art: 'pegasus',
      level: 47,
      element: 'light',
      skills: [{ skill: 'noonday-gallop', weight: 2 }],
      loot: [
        { item: 'gilded-pinion', dropRate: 0.25 },
        { item: 'tiger-wine', dropRate: 0.05 },
      ],
    },
    {
      id: 'corona-stoker',
      name: { en: 'Corona Stoker', zh: '日冕火工' },
      description: {
        en: 'The order was more coal. Nobody has come by with another order.',
        zh: '上头吩咐添煤，此后再没人来吩咐过别的。',
      },
      icon: '🧑‍🏭',
      art: 'fire-silhouette',
      level: 49,
      element: 'fire',
      skills: [{ skill: 'work-the-bellows', weight: 3 }, 'shovelful-of-sun'],
      loot: [
        { item: 'everlasting-ember', dropRate: 0.4 },
        { item: 'healing-potion', dropRate: 0.05 },
      ],
    },
    {
      id: 'prominence-dragon',
      name: { en: 'Prominence Dragon', zh: '日珥游龙' },
      description: {
        en: 'It leaps higher than ten worlds and has never once stuck the landing.',
        zh: '一跃高过十个大地，落地却从没站稳过。',
      },
      icon: '🐉',
      art: 'sea-dragon',
      level: 46,
      type: 'elite',
      element: 'fire',
      skills: [
        { skill: 'arching-plunge', when: { value: 'every', rounds: 4 }, forced: true },
        'solar-wind-breath',
      ],
      passives: ['reverse-scale'],
      loot: [
        { item: 'gilded-pinion', dropRate: 0.35 },
        { item: 'tiger-wine', dropRate: 0.08 },
      ],
    },
    {
      id: 'kuafu-the-sun-chaser',
      name: { en: 'Kuafu the Sun-chaser', zh: '逐日夸父' },
      description: {
        en: 'He caught it after all, and has no idea what to do next. Falling down has never stopped him.',
        zh: '他到底还是追上了，却不知接下来该干什么。倒下这种事，从来拦不住他。',
      },
      icon: '🏃',
      art: 'run',
      level: 48,
      type: 'miniboss',
      element: 'earth',
      skills: [{ skill: 'thousand-mile-stride', weight: 2 }, 'drink-the-river-dry'],
      passives: ['never-quite-done'],
      loot: [
        { item: 'bottled-daylight', dropRate: 0.4, quantity: [1, 2] },
        { item: 'immortal-peach', dropRate: 0.05 },
      ],
    },
    {
      id: 'last-golden-crow',
      name: { en: 'Last Golden Crow', zh: '最后的金乌' },
      description: {
        en: 'It had nine brothers. Now it has seen the other stars going out, and is trying to shine for all of them.',
        zh: '它有过九个兄弟。如今眼看别的星也一颗颗熄了，它便想替所有人亮着。',
      },
      icon: '🐦',
      art: 'crow-dive',
      level: 50,
      type: 'boss',
      element: 'fire',
      skills: [
        {
          skill: 'burn-to-the-wick',
          when: [
            { value: 'hpPercent', atMost: 30 },
            { value: 'stacks', status: 'black-sun', equals: 0 },
          ],
          forced: true,
        },
        {
          skill: 'blaze-white',
          when: [
            { value: 'hpPercent', atMost: 65 },
            { value: 'hpPercent', atLeast: 31 },
            { value: 'stacks', status: 'white-noon', equals: 0 },
          ],
          forced: true,
        },
        'three-talons',
        { skill: 'ten-suns-rising', when: { value: 'every', rounds: 5 }, forced: true },
      ],
      loot: [
        { item: 'gilded-pinion', dropRate: 0.4, quantity: [1, 2] },
        { item: 'immortal-peach', dropRate: 0.08 },
        {
          equipment: 'ninth-brothers-feather',
          dropRate: 0.35,
          qualityWeights: { common: 0, uncommon: 0, rare: 55, epic: 33, legendary: 10, mythic: 2 },
        },
      ],
    },
  ],
  items: [
    {
      id: 'everlasting-ember',
      name: { en: 'Everlasting Ember', zh: '不熄炭' },
      description: {
        en: 'Do not put it in the same pocket as the others.',
        zh: '别跟其他东西揣一个兜里。',
      },
      icon: '🔥',
      realm: 'star',
      price: 0.8,
    },
    {
      id: 'bottled-daylight',
      name: { en: 'Bottled Daylight', zh: '瓶装天光' },
      description: { en: 'Best opened in winter.', zh: '留到冬天再开最好。' },
      icon: '🫙',
      realm: 'star',
      price: 1.2,
    },
    {
      id: 'gilded-pinion',
      name: { en: 'Gilded Pinion', zh: '鎏金翎' },
      description: { en: 'Molted from worry.', zh: '是愁掉的。' },
      icon: '🪶',
      realm: 'star',
      price: 2,
    },
  ],
};
