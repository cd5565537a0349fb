import type { Chapter } from '../../chapter.ts';

export const moves: Chapter = {
  statuses: [
    {
      id: 'her-own-soup',
      name: { en: 'Her Own Soup', zh: '自饮一碗' },
      icon: '🍲',
      positive: false,
      modifiers: [
        { of: 'damageDealt', multiply: 1.15 },
        { of: 'defense', multiply: 0.8 },
      ],
    },
  ],
  passives: [
    {
      id: 'easily-dropped',
      name: { en: 'Easily Dropped', zh: '一放就下' },
      icon: '🍃',
      modifiers: [{ of: 'damageTaken', multiply: 1.2, when: { value: 'effective' } }],
    },
    {
      id: 'shatters-when-touched',
      name: { en: 'Shatters When Touched', zh: '一触即碎' },
      icon: '💦',
      hooks: [
        {
          on: 'falling',
          effects: [{ type: 'damage', ratio: 0.9, element: 'water', target: 'foes' }],
        },
      ],
    },
    {
      id: 'gathering-hush',
      name: { en: 'Gathering Hush', zh: '蓄而未发' },
      icon: '🤫',
      modifiers: [
        { of: 'damageDealt', multiply: 0.7, when: { value: 'every', rounds: 4, equals: 0 } },
      ],
    },
    {
      id: 'nobody-inside',
      name: { en: 'Nobody Inside', zh: '衣中无人' },
      icon: '👻',
      hooks: [
        { on: 'roundEnd', when: { value: 'every', rounds: 2 }, effects: [{ type: 'cleanse' }] },
      ],
      modifiers: [{ of: 'damageTaken', multiply: 0.8, when: { value: 'element', is: 'none' } }],
    },
    {
      id: 'branch-to-branch',
      name: { en: 'Branch to Branch', zh: '攀缘不定' },
      icon: '🌿',
      hooks: [
        {
          on: 'roundEnd',
          when: { value: 'every', rounds: 2 },
          effects: [
            {
              type: 'if',
              when: { value: 'every', rounds: 4 },
              effects: [{ type: 'attune', element: 'fire' }],
              otherwise: [{ type: 'attune', element: 'wind' }],
            },
          ],
        },
      ],
    },
  ],
  skills: [
    {
      id: 'nag',
      name: { en: 'Nag', zh: '挥之不去' },
      icon: '💭',
      element: 'wind',
      effects: [
        { type: 'damage', ratio: 1.4 },
        { type: 'status', status: 'hex', rounds: 2 },
      ],
    },
    {
      id: 'cold-ripple',
      name: { en: 'Cold Ripple', zh: '寒漪' },
      icon: '🌊',
      element: 'water',
      effects: [
        { type: 'damage', ratio: 1.2 },
        { type: 'status', status: 'chill', rounds: 2 },
      ],
    },
    {
      id: 'turn-the-glass',
      name: { en: 'Turn the Glass', zh: '对镜' },
      icon: '🪞',
      element: 'light',
      cooldown: 3,
      priority: 1,
      effects: [
        { type: 'damage', ratio: 1.8 },
        { type: 'status', status: 'thorns', rounds: 1 },
      ],
    },
    {
      id: 'beg-for-alms',
      name: { en: 'Beg for Alms', zh: '化缘' },
      icon: '🥣',
      element: 'dark',
      cooldown: 1,
      effects: [
        { type: 'damage', ratio: 1.8 },
        { type: 'mp', percent: -10 },
      ],
    },
    {
      id: 'nothing-to-give',
      name: { en: 'Nothing to Give', zh: '空手之过' },
      icon: '🕳️',
      element: 'dark',
      cooldown: 2,
      effects: [{ type: 'damage', ratio: 3.4 }],
    },
    {
      id: 'one-toll',
      name: { en: 'The One Toll', zh: '一声' },
      icon: '🔔',
      element: 'wind',
      cooldown: 3,
      effects: [{ type: 'damage', ratio: 4.8 }],
    },
    {
      id: 'empty-sleeves',
      name: { en: 'Empty Sleeves', zh: '两袖清风' },
      icon: '🌬️',
      element: 'wind',
      cooldown: 2,
      effects: [{ type: 'damage', ratio: 1.4, hits: 2 }],
    },
    {
      id: 'ten-things-at-once',
      name: { en: 'Ten Things at Once', zh: '七上八下' },
      icon: '🐒',
      cooldown: 2,
      effects: [{ type: 'damage', ratio: 0.4, hits: 4 }],
    },
    {
      id: 'loose-the-wild-horse',
      name: { en: 'Loose the Wild Horse', zh: '纵意马' },
      icon: '🐎',
      element: 'fire',
      effects: [
        { type: 'damage', ratio: 1.4 },
        { type: 'status', status: 'haste', rounds: 2 },
      ],
    },
    {
      id: 'soup-of-forgetting',
      name: { en: 'Soup of Forgetting', zh: '忘忧汤' },
      icon: '🥣',
      element: 'water',
      cooldown: 3,
      effects: [{ type: 'dispel' }, { type: 'damage', ratio: 1.2 }, { type: 'mp', percent: -8 }],
    },
    {
      id: 'drink-it-while-its-hot',
      name: { en: 'Drink It While It’s Hot', zh: '趁热喝' },
      icon: '♨️',
      element: 'fire',
      cooldown: 3,
      effects: [
        { type: 'damage', ratio: 1.2 },
        { type: 'status', status: 'burn', rounds: 1 },
      ],
    },
    {
      id: 'taste-for-salt',
      name: { en: 'Taste for Salt', zh: '尝尝咸淡' },
      icon: '🥄',
      effects: [
        { type: 'heal', percent: 15 },
        { type: 'status', status: 'her-own-soup', target: 'self' },
      ],
    },
    {
      id: 'who-let-you-in',
      name: { en: 'Who Let You In?', zh: '你是哪位' },
      icon: '❓',
      element: 'water',
      cooldown: 3,
      effects: [{ type: 'damage', ratio: 1.9 }],
    },
  ],
};
