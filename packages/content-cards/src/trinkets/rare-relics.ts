import { damage, draw, energy, gain, type RelicData } from '@game/battle-engine/authoring';

export const rareRelics: readonly RelicData[] = [
  {
    id: 'flint_buckle',
    name: { en: 'Flint Buckle', zh: '燧石扣' },
    description: { en: 'Brace hard enough and it throws sparks.', zh: '绷得够紧，就会迸出火星。' },
    icon: '🪨',
    art: 'belt-buckles',
    color: '#f0a060',
    rarity: 'rare',
    hooks: [
      {
        on: 'blockGained',
        when: { value: 'amount', atLeast: 7 },
        effects: [damage({ value: 'amount', times: 0.25 }, { target: 'allOpponents' })],
      },
    ],
  },
  {
    id: 'bottomless_gourd',
    name: { en: 'Bottomless Gourd', zh: '无底葫芦' },
    description: { en: 'It cannot bear to see you empty-handed.', zh: '它见不得你两手空空。' },
    icon: '🍐',
    art: 'round-potion',
    color: '#e6b85c',
    rarity: 'rare',
    hooks: [
      {
        on: 'battleStart',
        when: { value: 'potions', atMost: 0 },
        effects: [{ type: 'gainPotion' }],
      },
    ],
  },
  {
    id: 'white_conch',
    name: { en: 'White Conch', zh: '白海螺' },
    description: {
      en: 'Miles from any sea, it makes do with repeating you.',
      zh: '离海太远，它只好学你说话。',
    },
    icon: '🐚',
    art: 'spiral-shell',
    color: '#f5ece0',
    rarity: 'rare',
    hooks: [
      { on: 'cardPlayed', effects: [{ type: 'every', n: 12, effects: [{ type: 'echoCard' }] }] },
    ],
  },
  {
    id: 'guttering_lamp',
    name: { en: 'Guttering Lamp', zh: '残灯' },
    description: {
      en: 'It has been about to go out for three hundred years.',
      zh: '它眼看就要灭了，已经三百年。',
    },
    icon: '🪔',
    art: 'candle-light',
    color: '#ffc875',
    rarity: 'rare',
    modifiers: [{ of: 'hpLost', multiply: 0.7, when: { value: 'hpPercent', atMost: 30 } }],
  },
  {
    id: 'pocket_cairn',
    name: { en: 'Pocket Cairn', zh: '袖珍石堆' },
    description: {
      en: 'One pebble for everything that should have stopped you.',
      zh: '每过一道本该过不去的坎，就添一颗石子。',
    },
    icon: '🏔️',
    art: 'menhir',
    color: '#b4bcc8',
    rarity: 'rare',
    hooks: [
      {
        on: 'battleEnd',
        when: { value: 'inRoom', room: 'elite' },
        effects: [{ type: 'count', by: 1, lasting: true }],
      },
      { on: 'battleStart', effects: [gain('strength', { value: 'counter' })] },
    ],
  },
  {
    id: 'masters_cushion',
    name: { en: "Master's Cushion", zh: '祖师蒲团' },
    description: {
      en: 'Most of the sitting has been done for you.',
      zh: '该坐的功夫，前人已替你坐了大半。',
    },
    icon: '🧘',
    art: 'pillow',
    color: '#d9a0e0',
    rarity: 'rare',
    modifiers: [{ of: 'cardCost', add: -1, when: { value: 'cardIs', type: 'power' } }],
  },
  {
    id: 'sand_mandala',
    name: { en: 'Sand Mandala', zh: '沙坛城' },
    description: {
      en: 'Swept away, and made again a little better.',
      zh: '扫掉重来，每次都更好一点。',
    },
    icon: '🏵️',
    art: 'abstract-050',
    color: '#ff9fb0',
    rarity: 'rare',
    hooks: [
      {
        on: 'shuffled',
        effects: [
          {
            type: 'chooseCards',
            from: 'draw',
            upgradable: true,
            pick: 'chance',
            count: 3,
            effects: [{ type: 'upgradeCard' }],
          },
        ],
      },
    ],
  },
  {
    id: 'leopard_tail',
    name: { en: "Leopard's Tail", zh: '雪豹尾' },
    description: { en: 'It saves the leap for last.', zh: '它总把那一扑留到最后。' },
    icon: '🐆',
    art: 'feline',
    color: '#dfe4ea',
    rarity: 'rare',
    modifiers: [{ of: 'damageDealt', multiply: 1.5, when: { value: 'energy', atMost: 0 } }],
  },
  {
    id: 'sweepers_broom',
    name: { en: "Sweeper's Broom", zh: '扫地僧的扫帚' },
    description: {
      en: 'Nobody asked the old man his rank. They should have.',
      zh: '没人问过那老头的来历。真该问问的。',
    },
    icon: '🧹',
    art: 'broom',
    color: '#d8bd80',
    rarity: 'rare',
    hooks: [
      {
        on: 'cardDrawn',
        when: { value: 'cardIs', type: 'status' },
        effects: [{ type: 'moveCard', to: 'exhaust' }, draw(1)],
      },
      { on: 'cardDrawn', when: { value: 'cardIs', type: 'curse' }, effects: [energy(1)] },
    ],
  },
  {
    id: 'incense_clock',
    name: { en: 'Incense Clock', zh: '香篆钟' },
    description: {
      en: 'The best of the scent is at the end of the coil.',
      zh: '最好的香，都盘在最里头。',
    },
    icon: '⏳',
    art: 'time-trap',
    color: '#c9b0e8',
    rarity: 'rare',
    modifiers: [
      { of: 'energy', add: 1, when: { value: 'turn', atLeast: 6 } },
      { of: 'draw', add: 1, when: { value: 'turn', atLeast: 6 } },
    ],
  },
];
