import type { Chapter } from '../../chapter.ts';

export const enemies: Chapter = {
  enemies: [
    {
      id: 'stray-thought',
      name: { en: 'Stray Thought', zh: '杂念' },
      description: { en: 'Did you leave the pill furnace on?', zh: '出门前，丹炉的火关了没有？' },
      icon: '💭',
      art: 'think',
      level: 81,
      element: 'wind',
      skills: ['nag'],
      passives: ['easily-dropped'],
      loot: [{ item: 'speck-of-dust', dropRate: 0.4 }],
    },
    {
      id: 'moon-in-the-water',
      name: { en: 'Moon in the Water', zh: '水中月' },
      description: {
        en: 'Lovely, until touched. Then it is lovely in a great many sharp pieces.',
        zh: '不碰很美。一碰，就美成了许多锋利的碎片。',
      },
      icon: '🌕',
      art: 'moon',
      level: 82,
      element: 'water',
      skills: ['cold-ripple'],
      passives: ['shatters-when-touched'],
      loot: [
        { item: 'scooped-moonlight', dropRate: 0.35 },
        { item: 'spirit-tea', dropRate: 0.05 },
      ],
    },
    {
      id: 'flower-in-the-mirror',
      name: { en: 'Flower in the Mirror', zh: '镜中花' },
      description: {
        en: 'It blooms on the far side of the glass, and gives you back whatever you bring.',
        zh: '它开在镜子那一头，你给什么，它还什么。',
      },
      icon: '🌸',
      art: 'lotus-flower',
      level: 84,
      element: 'light',
      skills: [{ skill: 'turn-the-glass', weight: 2 }],
      loot: [
        { item: 'scooped-moonlight', dropRate: 0.35 },
        { item: 'bitter-herb', dropRate: 0.05 },
      ],
    },
    {
      id: 'bottomless-bowl',
      name: { en: 'Bottomless Bowl', zh: '无底钵' },
      description: {
        en: 'It begs without malice and without end.',
        zh: '它化缘并无恶意，也没个完。',
      },
      icon: '🥣',
      art: 'bowl-spiral',
      level: 85,
      element: 'dark',
      skills: [
        { skill: 'beg-for-alms', weight: 2, when: { value: 'mpPercent', atLeast: 25 } },
        { skill: 'nothing-to-give', weight: 2, when: { value: 'mpPercent', atMost: 24 } },
      ],
      loot: [
        { item: 'speck-of-dust', dropRate: 0.4 },
        { item: 'healing-potion', dropRate: 0.05 },
      ],
    },
    {
      id: 'unstruck-bell',
      name: { en: 'Unstruck Bell', zh: '不叩钟' },
      description: {
        en: 'It has been about to ring since before there was air.',
        zh: '还没有空气的时候，它就快要响了。',
      },
      icon: '🔔',
      art: 'ringing-bell',
      level: 87,
      element: 'wind',
      skills: [{ skill: 'one-toll', when: { value: 'every', rounds: 4 }, forced: true }],
      passives: ['gathering-hush'],
      loot: [{ item: 'pearl-of-silence', dropRate: 0.3 }],
    },
    {
      id: 'vacant-robe',
      name: { en: 'Vacant Robe', zh: '空袈裟' },
      description: {
        en: 'The monk attained nothingness. The robe kept up his morning exercises.',
        zh: '和尚证了空，袈裟还在替他做早课。',
      },
      icon: '🥋',
      art: 'hood',
      level: 89,
      element: 'light',
      skills: ['empty-sleeves'],
      passives: ['nobody-inside'],
      loot: [
        { item: 'pearl-of-silence', dropRate: 0.35 },
        { item: 'tiger-wine', dropRate: 0.05 },
      ],
    },
    {
      id: 'mind-monkey',
      name: { en: 'Mind Monkey', zh: '心猿' },
      description: {
        en: 'It has sat still twice, both times by accident.',
        zh: '它这辈子安静过两回，两回都是意外。',
      },
      icon: '🐒',
      art: 'mandrill-head',
      level: 86,
      type: 'elite',
      element: 'fire',
      skills: [{ skill: 'ten-things-at-once', weight: 2 }, 'loose-the-wild-horse'],
      passives: ['branch-to-branch'],
      loot: [
        { item: 'pearl-of-silence', dropRate: 0.4 },
        { item: 'spirit-tea', dropRate: 0.08 },
      ],
    },
    {
      id: 'granny-meng',
      name: { en: 'Granny Meng', zh: '孟婆' },
      description: {
        en: 'One bowl and you forget everything. She tastes each batch, and has never written down the recipe.',
        zh: '一碗下肚，万事皆忘。每锅她都要尝一口，所以方子至今没记下来。',
      },
      icon: '🍲',
      art: 'cauldron',
      level: 88,
      type: 'miniboss',
      element: 'water',
      skills: [
        { skill: 'soup-of-forgetting', weight: 2 },
        'drink-it-while-its-hot',
        {
          skill: 'taste-for-salt',
          when: [
            { value: 'hpPercent', atMost: 45 },
            { value: 'stacks', status: 'her-own-soup', equals: 0 },
          ],
          forced: true,
        },
        {
          skill: 'who-let-you-in',
          when: { value: 'stacks', status: 'her-own-soup' },
          forced: true,
        },
      ],
      loot: [
        { item: 'scooped-moonlight', dropRate: 0.4 },
        { item: 'immortal-peach', dropRate: 0.06 },
      ],
    },
    {
      id: 'last-attachment',
      name: { en: 'Last Attachment', zh: '我执' },
      description: {
        en: 'When everything else has been let go, this is what is doing the letting go.',
        zh: '万般都放下了，还剩下那个“放下的我”。',
      },
      icon: '🫥',
      art: 'shadow-follower',
      level: 90,
      type: 'boss',
      element: 'dark',
      skills: [
        { skill: 'mine', weight: 2, when: { value: 'stacks', status: 'slipping-grip', equals: 0 } },
        { skill: 'weight-of-all-you-keep', when: { value: 'every', rounds: 4 }, forced: true },
        {
          skill: 'one-more-thing',
          when: [
            { value: 'round', atMost: 10 },
            { value: 'allies', equals: 0 },
          ],
        },
        {
          skill: 'wear-a-saints-face',
          when: [
            { value: 'hpPercent', atMost: 40 },
            { value: 'stacks', status: 'slipping-grip', equals: 0 },
          ],
          forced: true,
        },
        {
          skill: 'proud-of-humility',
          weight: 2,
          when: { value: 'stacks', status: 'slipping-grip' },
        },
      ],
      loot: [
        { item: 'pearl-of-silence', dropRate: 0.4 },
        { item: 'immortal-peach', dropRate: 0.08 },
        {
          equipment: 'open-hand',
          dropRate: 0.35,
          qualityWeights: { rare: 50, epic: 35, legendary: 12, mythic: 3 },
        },
      ],
    },
  ],
  items: [
    {
      id: 'speck-of-dust',
      name: { en: 'Speck of Dust', zh: '一点尘埃' },
      description: {
        en: 'There is nothing here for it to have settled on.',
        zh: '这里什么都没有，真不知它是落在哪儿的。',
      },
      icon: '🫧',
      realm: 'void',
      price: 0.5,
    },
    {
      id: 'scooped-moonlight',
      name: { en: 'Scooped Moonlight', zh: '一掬月光' },
      description: {
        en: 'Keeps well, as long as you never check.',
        zh: '只要不摊开手看，就一直都在。',
      },
      icon: '🌙',
      realm: 'void',
      price: 1.2,
    },
    {
      id: 'pearl-of-silence',
      name: { en: 'Pearl of Silence', zh: '寂音珠' },
      description: { en: 'Hold it to your ear and the sea stops.', zh: '贴在耳边，连海都不响了。' },
      icon: '🔮',
      realm: 'void',
      price: 1.9,
    },
  ],
};
