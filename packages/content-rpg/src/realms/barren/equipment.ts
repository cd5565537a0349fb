import type { Chapter } from '../../chapter.ts';

export const equipment: Chapter = {
  equipment: [
    {
      id: 'dune-scimitar',
      name: { en: 'Dune Scimitar', zh: '流沙弯刀' },
      description: {
        en: 'Curved like a dune, and never in the same place twice.',
        zh: '弯如沙丘，也像沙丘一样捉摸不定。',
      },
      icon: '🗡️',
      art: 'saber-slash',
      realm: 'barren',
      slot: 'weapon',
      stats: { attack: 1.2, speed: 0.3 },
    },
    {
      id: 'scorpion-tail-whip',
      name: { en: 'Scorpion-tail Whip', zh: '蝎尾鞭' },
      description: {
        en: 'Be very sure which end is the handle.',
        zh: '握之前，务必认清哪头是柄。',
      },
      icon: '🦂',
      art: 'scorpion-tail',
      realm: 'barren',
      slot: 'weapon',
      stats: { attack: 1.15 },
      perk: 'leftover-venom',
    },
    {
      id: 'terracotta-lamellar',
      name: { en: 'Terracotta Lamellar', zh: '陶片札甲' },
      description: {
        en: 'Good for two thousand years, provided you do not sit down.',
        zh: '能穿两千年，前提是别坐下。',
      },
      icon: '🏺',
      art: 'scale-mail',
      realm: 'barren',
      slot: 'armor',
      stats: { maxHp: 0.7, defense: 1, speed: -0.2 },
    },
    {
      id: 'caravan-burnous',
      name: { en: 'Caravan Burnous', zh: '商队罩袍' },
      description: { en: 'Carries its own shade.', zh: '自带一片阴凉。' },
      icon: '🧣',
      art: 'robe',
      realm: 'barren',
      slot: 'armor',
      stats: { maxHp: 0.8, defense: 0.3 },
      perk: 'portable-shade',
    },
    {
      id: 'weeping-waterskin',
      name: { en: 'Weeping Waterskin', zh: '不竭水囊' },
      description: {
        en: 'There is always exactly one mouthful left.',
        zh: '里头永远只剩最后一口。',
      },
      icon: '💧',
      art: 'waterskin',
      realm: 'barren',
      slot: 'accessory',
      stats: { maxMp: 1.1 },
      perk: 'one-more-mouthful',
    },
    {
      id: 'tomb-robbers-scarab',
      name: { en: "Tomb-robber's Scarab", zh: '摸金甲虫' },
      description: {
        en: 'It points at treasure, and away from the owners.',
        zh: '头朝着宝贝，尾朝着失主。',
      },
      icon: '🪲',
      art: 'gold-scarab',
      realm: 'barren',
      slot: 'accessory',
      stats: { speed: 0.5, attack: 0.3, maxMp: 0.3 },
      luck: 35,
    },
    {
      id: 'hanbas-green-robe',
      name: { en: "Hanba's Green Robe", zh: '旱魃青衣' },
      description: {
        en: 'The last green thing in the desert. It is at its best when the wearer has run dry.',
        zh: '大漠里最后一抹青色。人越是油尽灯枯，它越鲜亮。',
      },
      icon: '👘',
      art: 'wing-cloak',
      realm: 'barren',
      slot: 'armor',
      stats: { maxHp: 0.9, defense: 0.6 },
      unique: true,
      perk: 'nothing-left-to-dry',
    },
  ],
  passives: [
    {
      id: 'leftover-venom',
      name: { en: 'Leftover Venom', zh: '余毒' },
      icon: '🧪',
      hooks: [
        {
          on: 'hitDealt',
          effects: [{ type: 'status', status: 'poison', rounds: 2, chance: 25, target: 'target' }],
        },
      ],
    },
    {
      id: 'portable-shade',
      name: { en: 'Portable Shade', zh: '随身阴凉' },
      icon: '⛱️',
      modifiers: [{ of: 'damageTaken', multiply: 0.82, when: { value: 'element', is: 'fire' } }],
    },
    {
      id: 'one-more-mouthful',
      name: { en: 'One More Mouthful', zh: '还有一口' },
      icon: '💧',
      hooks: [
        {
          on: 'roundEnd',
          when: { value: 'mpPercent', atMost: 40 },
          effects: [{ type: 'mp', percent: 1 }],
        },
      ],
    },
    {
      id: 'nothing-left-to-dry',
      name: { en: 'Nothing Left to Dry', zh: '枯极反荣' },
      icon: '🌵',
      modifiers: [{ of: 'damageDealt', multiply: 1.15, when: { value: 'mpPercent', atMost: 25 } }],
    },
  ],
};
