import type { Chapter } from '../../chapter.ts';

export const moves: Chapter = {
  statuses: [
    {
      id: 'ladleful',
      name: { en: 'Ladleful', zh: '斗中水' },
      icon: '💧',
      maxStacks: 3,
      modifiers: [{ of: 'damageDealt', add: { value: 'stacks', status: 'ladleful', times: 4 } }],
    },
    {
      id: 'unyoked',
      name: { en: 'Unyoked', zh: '脱轭' },
      icon: '🐂',
      positive: false,
      modifiers: [
        { of: 'damageDealt', multiply: 1.2 },
        { of: 'damageTaken', multiply: 1.1 },
      ],
    },
  ],
  passives: [
    {
      id: 'never-both-at-once',
      name: { en: 'Never Both at Once', zh: '此出彼没' },
      icon: '🌗',
      hooks: [
        {
          on: 'roundEnd',
          effects: [
            {
              type: 'if',
              when: { value: 'every', rounds: 2 },
              effects: [{ type: 'attune', element: 'light' }],
              otherwise: [{ type: 'attune', element: 'dark' }],
            },
          ],
        },
      ],
    },
    {
      id: 'known-only-by-its-pull',
      name: { en: 'Known Only by Its Pull', zh: '只知其重' },
      icon: '🌑',
      modifiers: [{ of: 'dodge', add: 18, when: { value: 'element', is: 'light', equals: 0 } }],
    },
    {
      id: 'brimming',
      name: { en: 'Brimming', zh: '斗满' },
      icon: '🫗',
      hooks: [{ on: 'roundEnd', effects: [{ type: 'status', status: 'ladleful' }] }],
    },
    {
      id: 'oxhide-patience',
      name: { en: 'Oxhide Patience', zh: '老牛皮' },
      icon: '🛡️',
      modifiers: [
        {
          of: 'damageTaken',
          multiply: 0.8,
          when: { value: 'stacks', status: 'unyoked', equals: 0 },
        },
      ],
    },
  ],
  skills: [
    {
      id: 'three-grievances',
      name: { en: 'Three Grievances', zh: '三连啄' },
      icon: '🐦',
      element: 'wind',
      cooldown: 2,
      priority: 1,
      effects: [{ type: 'damage', ratio: 0.9, hits: 3 }],
    },
    {
      id: 'leap-of-faith',
      name: { en: 'Leap of Faith', zh: '舍身一跃' },
      icon: '🌊',
      element: 'water',
      effects: [
        { type: 'damage', ratio: 2.4 },
        { type: 'status', status: 'exposed', rounds: 1, target: 'self' },
      ],
    },
    {
      id: 'cold-weft',
      name: { en: 'Cold Weft', zh: '寒丝缠' },
      icon: '🕸️',
      element: 'dark',
      cooldown: 3,
      effects: [
        { type: 'damage', ratio: 1.6 },
        { type: 'status', status: 'chill', rounds: 2 },
      ],
    },
    {
      id: 'reel-in',
      name: { en: 'Reel In', zh: '收网' },
      icon: '🧶',
      element: 'dark',
      cooldown: 2,
      effects: [
        { type: 'damage', ratio: 3.4 },
        { type: 'removeStatus', status: 'chill', target: 'target' },
      ],
    },
    {
      id: 'swaddle-in-starlight',
      name: { en: 'Swaddle in Starlight', zh: '星光襁褓' },
      icon: '🍼',
      element: 'light',
      cooldown: 3,
      effects: [
        { type: 'heal', percent: 14, target: 'weakestAlly' },
        { type: 'damage', ratio: 1.2 },
      ],
    },
    {
      id: 'hush-now',
      name: { en: 'Hush Now', zh: '噤声' },
      icon: '🤫',
      element: 'light',
      cooldown: 3,
      effects: [
        { type: 'damage', ratio: 2.6 },
        { type: 'status', status: 'weak', rounds: 1 },
      ],
    },
    {
      id: 'dawn-twins-turn',
      name: { en: 'Dawn Twin’s Turn', zh: '商星当值' },
      icon: '🌅',
      element: 'light',
      cooldown: 1,
      effects: [{ type: 'damage', ratio: 3.4 }],
    },
    {
      id: 'dusk-twins-turn',
      name: { en: 'Dusk Twin’s Turn', zh: '参星当值' },
      icon: '🌆',
      element: 'dark',
      cooldown: 1,
      effects: [{ type: 'damage', ratio: 3.4 }],
    },
    {
      id: 'sip-the-glow',
      name: { en: 'Sip the Glow', zh: '吮光' },
      icon: '🕳️',
      element: 'dark',
      effects: [
        { type: 'damage', ratio: 1.3 },
        { type: 'mp', percent: -8 },
      ],
    },
    {
      id: 'tip-the-dipper',
      name: { en: 'Tip the Dipper', zh: '倾斗' },
      icon: '🌊',
      element: 'water',
      cooldown: 3,
      effects: [
        { type: 'damage', ratio: 2 },
        { type: 'removeStatus', status: 'ladleful', target: 'self' },
      ],
    },
    {
      id: 'handle-swing',
      name: { en: 'Handle Swing', zh: '斗柄横扫' },
      icon: '🥄',
      cooldown: 3,
      effects: [
        { type: 'damage', ratio: 1 },
        { type: 'status', status: 'chill', rounds: 2 },
      ],
    },
    {
      id: 'plough-the-stars',
      name: { en: 'Plough the Stars', zh: '犁星' },
      icon: '⛏️',
      element: 'earth',
      effects: [{ type: 'damage', ratio: 1.6 }],
    },
    {
      id: 'throw-off-the-yoke',
      name: { en: 'Throw Off the Yoke', zh: '挣断牛轭' },
      icon: '💥',
      element: 'earth',
      effects: [
        { type: 'damage', ratio: 1.2 },
        { type: 'status', status: 'unyoked', target: 'self' },
      ],
    },
    {
      id: 'ford-stampede',
      name: { en: 'Ford Stampede', zh: '踏河狂奔' },
      icon: '🐂',
      element: 'earth',
      cooldown: 4,
      effects: [{ type: 'damage', ratio: 1.9 }],
    },
  ],
};
