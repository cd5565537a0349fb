import { apply, block, damage, gain, type EnemyData } from '@game/battle-engine/authoring';

const FIRST_TURN = { value: 'turn', equals: 1 } as const;

const louse = {
  moves: {
    nip: { name: { en: 'Nip', zh: '叮咬' }, effects: [damage(6)] },
    curl: { name: { en: 'Curl', zh: '蜷缩' }, effects: [gain('strength', 3)] },
  },
  behaviour: [{ type: 'weighted', weights: { nip: 75, curl: 25 } }],
} satisfies Partial<EnemyData>;

export const normals: readonly EnemyData[] = [
  {
    id: 'jaw_worm',
    name: { en: 'Jaw Worm', zh: '下颚虫' },
    description: {
      en: 'A mouth that grew just enough body to get about.',
      zh: '一张嘴，外加勉强够它挪动的身子。',
    },
    icon: '🪱',
    art: 'sea-serpent',
    color: '#d9906f',
    hp: { min: 40, max: 44 },
    moves: {
      bite: { name: { en: 'Bite', zh: '撕咬' }, effects: [damage(11)] },
      swell: { name: { en: 'Swell', zh: '鼓胀' }, effects: [gain('strength', 3)] },
      pounce: { name: { en: 'Pounce', zh: '猛扑' }, effects: [damage(7)] },
    },
    behaviour: [
      { when: FIRST_TURN, type: 'weighted', weights: { bite: 75, swell: 25 } },
      { type: 'weighted', weights: { bite: 45, swell: 30, pounce: 25 } },
    ],
  },
  {
    id: 'cultist',
    name: { en: 'Cultist', zh: '信徒' },
    description: {
      en: 'Knows one prayer, and means every word of it.',
      zh: '只会一句祷词，却字字当真。',
    },
    icon: '🧙',
    art: 'robe',
    color: '#9d8cf0',
    hp: { min: 48, max: 54 },
    moves: {
      ritual: { name: { en: 'Ritual', zh: '仪式' }, effects: [gain('strength', 3)] },
      slash: { name: { en: 'Slash', zh: '挥砍' }, effects: [damage(6)] },
    },
    behaviour: [
      { when: FIRST_TURN, type: 'cycle', moves: ['ritual'] },
      { type: 'cycle', moves: ['slash'] },
    ],
  },
  {
    id: 'louse_green',
    name: { en: 'Green Louse', zh: '绿虱子' },
    description: {
      en: 'Lives on moss, and on whoever steps on it.',
      zh: '靠苔藓为生，也靠踩到苔藓的人。',
    },
    icon: '🪲',
    art: 'scarab-beetle',
    color: '#8fd06a',
    hp: { min: 11, max: 17 },
    ...louse,
  },
  {
    id: 'louse_red',
    name: { en: 'Red Louse', zh: '红虱子' },
    description: { en: 'It was green before its last meal.', zh: '上一顿饭之前，它还是绿色的。' },
    icon: '🐞',
    art: 'tick',
    color: '#ee6a5f',
    hp: { min: 10, max: 15 },
    ...louse,
  },
  {
    id: 'slime_medium_acid',
    name: { en: 'Acid Slime', zh: '酸液史莱姆' },
    description: {
      en: 'The reason that the lower steps are so smooth.',
      zh: '山脚的台阶如此光滑，全是它的功劳。',
    },
    icon: '🦠',
    art: 'slime',
    color: '#b5e04a',
    hp: { min: 28, max: 32 },
    moves: {
      slam: { name: { en: 'Slam', zh: '撞击' }, effects: [damage(10)] },
      spit: { name: { en: 'Acid Spit', zh: '喷酸' }, effects: [damage(7), apply('weak', 1)] },
    },
    behaviour: [{ type: 'weighted', weights: { slam: 70, spit: 30 } }],
  },
  {
    id: 'fungi_beast',
    name: { en: 'Fungi Beast', zh: '真菌兽' },
    description: { en: 'Hit it hard, and hold your breath.', zh: '下手要狠，也要记得屏住呼吸。' },
    icon: '🍄',
    art: 'mushroom-gills',
    color: '#e58fc0',
    hp: { min: 22, max: 26 },
    moves: {
      butt: { name: { en: 'Headbutt', zh: '顶撞' }, effects: [damage(7)] },
      spores: { name: { en: 'Spore Cloud', zh: '孢子云' }, effects: [apply('frail', 2)] },
    },
    behaviour: [{ type: 'weighted', weights: { butt: 70, spores: 30 }, maxInARow: 2 }],
    hooks: [{ on: 'hpLost', when: { value: 'amount', atLeast: 9 }, effects: [apply('poison', 2)] }],
  },
  {
    id: 'gremlin',
    name: { en: 'Gremlin', zh: '小地精' },
    description: {
      en: 'Brave until the first bruise, and desperate after it.',
      zh: '挨打之前胆大包天，挨打之后不顾一切。',
    },
    icon: '👺',
    art: 'goblin-head',
    color: '#6fcfb4',
    hp: { min: 16, max: 20 },
    moves: {
      stab: { name: { en: 'Stab', zh: '戳刺' }, effects: [damage(5)] },
      jeer: { name: { en: 'Jeer', zh: '嘲弄' }, effects: [block(5), apply('vulnerable', 1)] },
      flail: { name: { en: 'Flail', zh: '乱抓' }, effects: [damage(3, { times: 3 })] },
    },
    behaviour: [
      { when: { value: 'hpPercent', atMost: 50 }, type: 'cycle', moves: ['flail'] },
      { type: 'weighted', weights: { stab: 60, jeer: 40 }, maxInARow: 2 },
    ],
  },
];
