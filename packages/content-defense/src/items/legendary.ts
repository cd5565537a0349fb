import type { ItemData } from '@game/realtime-defense/authoring';

export const legendaryItems: readonly ItemData[] = [
  {
    id: 'potato_server',
    name: { en: 'Potato Server', zh: '土豆服务器' },
    icon: '🥔',
    description: { en: 'It lags, but it grows on you.', zh: '卡是卡了点，但它会发芽。' },
    rarity: 'legendary',
    limit: 1,
    price: 78,
    modifiers: [{ of: 'attackSpeed', add: -8 }],
    hooks: [
      {
        on: 'waveEnd',
        effects: [
          { type: 'stat', stat: 'damagePercent', amount: 7 },
          { type: 'stat', stat: 'maxHp', amount: 4 },
        ],
      },
    ],
  },
  {
    id: 'admin',
    name: { en: 'Admin Rights', zh: '管理员权限' },
    icon: '👑',
    description: { en: 'With great power comes an unpaid second job.', zh: '权力很大，工资没有。' },
    rarity: 'legendary',
    limit: 1,
    price: 88,
    modifiers: [{ of: 'harvesting', add: -8 }],
    hooks: [
      {
        on: 'pulse',
        effects: [
          { type: 'damage', amount: { value: 'wave', times: 4, plus: 10 }, target: 'all' },
          { type: 'push', pixels: 25, target: 'all' },
        ],
      },
    ],
  },
  {
    id: 'touch_grass',
    name: { en: 'Touch Grass', zh: '出门晒太阳' },
    icon: '🌿',
    description: { en: 'The graphics out there are incredible.', zh: '外面的画质居然这么好。' },
    rarity: 'legendary',
    limit: 1,
    price: 80,
    modifiers: [
      { of: 'maxHp', multiply: 1.5 },
      { of: 'hpRegen', add: 6 },
      { of: 'attackSpeed', add: -10 },
    ],
  },
  {
    id: 'burner',
    name: { en: 'Nothing to Lose', zh: '号不要了' },
    icon: '☢️',
    description: { en: 'The account was getting old anyway.', zh: '今天这号就交代在这儿了。' },
    rarity: 'legendary',
    limit: 1,
    price: 85,
    modifiers: [
      { of: 'damagePercent', add: 55 },
      { of: 'attackSpeed', add: 25 },
      { of: 'maxHp', multiply: 0.6 },
    ],
  },
  {
    id: 'trending',
    name: { en: 'Trending', zh: '冲上热搜' },
    icon: '📈',
    description: {
      en: 'Slow to start, and then impossible to stop.',
      zh: '起初没人在意，后来谁也拦不住。',
    },
    rarity: 'legendary',
    limit: 1,
    price: 84,
    modifiers: [{ of: 'damagePercent', add: -10 }],
    hooks: [
      {
        on: 'pulse',
        effects: [{ type: 'stat', stat: 'attackSpeed', amount: 11, until: 'waveEnd' }],
      },
    ],
  },
  {
    id: 'doge',
    name: { en: 'Only Joking', zh: '狗头保命' },
    icon: '🐕',
    description: {
      en: 'Add it to any remark and walk away unharmed.',
      zh: '句尾加个狗头，说啥都没事。',
    },
    rarity: 'legendary',
    limit: 1,
    price: 80,
    modifiers: [
      { of: 'armor', add: 35 },
      { of: 'critChance', add: 12 },
      { of: 'critDamage', add: -0.15 },
    ],
    hooks: [
      {
        on: 'damageTaken',
        effects: [
          { type: 'chance', percent: 30, effects: [{ type: 'heal', amount: { value: 'amount' } }] },
        ],
      },
    ],
  },
  {
    id: 'polymath',
    name: { en: 'Expert in Everything', zh: '全能懂王' },
    icon: '🧠',
    description: { en: 'Has skimmed the first paragraph of it all.', zh: '没有人比你更懂。' },
    rarity: 'legendary',
    limit: 1,
    price: 90,
    modifiers: [
      { of: 'meleeDmg', add: 6 },
      { of: 'rangedDmg', add: 4 },
      { of: 'elementalDmg', add: 5 },
      { of: 'engineering', add: 6 },
      { of: 'luck', add: -25 },
    ],
  },
];
