import type { ItemData } from '@game/realtime-defense/authoring';

export const rareItems: readonly ItemData[] = [
  {
    id: 'glass_heart',
    name: { en: 'Glass Heart', zh: '玻璃心' },
    icon: '💔',
    description: { en: 'Dishes it out. Cannot take it.', zh: '骂人很行，挨骂不行。' },
    rarity: 'rare',
    price: 52,
    modifiers: [
      { of: 'damagePercent', add: 32 },
      { of: 'armor', add: -14 },
    ],
  },
  {
    id: 'tinfoil',
    name: { en: 'Tinfoil Hat', zh: '锡纸帽' },
    icon: '🛸',
    description: { en: 'Keeps out rays, facts and friends.', zh: '防辐射，防事实，防朋友。' },
    rarity: 'rare',
    price: 50,
    modifiers: [
      { of: 'armor', add: 28 },
      { of: 'elementalDmg', add: 2 },
      { of: 'luck', add: -15 },
    ],
  },
  {
    id: 'fibre',
    name: { en: 'Gigabit Fibre', zh: '千兆光纤' },
    icon: '🚄',
    description: {
      en: 'Be wrong sooner, for a monthly fee.',
      zh: '说错话都比别人快，就是月租贵。',
    },
    rarity: 'rare',
    price: 52,
    modifiers: [
      { of: 'attackSpeed', add: 28 },
      { of: 'range', add: 30 },
    ],
    hooks: [{ on: 'waveEnd', effects: [{ type: 'gold', amount: -6 }] }],
  },
  {
    id: 'night_owl',
    name: { en: 'Night Owl', zh: '修仙党' },
    icon: '🦉',
    description: { en: 'Sleep is for people who lost the argument.', zh: '吵输的人才睡觉。' },
    rarity: 'rare',
    price: 50,
    modifiers: [
      { of: 'lifeSteal', add: 5 },
      { of: 'critChance', add: 8 },
      { of: 'hpRegen', add: -3 },
    ],
  },
  {
    id: 'dumpster_fire',
    name: { en: 'Dumpster Fire', zh: '翻车现场' },
    icon: '🗑️',
    description: { en: 'Everyone who stops to look gets singed.', zh: '围观群众，无一幸免。' },
    rarity: 'rare',
    price: 56,
    limit: 2,
    modifiers: [{ of: 'maxHp', add: -8 }],
    hooks: [
      {
        on: 'enemyKilled',
        effects: [
          {
            type: 'chance',
            percent: 25,
            effects: [
              { type: 'damage', amount: { value: 'amount', times: 0.4 }, target: 'nearby' },
            ],
          },
        ],
      },
    ],
  },
  {
    id: 'mic_drop',
    name: { en: 'Mic Drop', zh: '一句绝杀' },
    icon: '🎤',
    description: { en: 'Nobody in the thread recovers.', zh: '此言一出，全楼沉默。' },
    rarity: 'rare',
    price: 54,
    limit: 2,
    modifiers: [
      { of: 'critChance', add: 5 },
      { of: 'attackSpeed', add: -5 },
    ],
    hooks: [
      {
        on: 'critHit',
        effects: [
          {
            type: 'chance',
            percent: 20,
            effects: [{ type: 'damage', amount: { value: 'amount', times: 0.5 }, target: 'lane' }],
          },
        ],
      },
    ],
  },
  {
    id: 'block_button',
    name: { en: 'Block Button', zh: '一键拉黑' },
    icon: '🚫',
    description: { en: 'Out of sight, for about four seconds.', zh: '眼不见为净，能净四秒。' },
    rarity: 'rare',
    price: 46,
    limit: 1,
    modifiers: [{ of: 'range', add: -30 }],
    hooks: [{ on: 'damageTaken', effects: [{ type: 'push', pixels: 45, target: 'all' }] }],
  },
  {
    id: 'last_word',
    name: { en: 'One Percent Battery', zh: '百分之一的电' },
    icon: '🪫',
    description: { en: 'Just enough for the last word.', zh: '够发最后一条了。' },
    rarity: 'rare',
    price: 46,
    limit: 1,
    modifiers: [{ of: 'maxHp', add: -10 }],
    hooks: [
      {
        on: 'pulse',
        when: { value: 'hpPercent', atMost: 50 },
        effects: [
          { type: 'recharge', percent: 100 },
          { type: 'stat', stat: 'attackSpeed', amount: 12, until: 'waveEnd' },
        ],
      },
    ],
  },
  {
    id: 'echo_chamber',
    name: { en: 'Echo Chamber', zh: '信息茧房' },
    icon: '🫧',
    description: {
      en: 'Everyone here agrees that it is working.',
      zh: '这里每个人都觉得你说得对。',
    },
    rarity: 'rare',
    price: 52,
    limit: 2,
    modifiers: [
      { of: 'elementalDmg', add: { value: 'pieces', class: 'magic', times: 0.3 } },
      { of: 'range', add: -40 },
    ],
  },
  {
    id: 'stubborn',
    name: { en: 'Never Wrong', zh: '嘴硬' },
    icon: '🗿',
    description: { en: 'The hardest known substance.', zh: '浑身上下，就嘴最硬。' },
    rarity: 'rare',
    price: 50,
    limit: 1,
    modifiers: [
      { of: 'damagePercent', add: { value: 'stat', stat: 'armor', times: 0.6 } },
      { of: 'armor', add: 6 },
      { of: 'attackSpeed', add: -6 },
    ],
  },
  {
    id: 'veteran',
    name: { en: 'Forum Fossil', zh: '骨灰级网友' },
    icon: '🦖',
    description: { en: 'Remembers when all this was dial-up.', zh: '当年这里还是拨号上网。' },
    rarity: 'rare',
    price: 54,
    limit: 2,
    modifiers: [
      { of: 'damagePercent', add: { value: 'level', times: 1.3 } },
      { of: 'attackSpeed', add: -6 },
    ],
  },
  {
    id: 'sponsor',
    name: { en: 'Sponsored Post', zh: '恰饭广告' },
    icon: '🤝',
    description: { en: 'And now a word from your conscience.', zh: '良心有点痛，但是钱到账了。' },
    rarity: 'rare',
    price: 40,
    limit: 2,
    modifiers: [{ of: 'damagePercent', add: -6 }],
    hooks: [{ on: 'pulse', effects: [{ type: 'gold', amount: 2 }] }],
  },
  {
    id: 'winning_streak',
    name: { en: 'On a Roll', zh: '越战越勇' },
    icon: '🎳',
    description: {
      en: 'Each good reply makes the next one easier.',
      zh: '怼赢一次，就想再怼一次。',
    },
    rarity: 'rare',
    price: 48,
    limit: 1,
    modifiers: [{ of: 'damagePercent', add: -5 }],
    hooks: [
      {
        on: 'skillUsed',
        effects: [{ type: 'stat', stat: 'damagePercent', amount: 14, until: 'waveEnd' }],
      },
    ],
  },
];
