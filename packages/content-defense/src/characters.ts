import type { CharacterData } from '@game/realtime-defense/authoring';

/** The first is the default. */
export const characters: readonly CharacterData[] = [
  {
    id: 'keyboard_warrior',
    name: { en: 'Keyboard Warrior', zh: '键盘侠' },
    icon: '🥔',
    art: './art/keyboard-warrior.svg',
    description: {
      en: 'A potato with a keyboard and an opinion on everything.',
      zh: '一颗土豆，一把键盘，天下大事都要管。',
    },
    gold: 45,
    bay: [
      { row: 0, col: 0, weapon: 'pistol' },
      { row: 1, col: 0, weapon: 'fist' },
      { row: 2, col: 0, weapon: 'shotgun' },
      { row: 3, col: 0, weapon: 'fist' },
      { row: 4, col: 0, weapon: 'pistol' },
    ],
    // It makes up for a shop that favours no class.
    modifiers: [{ of: 'harvesting', add: 3 }],
    skill: { name: { en: 'Reply All', zh: '回复全部' }, icon: '📨', cooldown: 10 },
    hooks: [
      {
        on: 'skillUsed',
        effects: [
          { type: 'damage', amount: { value: 'amount', times: 0.35 }, target: 'lane' },
          { type: 'push', pixels: 50, target: 'lane' },
        ],
      },
    ],
  },
  {
    id: 'hothead',
    name: { en: 'Hothead', zh: '暴躁老哥' },
    icon: '😤',
    art: './art/hothead.svg',
    description: {
      en: 'Lets them come close, so that they can hear better.',
      zh: '放近了再骂，听得更清楚。',
    },
    gold: 28,
    favours: 'melee',
    bay: [
      { row: 0, col: 0, weapon: 'fist' },
      { row: 1, col: 0, weapon: 'brick' },
      { row: 2, col: 0, weapon: 'fist' },
      { row: 3, col: 0, weapon: 'brick' },
      { row: 4, col: 0, weapon: 'fist' },
    ],
    modifiers: [
      { of: 'meleeDmg', add: 2 },
      { of: 'armor', add: 10 },
      { of: 'rangedDmg', add: -3 },
      { of: 'range', add: -40 },
    ],
    skill: { name: { en: 'Shout Down', zh: '一声怒吼' }, icon: '🗯️', cooldown: 10 },
    hooks: [
      { on: 'damageTaken', effects: [{ type: 'recharge', percent: 15 }] },
      {
        on: 'skillUsed',
        effects: [
          { type: 'push', pixels: 220, target: 'lane' },
          { type: 'recharge', percent: 100 },
        ],
      },
    ],
  },
  {
    id: 'lurker',
    name: { en: 'Lurker', zh: '潜水员' },
    icon: '🥷',
    art: './art/lurker.svg',
    description: {
      en: 'Speaks once a year, and someone deletes their account.',
      zh: '一年冒一次泡，一次送走一个号。',
    },
    gold: 28,
    favours: 'ranged',
    bay: [
      { row: 0, col: 0, weapon: 'pistol' },
      { row: 1, col: 0, weapon: 'pistol' },
      { row: 2, col: 0, weapon: 'shotgun' },
      { row: 3, col: 0, weapon: 'pistol' },
      { row: 4, col: 0, weapon: 'pistol' },
    ],
    modifiers: [
      { of: 'critChance', add: 12 },
      { of: 'critDamage', add: 0.25 },
      { of: 'range', add: 30 },
      { of: 'attackSpeed', add: -8 },
      { of: 'maxHp', add: -25 },
      { of: 'meleeDmg', add: -3 },
    ],
    skill: { name: { en: 'One-Liner', zh: '一句封喉' }, icon: '🖋️', cooldown: 7 },
    hooks: [
      {
        on: 'skillUsed',
        effects: [{ type: 'damage', amount: { value: 'amount', times: 1.2 }, target: 'target' }],
      },
    ],
  },
  {
    id: 'meme_wizard',
    name: { en: 'Meme Wizard', zh: '玩梗大师' },
    icon: '🧙',
    art: './art/meme-wizard.svg',
    description: {
      en: 'Has a picture for this. Has a picture for everything.',
      zh: '万物皆可表情包。',
    },
    gold: 24,
    favours: 'magic',
    bay: [
      { row: 0, col: 0, weapon: 'hot_take' },
      { row: 1, col: 0, weapon: 'left_on_read' },
      { row: 2, col: 0, weapon: 'hot_take' },
      { row: 3, col: 0, weapon: 'left_on_read' },
      { row: 4, col: 0, weapon: 'hot_take' },
    ],
    modifiers: [
      { of: 'elementalDmg', add: { value: 'level', times: 0.1 } },
      { of: 'luck', add: 10 },
      { of: 'damagePercent', add: -2 },
      { of: 'armor', add: -18 },
    ],
    skill: { name: { en: 'Meme Bomb', zh: '表情包轰炸' }, icon: '🎆', cooldown: 10 },
    hooks: [
      {
        on: 'skillUsed',
        effects: [{ type: 'damage', amount: { value: 'amount', times: 0.6 }, target: 'nearby' }],
      },
    ],
  },
  {
    id: 'sysadmin',
    name: { en: 'Sysadmin', zh: '网管' },
    icon: '🤓',
    art: './art/sysadmin.svg',
    description: {
      en: 'Have you tried turning the troll off and on again?',
      zh: '喷子也一样，重启一下就好了。',
    },
    gold: 24,
    favours: 'engineering',
    bay: [
      { row: 0, col: 0, weapon: 'hotfix' },
      { row: 1, col: 0, weapon: 'wrench' },
      { row: 2, col: 0, weapon: 'clickbait' },
      { row: 3, col: 0, weapon: 'wrench' },
      { row: 4, col: 0, weapon: 'hotfix' },
    ],
    modifiers: [
      { of: 'engineering', add: 1 },
      { of: 'harvesting', add: 8 },
      { of: 'attackSpeed', add: -5 },
      { of: 'critChance', add: -5 },
    ],
    skill: { name: { en: 'Throttle', zh: '限速' }, icon: '🐌', cooldown: 10 },
    hooks: [
      {
        on: 'skillUsed',
        effects: [
          { type: 'slow', percent: 80, seconds: 4, target: 'lane' },
          { type: 'damage', amount: { value: 'amount', times: 0.15 }, target: 'lane' },
        ],
      },
    ],
  },
];
