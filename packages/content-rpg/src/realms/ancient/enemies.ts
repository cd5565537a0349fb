import type { Chapter } from '../../chapter.ts';

export const enemies: Chapter = {
  enemies: [
    {
      id: 'dangkang',
      name: { en: 'Dangkang', zh: '当康' },
      description: {
        en: 'A tusked pig that squeals its own name. It foretells good harvests, then tramples them.',
        zh: '长牙的猪，叫声就是自己的名字。它预兆丰年，再亲自把庄稼踩平。',
      },
      icon: '🐗',
      art: 'pig',
      level: 71,
      element: 'earth',
      skills: [
        {
          skill: 'harvest-charge',
          when: { value: 'stacks', status: 'fury', atLeast: 2 },
          forced: true,
        },
      ],
      loot: [{ item: 'primeval-tusk', dropRate: 0.4 }],
    },
    {
      id: 'bifang',
      name: { en: 'Bifang', zh: '毕方' },
      description: {
        en: 'A crane with one leg. Fires follow it about, and it insists that this is coincidence.',
        zh: '独脚的鹤。走到哪儿哪儿起火，它坚称纯属巧合。',
      },
      icon: '🦩',
      art: 'heron',
      level: 72,
      element: 'fire',
      skills: [{ skill: 'suspicious-fire', weight: 2 }],
      passives: ['only-one-leg'],
      loot: [
        { item: 'unnamed-herb', dropRate: 0.35 },
        { item: 'bitter-herb', dropRate: 0.05 },
      ],
    },
    {
      id: 'nine-tailed-fox',
      name: { en: 'Nine-Tailed Fox', zh: '青丘九尾' },
      description: {
        en: 'It cries like a baby to draw you near. Eight of the tails are for distraction.',
        zh: '它学婴儿啼哭引人走近。九条尾巴，八条是幌子。',
      },
      icon: '🦊',
      art: 'fox-tail',
      level: 74,
      element: 'fire',
      skills: ['infants-cry', 'fan-of-tails'],
      loot: [
        { item: 'unnamed-herb', dropRate: 0.4 },
        { item: 'spirit-tea', dropRate: 0.05 },
      ],
    },
    {
      id: 'ba-serpent',
      name: { en: 'Ba Serpent', zh: '巴蛇' },
      description: {
        en: 'It swallows an elephant and returns the bones in three years. It is between elephants.',
        zh: '吞一头象，三年才吐骨头。眼下正好空着肚子。',
      },
      icon: '🐍',
      art: 'snake',
      level: 75,
      element: 'water',
      skills: [{ skill: 'swallow-whole', weight: 2, when: { value: 'round', atMost: 12 } }],
      loot: [
        { item: 'primeval-tusk', dropRate: 0.35 },
        { item: 'healing-potion', dropRate: 0.05 },
      ],
    },
    {
      id: 'kui-the-thunderer',
      name: { en: 'Kui the Thunderer', zh: '雷兽夔' },
      description: {
        en: 'A hornless ox with a hide like a drum. Hitting it is a mistake heard for five hundred li.',
        zh: '无角的牛，皮如战鼓。打它一下，五百里外都知道你闯了祸。',
      },
      icon: '🥁',
      art: 'drum',
      level: 77,
      element: 'water',
      skills: ['bring-the-weather'],
      passives: ['drumhide'],
      loot: [{ item: 'five-coloured-stone', dropRate: 0.3 }],
    },
    {
      id: 'qiongqi',
      name: { en: 'Qiongqi', zh: '穷奇' },
      description: {
        en: 'A winged tiger that attends quarrels and eats whoever is right.',
        zh: '生着翅膀的虎，专爱看人吵架，然后吃掉有理的那个。',
      },
      icon: '🐅',
      art: 'griffin-symbol',
      level: 79,
      element: 'wind',
      skills: ['bite-the-righteous'],
      passives: ['loves-a-quarrel'],
      loot: [
        { item: 'five-coloured-stone', dropRate: 0.35 },
        { item: 'tiger-wine', dropRate: 0.05 },
      ],
    },
    {
      id: 'taotie',
      name: { en: 'Taotie', zh: '饕餮' },
      description: {
        en: 'All mouth. It ate its own body and remembers it fondly.',
        zh: '只剩一张嘴。身子是它自己吃掉的，至今回味无穷。',
      },
      icon: '👹',
      art: 'gluttony',
      level: 76,
      type: 'elite',
      element: 'earth',
      skills: [
        'eat-your-blessings',
        { skill: 'second-helping', weight: 2, when: { value: 'round', atMost: 14 } },
      ],
      passives: ['eats-itself'],
      loot: [
        { item: 'five-coloured-stone', dropRate: 0.4 },
        { item: 'healing-potion', dropRate: 0.08 },
      ],
    },
    {
      id: 'xingtian',
      name: { en: 'Xingtian', zh: '刑天' },
      description: {
        en: 'He regards beheading as the end of the first half.',
        zh: '在他看来，掉脑袋只算上半场结束。',
      },
      icon: '🪓',
      art: 'battle-axe',
      level: 78,
      type: 'miniboss',
      element: 'earth',
      skills: [
        { skill: 'shield-and-axe', when: { value: 'stacks', status: 'headless', equals: 0 } },
        'hew-the-hill',
        { skill: 'war-dance', when: { value: 'stacks', status: 'headless' }, forced: true },
      ],
      passives: ['will-undimmed'],
      loot: [
        { item: 'primeval-tusk', dropRate: 0.4 },
        { item: 'immortal-peach', dropRate: 0.06 },
      ],
    },
    {
      id: 'gonggong',
      name: { en: 'Gonggong', zh: '共工' },
      description: {
        en: 'He lost an argument and headbutted the pillar of the sky. He is lining up on another.',
        zh: '他吵输了架，一头撞断了天柱。如今又在瞄下一根。',
      },
      icon: '🌊',
      art: 'brute',
      level: 80,
      type: 'boss',
      element: 'water',
      skills: [
        { skill: 'red-haired-rage', weight: 2 },
        {
          skill: 'ram-the-pillar',
          when: [
            { value: 'hpPercent', atMost: 55 },
            { value: 'stacks', status: 'splitting-headache', equals: 0 },
          ],
          forced: true,
        },
        { skill: 'sky-leaks', weight: 3, when: { value: 'stacks', status: 'splitting-headache' } },
        {
          skill: 'rising-flood',
          when: [
            { value: 'every', rounds: 5 },
            { value: 'stacks', status: 'splitting-headache', equals: 0 },
          ],
          forced: true,
        },
      ],
      loot: [
        { item: 'five-coloured-stone', dropRate: 0.4 },
        { item: 'immortal-peach', dropRate: 0.08 },
        {
          equipment: 'patch-of-sky',
          dropRate: 0.35,
          qualityWeights: { rare: 50, epic: 35, legendary: 12, mythic: 3 },
        },
      ],
    },
  ],
  items: [
    {
      id: 'primeval-tusk',
      name: { en: 'Primeval Tusk', zh: '洪荒兽牙' },
      description: {
        en: 'A milk tooth, the length of an oar.',
        zh: '有船桨那么长，还只是颗乳牙。',
      },
      icon: '🦷',
      realm: 'ancient',
      price: 0.7,
    },
    {
      id: 'unnamed-herb',
      name: { en: 'Unnamed Herb', zh: '无名草' },
      description: {
        en: 'Nobody has tasted it yet, so it might be anything.',
        zh: '还没人尝过，所以是什么都有可能。',
      },
      icon: '🌿',
      realm: 'ancient',
      price: 1,
    },
    {
      id: 'five-coloured-stone',
      name: { en: 'Five-Coloured Stone', zh: '五色石' },
      description: {
        en: 'The same stuff as the patches in the sky.',
        zh: '和天上的补丁是同一种料子。',
      },
      icon: '💎',
      realm: 'ancient',
      price: 2,
    },
  ],
};
