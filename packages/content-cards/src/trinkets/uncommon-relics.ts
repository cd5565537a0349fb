import {
  block,
  damage,
  draw,
  energy,
  gain,
  heal,
  type RelicData,
} from '@game/battle-engine/authoring';

export const uncommonRelics: readonly RelicData[] = [
  {
    id: 'war_drum',
    name: { en: 'War Drum', zh: '战鼓' },
    description: { en: 'The first two beats are only counting in.', zh: '头两声只是起个拍子。' },
    icon: '🥁',
    art: 'drum',
    color: '#e8705a',
    rarity: 'uncommon',
    hooks: [{ on: 'turnStart', when: { value: 'turn', equals: 3 }, effects: [energy(2), draw(2)] }],
  },
  {
    id: 'stamp_book',
    name: { en: 'Stamp Book', zh: '朱印帐' },
    description: {
      en: 'Every third shrine has the good ink.',
      zh: '每三座庙里，总有一座用的是好印泥。',
    },
    icon: '📕',
    art: 'stamper',
    color: '#f0706a',
    rarity: 'uncommon',
    hooks: [
      { on: 'cardGained', effects: [{ type: 'every', n: 3, effects: [{ type: 'upgradeCard' }] }] },
    ],
  },
  {
    id: 'copyists_brush',
    name: { en: "Copyist's Brush", zh: '抄经笔' },
    description: {
      en: 'Given an evening at a rest site, it will copy any card.',
      zh: '在营火边给它一个晚上，什么牌都抄得出来。',
    },
    icon: '🖌️',
    art: 'large-paint-brush',
    color: '#b9b2e0',
    rarity: 'uncommon',
    pickup: [{ type: 'rewardCard' }],
  },
  {
    id: 'mani_stone',
    name: { en: 'Mani Stone', zh: '玛尼石' },
    description: { en: 'What is carved stays.', zh: '刻下的，就留下了。' },
    icon: '🗿',
    art: 'rune-stone',
    color: '#aab4c0',
    rarity: 'uncommon',
    modifiers: [{ of: 'blockKept', add: 7 }],
  },
  {
    id: 'fortune_sticks',
    name: { en: 'Fortune Sticks', zh: '签筒' },
    description: {
      en: 'Shake until you get the future you came for.',
      zh: '摇到你想要的那支签为止。',
    },
    icon: '🎋',
    art: 'bamboo',
    color: '#b7d97a',
    rarity: 'uncommon',
    hooks: [
      {
        on: 'battleStart',
        effects: [
          {
            type: 'chooseCards',
            from: 'draw',
            top: 6,
            effects: [{ type: 'moveCard', to: 'hand' }],
          },
        ],
      },
    ],
  },
  {
    id: 'ancestors_urn',
    name: { en: "Ancestor's Urn", zh: '先人骨灰瓮' },
    description: {
      en: 'The fuller it gets, the more opinions it has.',
      zh: '装得越满，脾气越大。',
    },
    icon: '⚱️',
    art: 'porcelain-vase',
    color: '#c7a98a',
    rarity: 'uncommon',
    hooks: [
      {
        on: 'cardExhausted',
        effects: [
          damage({ value: 'cards', in: 'exhaust', times: 2 }, { target: 'randomOpponent' }),
        ],
      },
    ],
  },
  {
    id: 'winnowing_basket',
    name: { en: 'Winnowing Basket', zh: '簸箕' },
    description: { en: 'What blows away was never the grain.', zh: '被风吹走的，本来就不是粮食。' },
    icon: '🧺',
    art: 'grain',
    color: '#e3c77e',
    rarity: 'uncommon',
    character: 'herbalist',
    hooks: [{ on: 'cardDiscarded', effects: [gain('hot_blooded', 2), block(2)] }],
  },
  {
    id: 'leech_jar',
    name: { en: 'Leech Jar', zh: '蚂蟥罐' },
    description: { en: 'They will not get up for a scratch.', zh: '小伤小口，它们懒得动。' },
    icon: '🫙',
    art: 'leeching-worm',
    color: '#c96a7a',
    rarity: 'uncommon',
    hooks: [
      {
        on: 'damageDealt',
        when: { value: 'amount', atLeast: 15 },
        effects: [{ type: 'once', per: 'turn', effects: [heal(2)] }],
      },
    ],
  },
  {
    id: 'hair_shirt',
    name: { en: 'Hair Shirt', zh: '苦行衣' },
    description: { en: 'It takes every blow personally.', zh: '挨的每一下，它都记在心里。' },
    icon: '👕',
    art: 'fur-shirt',
    color: '#a88a70',
    rarity: 'uncommon',
    hooks: [
      { on: 'hpLost', when: { value: 'amount', atLeast: 7 }, effects: [gain('strength', 1)] },
    ],
  },
  {
    id: 'climbing_rope',
    name: { en: 'Climbing Rope', zh: '登山绳' },
    description: {
      en: 'Fix one anchor, and the next pitch opens.',
      zh: '打好一个锚点，下一段路就通了。',
    },
    icon: '🪢',
    art: 'rope-coil',
    color: '#e0b070',
    rarity: 'uncommon',
    hooks: [
      {
        on: 'cardPlayed',
        when: { value: 'cardIs', type: 'power' },
        effects: [{ type: 'once', per: 'turn', effects: [draw(1), block(3)] }],
      },
    ],
  },
  {
    id: 'temple_passbook',
    name: { en: 'Temple Passbook', zh: '长生库存折' },
    description: { en: 'Honoured at every stall, with interest.', zh: '沿途摊位通兑，利息照付。' },
    icon: '🧾',
    art: 'receive-money',
    color: '#f2d16b',
    rarity: 'uncommon',
    hooks: [
      {
        on: 'roomEntered',
        when: { value: 'inRoom', room: 'shop' },
        effects: [{ type: 'gold', amount: { value: 'gold', times: 0.25 } }],
      },
    ],
  },
  {
    id: 'snow_goggles',
    name: { en: 'Snow Goggles', zh: '雪镜' },
    description: {
      en: 'Through the slits you see only their weaknesses.',
      zh: '透过细缝，只看得见对方的破绽。',
    },
    icon: '🥽',
    art: 'steampunk-goggles',
    color: '#bfe3f5',
    rarity: 'uncommon',
    modifiers: [{ of: 'damageTaken', add: { value: 'debuffs', of: 'opponent', times: -1 } }],
  },
  {
    id: 'bronze_mirror',
    name: { en: 'Bronze Mirror', zh: '护心镜' },
    description: {
      en: 'Whatever fails to get in has to go somewhere.',
      zh: '打不进来的力道，总得有个去处。',
    },
    icon: '🪞',
    art: 'shield-reflect',
    color: '#dba868',
    rarity: 'uncommon',
    hooks: [
      {
        on: 'damageTaken',
        when: { value: 'lastHit', atMost: 0 },
        effects: [damage({ value: 'amount', times: 0.5 })],
      },
    ],
  },
  {
    id: 'merit_ledger',
    name: { en: 'Merit Ledger', zh: '功德簿' },
    description: {
      en: 'Virtue is its own reward, but keep the receipts.',
      zh: '行善不图回报，账还是要记的。',
    },
    icon: '📒',
    art: 'notebook',
    color: '#f0c95a',
    rarity: 'uncommon',
    hooks: [
      {
        on: 'goldGained',
        effects: [{ type: 'every', n: 4, effects: [{ type: 'maxHp', amount: 2 }] }],
      },
    ],
  },
  {
    id: 'empty_knapsack',
    name: { en: 'Empty Knapsack', zh: '空行囊' },
    description: {
      en: 'It is remarkable how fast you go with nothing.',
      zh: '两手空空，走得真快。',
    },
    icon: '🎒',
    art: 'backpack',
    color: '#a9c79a',
    rarity: 'uncommon',
    hooks: [
      { on: 'turnEnd', when: { value: 'cards', atMost: 1 }, effects: [gain('following_wind', 1)] },
    ],
  },
];
