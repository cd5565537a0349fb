import type { Chapter } from '../../chapter.ts';

export const moves: Chapter = {
  skills: [
    {
      id: 'rolling-start',
      name: { en: 'Rolling Start', zh: '滚滚而来' },
      icon: '💨',
      element: 'wind',
      cooldown: 4,
      priority: 1,
      effects: [{ type: 'damage', ratio: 3.6 }],
    },
    {
      id: 'splinter-sting',
      name: { en: 'Splinter Sting', zh: '碎晶尾针' },
      icon: '🦂',
      cooldown: 3,
      effects: [
        { type: 'damage', ratio: 2, pierce: 60 },
        { type: 'status', status: 'poison', rounds: 2 },
      ],
    },
    {
      id: 'early-supper',
      name: { en: 'Early Supper', zh: '提前开席' },
      icon: '🍽️',
      element: 'wind',
      effects: [
        {
          type: 'if',
          when: { value: 'hpPercent', of: 'target', atMost: 50 },
          effects: [{ type: 'damage', ratio: 2.1 }],
          otherwise: [{ type: 'damage', ratio: 1.3 }],
        },
      ],
    },
    {
      id: 'empty-cup',
      name: { en: 'Empty Cup', zh: '望梅不止渴' },
      icon: '🥤',
      element: 'fire',
      cooldown: 2,
      effects: [
        { type: 'damage', ratio: 2.6 },
        { type: 'status', status: 'hex', rounds: 2 },
      ],
    },
    {
      id: 'halberd-drill',
      name: { en: 'Halberd Drill', zh: '长戈操演' },
      icon: '🔱',
      element: 'earth',
      effects: [{ type: 'damage', ratio: 1.8 }],
    },
    {
      id: 'sermon-on-emptiness',
      name: { en: 'Sermon on Emptiness', zh: '空空如也' },
      icon: '📿',
      element: 'dark',
      cooldown: 2,
      effects: [
        {
          type: 'if',
          when: { value: 'mpPercent', atMost: 30 },
          effects: [{ type: 'damage', ratio: 4 }],
          otherwise: [
            { type: 'damage', ratio: 2 },
            { type: 'mp', percent: -6 },
          ],
        },
      ],
    },
    {
      id: 'sand-in-the-eyes',
      name: { en: 'Sand in the Eyes', zh: '扬沙迷眼' },
      icon: '🌪️',
      cooldown: 4,
      effects: [
        { type: 'damage', ratio: 0.9 },
        { type: 'status', status: 'weak', rounds: 1 },
      ],
    },
    {
      id: 'slash-the-waterskin',
      name: { en: 'Slash the Waterskin', zh: '割水囊' },
      icon: '🔪',
      cooldown: 3,
      effects: [
        { type: 'damage', ratio: 1.3 },
        { type: 'mp', percent: -6 },
      ],
    },
    {
      id: 'twin-sunset-sabers',
      name: { en: 'Twin Sunset Sabers', zh: '落日双刀' },
      icon: '⚔️',
      element: 'fire',
      cooldown: 3,
      effects: [{ type: 'damage', ratio: 1.05, hits: 2 }],
    },
    {
      id: 'burst-from-below',
      name: { en: 'Burst from Below', zh: '破沙而出' },
      icon: '🌋',
      element: 'earth',
      cooldown: 2,
      priority: 1,
      effects: [
        { type: 'removeStatus', status: 'under-the-sand', target: 'self' },
        { type: 'damage', ratio: 2.4 },
        { type: 'status', status: 'exposed', rounds: 1, target: 'self' },
      ],
    },
    {
      id: 'dive-into-the-dune',
      name: { en: 'Dive into the Dune', zh: '钻沙' },
      icon: '🕳️',
      cooldown: 3,
      effects: [
        { type: 'damage', ratio: 0.8 },
        { type: 'status', status: 'under-the-sand' },
      ],
    },
    {
      id: 'spit-a-saddle',
      name: { en: 'Spit a Saddle', zh: '吐鞍' },
      icon: '🐫',
      cooldown: 2,
      effects: [{ type: 'damage', ratio: 1.6 }],
    },
  ],
  passives: [
    {
      id: 'out-of-wind',
      name: { en: 'Out of Wind', zh: '风歇了' },
      icon: '🍂',
      modifiers: [{ of: 'damageDealt', multiply: 0.85, when: { value: 'round', atLeast: 4 } }],
    },
    {
      id: 'handle-with-care',
      name: { en: 'Handle with Care', zh: '易碎' },
      icon: '🔍',
      modifiers: [
        { of: 'critRate', add: 15 },
        { of: 'damageTaken', multiply: 1.2, when: { value: 'effective' } },
      ],
    },
    {
      id: 'waste-not',
      name: { en: 'Waste Not', zh: '不糟蹋' },
      icon: '🦴',
      hooks: [{ on: 'allyFell', effects: [{ type: 'heal', percent: 15 }] }],
    },
    {
      id: 'too-good-to-be-true',
      name: { en: 'Too Good to Be True', zh: '海市幻身' },
      icon: '✨',
      hooks: [{ on: 'battleStart', effects: [{ type: 'status', status: 'shimmering' }] }],
    },
    {
      id: 'poorly-fired',
      name: { en: 'Poorly Fired', zh: '火候欠佳' },
      icon: '🏺',
      hooks: [
        {
          on: 'hitTaken',
          when: { value: 'element', is: 'water' },
          effects: [
            { type: 'status', status: 'exposed', rounds: 2, target: 'self' },
            { type: 'status', status: 'weak', rounds: 2, target: 'self' },
          ],
        },
      ],
      modifiers: [{ of: 'defense', multiply: 1.25 }],
    },
    {
      id: 'longing-for-rain',
      name: { en: 'Longing for Rain', zh: '久旱盼雨' },
      icon: '🌧️',
      modifiers: [
        { of: 'damageDealt', multiply: 0.85, when: { value: 'weather', is: 'heavyRain' } },
      ],
    },
  ],
  statuses: [
    {
      id: 'shimmering',
      name: { en: 'Shimmering', zh: '虚影' },
      icon: '🌫️',
      hooks: [
        {
          on: 'hitTaken',
          effects: [{ type: 'removeStatus', status: 'shimmering', target: 'self' }],
        },
      ],
      modifiers: [{ of: 'damageTaken', multiply: 0.4 }],
    },
    {
      id: 'under-the-sand',
      name: { en: 'Under the Sand', zh: '潜沙' },
      icon: '🕳️',
      modifiers: [{ of: 'damageTaken', multiply: 0.5 }],
    },
  ],
};
