import type { CombinationData, Pack } from '@game/realtime-defense/authoring';

/** Each class has two of these, and each of them combines with one of every other class. */
export const tags: Pack['tags'] = {
  heavy: { en: 'Heavy', zh: '沉重' },
  sharp: { en: 'Sharp', zh: '尖锐' },
  spray: { en: 'Spray', zh: '散射' },
  precise: { en: 'Precise', zh: '精准' },
  fire: { en: 'Fire', zh: '火焰' },
  storm: { en: 'Storm', zh: '风暴' },
  wired: { en: 'Wired', zh: '联网' },
  trap: { en: 'Trap', zh: '陷阱' },
};

export const combinations: readonly CombinationData[] = [
  {
    id: 'dogpile',
    name: { en: 'Dogpile', zh: '围殴' },
    icon: '🐶',
    description: {
      en: 'One holds them still while the other winds up.',
      zh: '一个按住，一个抡圆。',
    },
    between: [
      { tag: 'heavy', gains: { damagePercent: 45 } },
      { tag: 'spray', gains: { knockback: 10 } },
    ],
  },
  {
    id: 'nitpick',
    name: { en: 'Nitpick', zh: '挑刺' },
    icon: '🎯',
    description: {
      en: 'You wrote "your", and meant "you\'re".',
      zh: '“的地得”都分不清，还来吵架？',
    },
    between: [
      { tag: 'sharp', gains: { critChance: 25 } },
      { tag: 'precise', gains: { critChance: 15, critDamage: 0.4 } },
    ],
  },
  {
    id: 'roast',
    name: { en: 'Roast', zh: '公开处刑' },
    icon: '🍖',
    description: { en: 'Tenderise first.', zh: '先捶松，再上火。' },
    between: [
      { tag: 'heavy', gains: { burnPercent: 35 } },
      { tag: 'fire', gains: { splash: 35 } },
    ],
  },
  {
    id: 'cold_shoulder',
    name: { en: 'Cold Shoulder', zh: '冷嘲' },
    icon: '❄️',
    description: { en: 'Three words, and the room is freezing.', zh: '三个字，全场降温。' },
    between: [
      { tag: 'sharp', gains: { slowPercent: 25 } },
      { tag: 'storm', gains: { hits: 1 } },
    ],
  },
  {
    id: 'bait_and_switch',
    name: { en: 'Bait and Switch', zh: '钓鱼执法' },
    icon: '🎣',
    description: {
      en: 'Ask a simple question, and stand behind the door.',
      zh: '先装作请教，再关门放狗。',
    },
    between: [
      { tag: 'heavy', gains: { splash: 45 } },
      { tag: 'trap', gains: { knockback: 40, damagePercent: 25 } },
    ],
  },
  {
    id: 'power_tool',
    name: { en: 'Power Tool', zh: '电动抬杠' },
    icon: '🪚',
    description: {
      en: 'The same point, nine hundred times a minute.',
      zh: '同一个杠，每分钟抬九百次。',
    },
    between: [
      { tag: 'sharp', gains: { damagePercent: 50 } },
      { tag: 'wired', gains: { hits: 1 } },
    ],
  },
  {
    id: 'cold_shower',
    name: { en: 'Cold Shower', zh: '泼冷水' },
    icon: '🚿',
    description: { en: 'Enough for everyone who was having fun.', zh: '谁高兴就泼谁，人人有份。' },
    between: [
      { tag: 'spray', gains: { slowPercent: 20 } },
      { tag: 'storm', gains: { critChance: 30 } },
    ],
  },
  {
    id: 'sick_burn',
    name: { en: 'Sick Burn', zh: '神回复' },
    icon: '🧨',
    description: {
      en: 'They will think of an answer in the bath.',
      zh: '对方洗澡时才想出怎么回。',
    },
    between: [
      { tag: 'precise', gains: { burnPercent: 45 } },
      { tag: 'fire', gains: { critChance: 25, range: 80 } },
    ],
  },
  {
    id: 'auto_reply',
    name: { en: 'Auto-Reply', zh: '自动回复' },
    icon: '🔁',
    description: {
      en: 'Two of them have been at it since Friday.',
      zh: '两个自动回复，从周五聊到现在。',
    },
    between: [
      { tag: 'spray', gains: { attackSpeed: 20 } },
      { tag: 'wired', gains: { damagePercent: 35, range: 80 } },
    ],
  },
  {
    id: 'gotcha',
    name: { en: 'Gotcha', zh: '抓现行' },
    icon: '📸',
    description: { en: 'Is this you?', zh: '这是你发的吧？' },
    between: [
      { tag: 'precise', gains: { hits: 1 } },
      { tag: 'trap', gains: { critChance: 40 } },
    ],
  },
  {
    id: 'flame_bait',
    name: { en: 'Flame Bait', zh: '引火烧身' },
    icon: '♨️',
    description: { en: 'It was too wrong to scroll past.', zh: '错得太离谱，实在划不走。' },
    between: [
      { tag: 'fire', gains: { slowPercent: 20 } },
      { tag: 'trap', gains: { burnPercent: 40 } },
    ],
  },
  {
    id: 'short_circuit',
    name: { en: 'Short Circuit', zh: '短路' },
    icon: '💡',
    description: {
      en: 'Somebody spilled a drink on the argument.',
      zh: '有人把可乐洒进了骂战里。',
    },
    between: [
      { tag: 'storm', gains: { damagePercent: 45 } },
      { tag: 'wired', gains: { splash: 40 } },
    ],
  },
];
