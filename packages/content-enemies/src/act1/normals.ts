import { apply, block, damage, gain, type EnemyData } from '@game/battle-engine/authoring';
import { cycle, cycleIf, mix, move, opening } from '../moves.ts';

const FIRST_TURN = { value: 'turn', equals: 1 } as const;

const louse = {
  moves: {
    nip: move('Nip', '叮咬', damage(6)),
    curl: move('Curl', '蜷缩', gain('strength', 3)),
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
    art: './art/jaw-worm.svg',
    color: '#d9906f',
    hp: { min: 40, max: 44 },
    moves: {
      bite: move('Bite', '撕咬', damage(11)),
      swell: move('Swell', '鼓胀', gain('strength', 3)),
      pounce: move('Pounce', '猛扑', damage(7)),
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
    art: './art/cultist.svg',
    color: '#9d8cf0',
    hp: { min: 48, max: 54 },
    moves: {
      ritual: move('Ritual', '仪式', gain('strength', 3)),
      slash: move('Slash', '挥砍', damage(6)),
    },
    behaviour: [opening('ritual'), cycle('slash')],
  },
  {
    id: 'louse_green',
    name: { en: 'Green Louse', zh: '绿虱子' },
    description: {
      en: 'Lives on moss, and on whoever steps on it.',
      zh: '靠苔藓为生，也靠踩到苔藓的人。',
    },
    icon: '🪲',
    art: './art/louse-green.svg',
    color: '#8fd06a',
    hp: { min: 11, max: 17 },
    ...louse,
  },
  {
    id: 'louse_red',
    name: { en: 'Red Louse', zh: '红虱子' },
    description: { en: 'It was green before its last meal.', zh: '上一顿饭之前，它还是绿色的。' },
    icon: '🐞',
    art: './art/louse-red.svg',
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
    art: './art/slime-medium-acid.svg',
    color: '#b5e04a',
    hp: { min: 28, max: 32 },
    moves: {
      slam: move('Slam', '撞击', damage(10)),
      spit: move('Acid Spit', '喷酸', damage(7), apply('weak', 1)),
    },
    behaviour: [{ type: 'weighted', weights: { slam: 70, spit: 30 } }],
  },
  {
    id: 'fungi_beast',
    name: { en: 'Fungi Beast', zh: '真菌兽' },
    description: { en: 'Hit it hard, and hold your breath.', zh: '下手要狠，也要记得屏住呼吸。' },
    icon: '🍄',
    art: './art/fungi-beast.svg',
    color: '#e58fc0',
    hp: { min: 26, max: 30 },
    moves: {
      butt: move('Headbutt', '顶撞', damage(9)),
      spores: move('Spore Cloud', '孢子云', apply('frail', 2), gain('strength', 1)),
    },
    behaviour: [mix({ butt: 70, spores: 30 })],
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
    art: './art/gremlin.svg',
    color: '#6fcfb4',
    hp: { min: 20, max: 24 },
    moves: {
      stab: move('Stab', '戳刺', damage(7)),
      jeer: move('Jeer', '嘲弄', block(5), apply('vulnerable', 1)),
      flail: move('Flail', '乱抓', damage(4, { times: 3 })),
    },
    behaviour: [cycleIf({ value: 'hpPercent', atMost: 50 }, 'flail'), mix({ stab: 60, jeer: 40 })],
  },
];
