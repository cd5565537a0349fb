import type { Chapter } from '../../chapter.ts';

export const moves: Chapter = {
  skills: [
    {
      id: 'headlong-rush',
      name: { en: 'Headlong Rush', zh: '一头撞去' },
      icon: '💥',
      element: 'earth',
      effects: [
        { type: 'damage', ratio: 2.2 },
        { type: 'status', status: 'exposed', rounds: 1, target: 'self' },
      ],
    },
    {
      id: 'house-call',
      name: { en: 'House Call', zh: '上门问诊' },
      icon: '💊',
      cooldown: 4,
      effects: [{ type: 'heal', percent: 14, target: 'weakestAlly' }],
    },
    {
      id: 'wrong-prescription',
      name: { en: 'Wrong Prescription', zh: '抓错药' },
      icon: '🧪',
      element: 'dark',
      cooldown: 2,
      effects: [
        { type: 'damage', ratio: 2.2 },
        { type: 'status', status: 'poison', rounds: 2 },
      ],
    },
    {
      id: 'swig-your-spirit',
      name: { en: 'Swig Your Spirit', zh: '偷灵一口' },
      icon: '🍶',
      cooldown: 3,
      effects: [
        { type: 'damage', ratio: 1.4 },
        { type: 'mp', percent: -8 },
        { type: 'status', status: 'haste', rounds: 1 },
      ],
    },
    {
      id: 'peach-stone-volley',
      name: { en: 'Peach-stone Volley', zh: '桃核连珠' },
      icon: '🍑',
      element: 'wind',
      cooldown: 2,
      effects: [{ type: 'damage', ratio: 1, hits: 3 }],
    },
    {
      id: 'bristle-up',
      name: { en: 'Bristle Up', zh: '炸刺' },
      icon: '🌰',
      cooldown: 3,
      effects: [
        { type: 'damage', ratio: 1.6 },
        { type: 'status', status: 'thorns', rounds: 2 },
      ],
    },
    {
      id: 'crossed-sickles',
      name: { en: 'Crossed Sickles', zh: '十字镰' },
      icon: '⚔️',
      element: 'wind',
      cooldown: 3,
      effects: [{ type: 'damage', ratio: 1.3, hits: 2 }],
    },
    {
      id: 'foxfire-lantern',
      name: { en: 'Foxfire Lantern', zh: '狐火灯' },
      icon: '🏮',
      element: 'fire',
      effects: [
        { type: 'damage', ratio: 1 },
        { type: 'status', status: 'burn', rounds: 1 },
      ],
    },
    {
      id: 'sidelong-glance',
      name: { en: 'Sidelong Glance', zh: '回眸一顾' },
      icon: '💘',
      cooldown: 4,
      effects: [
        { type: 'damage', ratio: 0.8 },
        { type: 'status', status: 'hex', rounds: 2 },
      ],
    },
    {
      id: 'one-for-each-tail',
      name: { en: 'One for Each Tail', zh: '三尾齐扫' },
      icon: '🦊',
      element: 'fire',
      cooldown: 3,
      effects: [{ type: 'damage', ratio: 0.7, hits: 3 }],
    },
    {
      id: 'down-from-the-mountain',
      name: { en: 'Down from the Mountain', zh: '猛虎下山' },
      icon: '🐅',
      element: 'wind',
      cooldown: 2,
      effects: [
        { type: 'removeStatus', status: 'crouching', target: 'self' },
        {
          type: 'if',
          when: { value: 'defending', of: 'target' },
          effects: [
            { type: 'damage', ratio: 2 },
            { type: 'status', status: 'exposed', rounds: 2, target: 'self' },
          ],
          otherwise: [
            { type: 'damage', ratio: 2.4 },
            { type: 'status', status: 'fury' },
          ],
        },
      ],
    },
    {
      id: 'still-the-grass',
      name: { en: 'Still the Grass', zh: '风止草伏' },
      icon: '🌾',
      cooldown: 2,
      effects: [
        { type: 'damage', ratio: 0.6 },
        { type: 'status', status: 'crouching' },
      ],
    },
  ],
  passives: [
    {
      id: 'taller-by-the-minute',
      name: { en: 'Taller by the Minute', zh: '节节高' },
      icon: '📈',
      hooks: [{ on: 'roundEnd', effects: [{ type: 'status', status: 'fury' }] }],
      modifiers: [{ of: 'damageDealt', multiply: 0.9 }],
    },
    {
      id: 'seen-that-one',
      name: { en: 'Seen That One', zh: '招式已老' },
      icon: '👁️',
      modifiers: [{ of: 'damageDealt', multiply: 1.2, when: { value: 'repeating', of: 'target' } }],
    },
  ],
  statuses: [
    {
      id: 'crouching',
      name: { en: 'Crouching', zh: '伏身' },
      icon: '🐾',
    },
  ],
};
