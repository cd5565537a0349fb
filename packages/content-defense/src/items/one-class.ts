import type { ItemData } from '@game/realtime-defense/authoring';

/** Uncommon items that count the pieces of one class, and so make up in part for its lack of combinations. */
export const oneClassItems: readonly ItemData[] = [
  {
    id: 'backup',
    name: { en: 'Group Chat Backup', zh: '群里摇人' },
    icon: '🤼',
    description: { en: 'Everyone is on their way, apparently.', zh: '兄弟们都说马上到。' },
    rarity: 'uncommon',
    price: 34,
    limit: 2,
    modifiers: [
      { of: 'armor', add: { value: 'pieces', class: 'melee' } },
      { of: 'meleeDmg', add: { value: 'pieces', class: 'melee', times: 0.3 } },
      { of: 'elementalDmg', add: -2 },
    ],
  },
  {
    id: 'crosshair',
    name: { en: 'Targeted Ads', zh: '精准推送' },
    icon: '🎯',
    description: { en: 'You only mentioned it once.', zh: '你明明只是随口一提。' },
    rarity: 'uncommon',
    price: 34,
    limit: 2,
    modifiers: [
      { of: 'critChance', add: { value: 'pieces', class: 'ranged' } },
      { of: 'armor', add: -5 },
    ],
  },
  {
    id: 'open_source',
    name: { en: 'Open Source', zh: '开源社区' },
    icon: '🐙',
    description: { en: 'Many hands, and no pay.', zh: '众人拾柴，用爱发电。' },
    rarity: 'uncommon',
    price: 36,
    limit: 2,
    modifiers: [
      { of: 'engineering', add: { value: 'pieces', class: 'engineering', times: 0.7 } },
      { of: 'harvesting', add: -5 },
    ],
  },
];
