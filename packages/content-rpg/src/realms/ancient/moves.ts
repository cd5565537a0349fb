import type { Chapter } from '../../chapter.ts';

export const moves: Chapter = {
  statuses: [
    {
      id: 'headless',
      name: { en: 'Headless', zh: '无首' },
      icon: '🪓',
      positive: false,
      modifiers: [
        { of: 'damageDealt', multiply: 1.15 },
        { of: 'defense', multiply: 0.7 },
      ],
    },
  ],
  passives: [
    {
      id: 'only-one-leg',
      name: { en: 'Only One Leg', zh: '独脚难支' },
      icon: '🦵',
      hooks: [
        {
          on: 'hitTaken',
          when: { value: 'effective' },
          effects: [{ type: 'status', status: 'weak', rounds: 1, target: 'self' }],
        },
      ],
    },
    {
      id: 'drumhide',
      name: { en: 'Drumhide', zh: '鼓皮' },
      icon: '🥁',
      hooks: [
        {
          on: 'hitTaken',
          when: { value: 'element', is: 'none' },
          effects: [{ type: 'damage', ratio: 0.3 }],
        },
      ],
    },
    {
      id: 'loves-a-quarrel',
      name: { en: 'Loves a Quarrel', zh: '唯恐不乱' },
      icon: '😼',
      hooks: [
        {
          on: 'battleStart',
          effects: [
            { type: 'status', status: 'fury', target: 'foes' },
            { type: 'status', status: 'fury' },
          ],
        },
      ],
    },
    {
      id: 'eats-itself',
      name: { en: 'Eats Itself', zh: '自噬' },
      icon: '🦴',
      hooks: [
        {
          on: 'roundEnd',
          when: { value: 'hpPercent', atMost: 30 },
          effects: [{ type: 'loseHp', percent: 2 }],
        },
      ],
      modifiers: [{ of: 'damageDealt', multiply: 1.2, when: { value: 'hpPercent', atMost: 30 } }],
    },
    {
      id: 'will-undimmed',
      name: { en: 'Will Undimmed', zh: '猛志常在' },
      icon: '🔥',
      hooks: [
        {
          on: 'falling',
          when: { value: 'stacks', status: 'headless', equals: 0 },
          effects: [
            { type: 'heal', percent: 22 },
            { type: 'status', status: 'headless', target: 'self' },
            { type: 'attune', element: 'fire' },
          ],
        },
      ],
    },
  ],
  skills: [
    {
      id: 'harvest-charge',
      name: { en: 'Harvest Charge', zh: '报丰冲撞' },
      icon: '🐗',
      element: 'earth',
      cooldown: 2,
      effects: [
        { type: 'damage', ratio: 3.4 },
        { type: 'removeStatus', status: 'fury', target: 'self' },
      ],
    },
    {
      id: 'suspicious-fire',
      name: { en: 'Suspicious Fire', zh: '讹火' },
      icon: '🔥',
      element: 'fire',
      effects: [
        { type: 'damage', ratio: 0.8 },
        { type: 'status', status: 'burn', rounds: 2 },
      ],
    },
    {
      id: 'infants-cry',
      name: { en: 'Infant’s Cry', zh: '婴啼' },
      icon: '😿',
      cooldown: 3,
      effects: [
        { type: 'damage', ratio: 1.4 },
        { type: 'removeStatus', status: 'fury', target: 'target' },
        { type: 'status', status: 'weak', rounds: 1 },
      ],
    },
    {
      id: 'fan-of-tails',
      name: { en: 'Fan of Tails', zh: '九尾连扫' },
      icon: '🦊',
      element: 'fire',
      cooldown: 2,
      effects: [{ type: 'damage', ratio: 1, hits: 3 }],
    },
    {
      id: 'swallow-whole',
      name: { en: 'Swallow Whole', zh: '吞象' },
      icon: '🐘',
      cooldown: 4,
      effects: [
        {
          type: 'if',
          when: { value: 'defending', of: 'target' },
          effects: [{ type: 'damage', ratio: 2.4 }],
          otherwise: [{ type: 'damage', ratio: 4.2, drain: 20 }],
        },
        { type: 'status', status: 'chill', rounds: 2, target: 'self' },
      ],
    },
    {
      id: 'bring-the-weather',
      name: { en: 'Bring the Weather', zh: '出入必风雨' },
      icon: '⛈️',
      element: 'water',
      effects: [
        { type: 'weather', weather: 'storm' },
        { type: 'damage', ratio: 1.3 },
      ],
    },
    {
      id: 'bite-the-righteous',
      name: { en: 'Bite the Righteous', zh: '专咬有理的' },
      icon: '🐅',
      element: 'wind',
      cooldown: 2,
      effects: [
        {
          type: 'if',
          when: { value: 'hpPercent', of: 'target', atLeast: 60 },
          effects: [{ type: 'damage', ratio: 3.4 }],
          otherwise: [{ type: 'damage', ratio: 2.2 }],
        },
      ],
    },
    {
      id: 'eat-your-blessings',
      name: { en: 'Eat Your Blessings', zh: '连福气一起吃' },
      icon: '🍽️',
      cooldown: 4,
      effects: [{ type: 'dispel' }, { type: 'damage', ratio: 1.2 }, { type: 'mp', percent: -5 }],
    },
    {
      id: 'second-helping',
      name: { en: 'Second Helping', zh: '再来一碗' },
      icon: '🍖',
      element: 'earth',
      cooldown: 3,
      effects: [{ type: 'damage', ratio: 1.7, drain: 25 }],
    },
    {
      id: 'shield-and-axe',
      name: { en: 'Shield and Axe', zh: '干戚并举' },
      icon: '🛡️',
      element: 'earth',
      cooldown: 3,
      effects: [
        { type: 'damage', ratio: 1.3 },
        { type: 'status', status: 'ward', rounds: 1 },
      ],
    },
    {
      id: 'hew-the-hill',
      name: { en: 'Hew the Hill', zh: '劈山' },
      icon: '⛰️',
      element: 'earth',
      cooldown: 3,
      effects: [{ type: 'damage', ratio: 1.8 }],
    },
    {
      id: 'war-dance',
      name: { en: 'War Dance', zh: '舞干戚' },
      icon: '🪓',
      element: 'fire',
      cooldown: 1,
      effects: [{ type: 'damage', ratio: 0.55, hits: 3 }],
    },
  ],
};
