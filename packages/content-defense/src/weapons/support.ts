import type { WeaponData } from '@game/realtime-defense/authoring';

/** Pieces that never fire, and are worth a cell only in the right place. */
export const supportWeapons: readonly WeaponData[] = [
  {
    id: 'energy_drink',
    name: { en: 'Energy Drink', zh: '肥宅快乐水' },
    icon: '🥤',
    description: { en: 'Best shared with whoever sits beside you.', zh: '左邻右舍，吨吨吨。' },
    class: 'ranged',
    price: 17,
    auras: [{ area: 'adjacent', boost: 'attackSpeed', add: 28 }],
  },
  {
    id: 'megaphone',
    name: { en: 'Megaphone', zh: '大喇叭' },
    icon: '📣',
    description: { en: 'The same point, but louder.', zh: '道理没变，嗓门大了。' },
    class: 'melee',
    price: 17,
    auras: [
      { area: 'row', boost: 'damagePercent', add: 30 },
      { area: 'row', boost: 'knockback', add: 4 },
    ],
  },
  {
    id: 'router',
    name: { en: 'Full Bars', zh: '满格信号' },
    icon: '📶',
    description: { en: 'Reaches every floor of the building.', zh: '楼上楼下，全都连得上。' },
    class: 'engineering',
    price: 17,
    auras: [
      { area: 'column', boost: 'range', add: 90 },
      { area: 'column', boost: 'attackSpeed', add: 20 },
    ],
  },
  {
    id: 'receipts',
    name: { en: 'Receipts', zh: '截图为证' },
    icon: '🧾',
    description: { en: 'Collected with a sidelong glance.', zh: '斜眼一瞥，已经存图。' },
    class: 'ranged',
    rarity: 'uncommon',
    price: 24,
    auras: [
      { area: 'diagonal', boost: 'critChance', add: 25 },
      { area: 'diagonal', boost: 'critDamage', add: 0.4 },
    ],
  },
  {
    id: 'copy_paste',
    name: { en: 'Copy and Paste', zh: '复制粘贴' },
    icon: '📋',
    description: {
      en: 'Anything worth saying is worth saying twice.',
      zh: '重要的事情，多说一遍。',
    },
    class: 'ranged',
    rarity: 'rare',
    price: 36,
    auras: [
      { area: 'right', boost: 'pellets', add: 1 },
      { area: 'right', boost: 'attackSpeed', add: 15 },
    ],
  },
  {
    id: 'caps_lock',
    name: { en: 'Caps Lock', zh: '大写锁定' },
    icon: '🔠',
    description: {
      en: 'IT TAKES LONGER BUT THEY REALLY FEEL IT.',
      zh: '打字是慢了点，气势上来了！！！',
    },
    class: 'melee',
    rarity: 'uncommon',
    price: 23,
    auras: [
      { area: 'left', boost: 'damagePercent', add: 150 },
      { area: 'left', boost: 'attackSpeed', add: -12 },
    ],
  },
  {
    id: 'petrol',
    name: { en: 'Fuel for the Fire', zh: '火上浇油' },
    icon: '⛽',
    description: { en: 'Just asking questions.', zh: '我不是挑事的人，但是……' },
    class: 'magic',
    rarity: 'uncommon',
    price: 26,
    auras: [
      { area: 'adjacent', boost: 'splash', add: 35 },
      { area: 'adjacent', only: 'magic', boost: 'damagePercent', add: 30 },
    ],
  },
  {
    id: 'popcorn',
    name: { en: 'Popcorn', zh: '吃瓜套餐' },
    icon: '🍿',
    description: { en: "Other people's quarrels are so nourishing.", zh: '别人吵架，我长肉。' },
    class: 'magic',
    rarity: 'uncommon',
    price: 23,
    auras: [
      { area: 'row', boost: 'lifeSteal', add: 3 },
      { area: 'diagonal', boost: 'damagePercent', add: 22 },
    ],
  },
  {
    id: 'power_strip',
    name: { en: 'Power Strip', zh: '插线板' },
    icon: '🔌',
    description: { en: 'Plugged into another power strip.', zh: '插线板上，还插着插线板。' },
    class: 'engineering',
    rarity: 'rare',
    price: 33,
    auras: [
      { area: 'row', only: 'engineering', boost: 'attackSpeed', add: 35 },
      { area: 'column', only: 'engineering', boost: 'attackSpeed', add: 35 },
    ],
  },
  {
    id: 'algorithm',
    name: { en: 'The Algorithm', zh: '推荐算法' },
    icon: '🧿',
    description: {
      en: 'It has favourites, and will not say why.',
      zh: '流量给谁不给谁，它说了算。',
    },
    class: 'magic',
    rarity: 'legendary',
    price: 56,
    auras: [
      { area: 'row', boost: 'damagePercent', add: 50 },
      { area: 'column', boost: 'damagePercent', add: 50 },
      { area: 'diagonal', boost: 'attackSpeed', add: -10 },
    ],
  },
];
