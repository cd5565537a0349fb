import { apply, damage, heal, type RelicData } from '@game/battle-engine/authoring';

/** Chance never offers these: each is given by an event. */
export const eventRelics: readonly RelicData[] = [
  {
    id: 'fox_favour',
    name: { en: "Fox's Wedding Favour", zh: '狐狸的喜礼' },
    description: {
      en: 'A different gift each time you unwrap it.',
      zh: '每拆一回，里头的东西都不一样。',
    },
    icon: '🦊',
    art: 'fox-tail',
    color: '#ff9f5c',
    rarity: 'event',
    hooks: [{ on: 'battleStart', effects: [{ type: 'addCard', free: true }] }],
  },
  {
    id: 'living_moss',
    name: { en: 'Living Moss', zh: '活苔' },
    description: { en: 'It grows on you.', zh: '处久了，就长在一起了。' },
    icon: '🌱',
    art: 'grass',
    color: '#7fcf7a',
    rarity: 'event',
    hooks: [
      {
        on: 'turnEnd',
        when: [
          { value: 'turn', atMost: 4 },
          { value: 'block', atLeast: 8 },
        ],
        effects: [heal(1)],
      },
    ],
  },
  {
    id: 'clockwork_novice',
    name: { en: 'Clockwork Novice', zh: '发条沙弥' },
    description: {
      en: 'It bows, and whoever is in the way gets the forehead.',
      zh: '它一磕头，挡路的就得挨一脑门。',
    },
    icon: '🤖',
    art: 'vintage-robot',
    color: '#d9b36c',
    rarity: 'event',
    hooks: [
      {
        on: 'turnEnd',
        effects: [
          damage({ value: 'played', type: 'skill', times: 2 }, { target: 'randomOpponent' }),
        ],
      },
    ],
  },
  {
    id: 'forged_seal',
    name: { en: 'Forged Seal', zh: '假法印' },
    description: { en: '"Charge it to the monastery."', zh: '“记在寺里的账上。”' },
    icon: '🔏',
    art: 'wax-seal',
    color: '#e8665c',
    rarity: 'event',
    modifiers: [{ of: 'prices', multiply: 0.5 }],
    hooks: [
      {
        on: 'roomEntered',
        when: { value: 'inRoom', room: 'shop' },
        effects: [{ type: 'chance', percent: 25, effects: [{ type: 'gainCard', card: 'debt' }] }],
      },
    ],
  },
  {
    id: 'star_ember',
    name: { en: 'Star Ember', zh: '星烬' },
    description: { en: 'Still travelling very fast, in its own mind.', zh: '它自己觉得还在飞。' },
    icon: '🌠',
    art: 'star-prominences',
    color: '#bcd4ff',
    rarity: 'event',
    modifiers: [
      {
        of: 'cardCost',
        add: -1,
        when: [
          { value: 'turn', equals: 1 },
          { value: 'played', atMost: 3 },
        ],
      },
    ],
  },
  {
    id: 'bell_shard',
    name: { en: 'Bell Shard', zh: '钟的碎片' },
    description: {
      en: 'The great ones know that note, and flinch.',
      zh: '山上的大人物都认得这个音，一听就发怵。',
    },
    icon: '🔔',
    art: 'cracked-disc',
    color: '#e6c27a',
    rarity: 'event',
    hooks: [
      {
        on: 'battleStart',
        when: { value: 'inRoom', room: 'boss' },
        effects: [apply('weak', 4, 'allOpponents'), apply('vulnerable', 4, 'allOpponents')],
      },
    ],
  },
  {
    id: 'strangers_parcel',
    name: { en: "Stranger's Parcel", zh: '陌生人的包裹' },
    description: {
      en: 'This way up. Do not shake. Do not answer it.',
      zh: '此面朝上。请勿摇晃。请勿搭话。',
    },
    icon: '📦',
    art: 'cardboard-box-closed',
    color: '#cfa878',
    rarity: 'event',
    modifiers: [{ of: 'draw', add: -1, when: { value: 'turn', equals: 1 } }],
    hooks: [
      {
        on: 'roomEntered',
        when: { value: 'inRoom', room: 'shop' },
        effects: [
          { type: 'gold', amount: 130 },
          { type: 'loseRelic', relic: 'strangers_parcel' },
        ],
      },
    ],
  },
];
