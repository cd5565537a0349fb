import type { ItemData } from '@game/realtime-defense/authoring';

export const commonItems: readonly ItemData[] = [
  {
    id: 'mechanical_keyboard',
    name: { en: 'Clicky Keyboard', zh: '青轴键盘' },
    icon: '⌨️',
    description: { en: 'Your flatmates are the first casualties.', zh: '最先倒下的是室友。' },
    price: 18,
    modifiers: [
      { of: 'attackSpeed', add: 9 },
      { of: 'armor', add: -2 },
    ],
  },
  {
    id: 'chilli',
    name: { en: 'Spicy Strips', zh: '辣条' },
    icon: '🌶️',
    description: { en: 'You are what you eat.', zh: '吃得越辣，嘴越毒。' },
    price: 18,
    modifiers: [
      { of: 'damagePercent', add: 9 },
      { of: 'maxHp', add: -3 },
    ],
  },
  {
    id: 'dumbbell',
    name: { en: 'Mouse Arm', zh: '麒麟臂' },
    icon: '💪',
    description: { en: 'Only the one arm, mind.', zh: '可惜只练了一只手。' },
    price: 17,
    modifiers: [
      { of: 'meleeDmg', add: 2 },
      { of: 'range', add: -12 },
    ],
  },
  {
    id: 'glasses',
    name: { en: 'Thick Glasses', zh: '啤酒瓶底' },
    icon: '👓',
    description: { en: 'All the better to spot your typos.', zh: '专挑对方的错别字。' },
    price: 18,
    modifiers: [
      { of: 'rangedDmg', add: 1 },
      { of: 'range', add: 25 },
      { of: 'meleeDmg', add: -1 },
    ],
  },
  {
    id: 'candle',
    name: { en: 'Cyber Candle', zh: '赛博上香' },
    icon: '🕯️',
    description: { en: 'Lit for your mentions.', zh: '为你的评论区默哀。' },
    price: 17,
    modifiers: [
      { of: 'elementalDmg', add: 2 },
      { of: 'armor', add: -3 },
    ],
  },
  {
    id: 'manual',
    name: { en: 'Unread Manual', zh: '没拆封的说明书' },
    icon: '📘',
    description: { en: 'It turns out that it was all in here.', zh: '原来上面全都写了。' },
    price: 17,
    modifiers: [
      { of: 'engineering', add: 2 },
      { of: 'critChance', add: -2 },
    ],
  },
  {
    id: 'thick_skin',
    name: { en: 'Thick Skin', zh: '厚脸皮' },
    icon: '🦛',
    description: { en: 'Nothing gets in, hints included.', zh: '骂不进去，劝也不进去。' },
    price: 17,
    modifiers: [
      { of: 'armor', add: 10 },
      { of: 'damagePercent', add: -2 },
    ],
  },
  {
    id: 'noodles',
    name: { en: 'Instant Noodles', zh: '泡面' },
    icon: '🍜',
    description: { en: 'Three minutes away from the keyboard.', zh: '离开键盘三分钟。' },
    price: 16,
    modifiers: [
      { of: 'maxHp', add: 14 },
      { of: 'attackSpeed', add: -2 },
    ],
  },
  {
    id: 'goji_tea',
    name: { en: 'Goji Berry Tea', zh: '枸杞保温杯' },
    icon: '🍵',
    description: { en: 'Cancels out one all-nighter.', zh: '熬最晚的夜，泡最多的枸杞。' },
    price: 16,
    modifiers: [
      { of: 'hpRegen', add: 2 },
      { of: 'critChance', add: -2 },
    ],
  },
  {
    id: 'mosquito',
    name: { en: 'Reply Guy', zh: '评论区蚊子' },
    icon: '🦟',
    description: { en: "Lives on a sip of everybody's attention.", zh: '哪儿有热度叮哪儿。' },
    price: 18,
    modifiers: [
      { of: 'lifeSteal', add: 2 },
      { of: 'maxHp', add: -4 },
    ],
  },
  {
    id: 'koi',
    name: { en: 'Lucky Koi', zh: '转发锦鲤' },
    icon: '🎏',
    description: { en: 'Repost within ten seconds.', zh: '十秒内转发，好运自然来。' },
    price: 14,
    modifiers: [
      { of: 'luck', add: 18 },
      { of: 'damagePercent', add: -2 },
    ],
  },
  {
    id: 'seedling',
    name: { en: 'Karma Farm', zh: '养号' },
    icon: '🌱',
    description: { en: 'Post a cat, wait, harvest.', zh: '每天签到，静待丰收。' },
    price: 17,
    limit: 5,
    modifiers: [
      { of: 'harvesting', add: 6 },
      { of: 'damagePercent', add: -3 },
    ],
  },
  {
    id: 'magnifier',
    name: { en: 'Post History', zh: '翻旧账' },
    icon: '🔍',
    description: { en: 'Page 47 is where it gets good.', zh: '翻到第四十七页，有惊喜。' },
    price: 18,
    modifiers: [
      { of: 'critChance', add: 8 },
      { of: 'range', add: -12 },
    ],
  },
  {
    id: 'selfie_stick',
    name: { en: 'Selfie Stick', zh: '自拍杆' },
    icon: '🤳',
    description: { en: 'Extends your reach, if not your dignity.', zh: '够得更远，脸也丢得更远。' },
    price: 15,
    modifiers: [
      { of: 'range', add: 60 },
      { of: 'armor', add: -3 },
    ],
  },
  {
    id: 'tip_jar',
    name: { en: 'Tip Jar', zh: '打赏罐' },
    icon: '🫙',
    description: { en: 'Like, subscribe and spare some change.', zh: '喜欢的话，请赏个硬币。' },
    price: 20,
    limit: 3,
    modifiers: [{ of: 'luck', add: -6 }],
    hooks: [
      {
        on: 'enemyKilled',
        effects: [{ type: 'chance', percent: 6, effects: [{ type: 'gold', amount: 1 }] }],
      },
    ],
  },
  {
    id: 'cactus',
    name: { en: 'Desk Cactus', zh: '防辐射仙人掌' },
    icon: '🌵',
    description: { en: 'Prickly, like its owner.', zh: '和主人一样，一碰就扎。' },
    price: 16,
    modifiers: [
      { of: 'hpRegen', add: -1 },
      { of: 'armor', add: 4 },
    ],
    hooks: [
      {
        on: 'damageTaken',
        effects: [
          { type: 'damage', amount: { value: 'wave', times: 4, plus: 10 }, target: 'front' },
        ],
      },
    ],
  },
  {
    id: 'cat_video',
    name: { en: 'Cat Video', zh: '云吸猫' },
    icon: '🐱',
    description: { en: 'Just one more, then back to the war.', zh: '再看一个就回去吵。' },
    price: 15,
    limit: 3,
    modifiers: [{ of: 'attackSpeed', add: -2 }],
    hooks: [{ on: 'levelUp', effects: [{ type: 'heal', amount: 10 }] }],
  },
  {
    id: 'alarm_clock',
    name: { en: 'Early Bird', zh: '抢沙发闹钟' },
    icon: '⏰',
    description: { en: 'First to comment, and soon worn out.', zh: '抢到了沙发，熬干了自己。' },
    price: 18,
    limit: 2,
    hooks: [
      {
        on: 'waveStart',
        effects: [
          { type: 'loseHp', amount: 6 },
          { type: 'stat', stat: 'attackSpeed', amount: 15, until: 'waveEnd' },
        ],
      },
    ],
  },
  {
    id: 'macro_pad',
    name: { en: 'Macro Pad', zh: '一键连招' },
    icon: '🎛️',
    description: { en: 'One key, and everything goes off.', zh: '按一下，全都响了。' },
    price: 16,
    limit: 1,
    hooks: [{ on: 'skillUsed', effects: [{ type: 'recharge', percent: 100 }] }],
  },
];
