import { loseHp, type RelicData } from '@game/battle-engine/authoring';

export const bossRelics: readonly RelicData[] = [
  {
    id: 'porters_yoke',
    name: { en: "Porter's Yoke", zh: '挑夫的扁担' },
    description: {
      en: 'Once you are moving, nothing stops you. Once you are moving.',
      zh: '走起来就谁也拦不住。问题是得先走起来。',
    },
    icon: '🪵',
    art: 'weight',
    color: '#c49a6c',
    rarity: 'boss',
    modifiers: [
      { of: 'energy', add: 1 },
      { of: 'draw', add: -2, when: { value: 'turn', equals: 1 } },
    ],
  },
  {
    id: 'fasting_cord',
    name: { en: 'Fasting Cord', zh: '辟谷绳' },
    description: {
      en: 'One knot tighter for every meal you rise above.',
      zh: '每超脱一顿饭，就勒紧一个结。',
    },
    icon: '🧵',
    art: 'knot',
    color: '#e8d9b0',
    rarity: 'boss',
    modifiers: [
      { of: 'energy', add: 1 },
      { of: 'healing', multiply: 0.7 },
    ],
  },
  {
    id: 'temple_brazier',
    name: { en: 'Temple Brazier', zh: '大殿火盆' },
    description: {
      en: 'Somebody has to rake it out, and it is you.',
      zh: '总得有人掏炉灰，那个人就是你。',
    },
    icon: '♨️',
    art: 'fire-shrine',
    color: '#ff8c4a',
    rarity: 'boss',
    modifiers: [{ of: 'energy', add: 1 }],
    hooks: [
      {
        on: 'cardPlayed',
        effects: [
          {
            type: 'every',
            n: 11,
            per: 'battle',
            effects: [{ type: 'addCard', card: 'ash', to: 'draw' }],
          },
        ],
      },
    ],
  },
  {
    id: 'borrowed_years',
    name: { en: 'Borrowed Years', zh: '借来的阳寿' },
    description: { en: 'Your old age, paid out in advance.', zh: '你的晚年，提前支取。' },
    icon: '⌛',
    art: 'sands-of-time',
    color: '#c9a0ff',
    rarity: 'boss',
    pickup: [{ type: 'maxHp', amount: -18 }],
    modifiers: [{ of: 'energy', add: 1 }],
  },
  {
    id: 'heralds_gong',
    name: { en: "Herald's Gong", zh: '开道锣' },
    description: {
      en: 'Now everything on the mountain has time to prepare.',
      zh: '这下满山的东西都来得及准备了。',
    },
    icon: '📀',
    art: 'gong',
    color: '#ffcf5c',
    rarity: 'boss',
    modifiers: [
      { of: 'energy', add: 1 },
      { of: 'enemyHp', multiply: 1.2 },
    ],
  },
  {
    id: 'wrathful_mask',
    name: { en: 'Wrathful Mask', zh: '忿怒面具' },
    description: { en: 'Splendid fangs. No eyeholes.', zh: '獠牙十分气派，就是没留眼孔。' },
    icon: '👺',
    art: 'oni',
    color: '#ff5c5c',
    rarity: 'boss',
    modifiers: [
      { of: 'damageDealt', multiply: 1.5 },
      { of: 'damageTaken', multiply: 1.1 },
    ],
  },
  {
    id: 'stele_tortoise',
    name: { en: 'Stele Tortoise', zh: '驮碑龟' },
    description: {
      en: 'It has never been moved, and never hurried.',
      zh: '从没被撼动过，也从没着过急。',
    },
    icon: '🐢',
    art: 'turtle-shell',
    color: '#8fb89a',
    rarity: 'boss',
    modifiers: [
      { of: 'blockKept', add: 10 },
      { of: 'blockGained', add: 1 },
      { of: 'damageDealt', multiply: 0.8 },
    ],
  },
  {
    id: 'endless_sutra',
    name: { en: 'Endless Sutra', zh: '无尽经' },
    description: {
      en: 'All the wisdom there is, and all the paper cuts.',
      zh: '无尽的智慧，无尽的纸割伤。',
    },
    icon: '📜',
    art: 'scroll-unfurled',
    color: '#f0e2b8',
    rarity: 'boss',
    modifiers: [{ of: 'draw', add: 2 }],
    hooks: [{ on: 'shuffled', effects: [loseHp(3)] }],
  },
  {
    id: 'twin_cymbals',
    name: { en: 'Twin Cymbals', zh: '双铙' },
    description: {
      en: 'Everything lands twice, and you cannot hear yourself think.',
      zh: '每一下都响两回，吵得你没法想事。',
    },
    icon: '🎶',
    art: 'metal-disc',
    color: '#f2c14e',
    rarity: 'boss',
    modifiers: [{ of: 'draw', add: -1 }],
    hooks: [
      {
        on: 'cardPlayed',
        when: { value: 'cardIs', type: 'attack' },
        effects: [{ type: 'once', per: 'turn', effects: [{ type: 'echoCard' }] }],
      },
    ],
  },
  {
    id: 'gold_leaf',
    name: { en: 'Gold Leaf', zh: '金箔' },
    description: {
      en: 'You look magnificent. The shopkeepers think so too.',
      zh: '你看上去贵不可言。掌柜们也这么想。',
    },
    icon: '✨',
    art: 'gold-bar',
    color: '#ffe070',
    rarity: 'boss',
    pickup: [
      {
        type: 'chooseCards',
        from: 'deck',
        upgradable: true,
        pick: 'chance',
        count: 8,
        effects: [{ type: 'upgradeCard' }],
      },
    ],
    modifiers: [{ of: 'prices', multiply: 2 }],
  },
];
