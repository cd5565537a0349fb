import { apply, block, damage, gain, type EnemyData } from '@game/battle-engine/authoring';
import { ALONE, clear, cycle, cycleIf, litter, move, used, stacksOf } from '../moves.ts';

export const automata: readonly EnemyData[] = [
  {
    id: 'courtyard_sweeper',
    name: { en: 'Courtyard Sweeper', zh: '扫地机关' },
    description: { en: 'It cannot abide anything piled up.', zh: '它见不得任何东西堆在那儿。' },
    icon: '🧹',
    art: './art/courtyard-sweeper.svg',
    color: '#c9a66b',
    hp: { min: 57, max: 62 },
    moves: {
      sweep: move(
        'Clean Sweep',
        '一扫而空',
        damage({ value: 'block', of: 'opponent', times: 0.5, plus: 8 }),
      ),
      dust: move('Raise Dust', '扬尘', damage(10), litter('ash', 1)),
      wind: move('Wind Up', '上弦', block(7), gain('strength', 2)),
    },
    behaviour: [cycle('sweep', 'dust', 'sweep', 'wind')],
  },
  {
    id: 'sparring_post',
    name: { en: 'Sparring Post', zh: '木人桩' },
    description: {
      en: 'Strike one arm, and another comes round.',
      zh: '打它一条胳膊，另一条就转了过来。',
    },
    icon: '🥋',
    art: './art/sparring-post.svg',
    color: '#c58b57',
    hp: { min: 62, max: 66 },
    moves: {
      counter: move(
        'Spin Back',
        '回旋',
        damage({ value: 'played', type: 'attack', times: 4, plus: 6 }),
      ),
      drill: move('Drill', '套路', damage(11), gain('strength', 1)),
    },
  },
  {
    id: 'walking_censer',
    name: { en: 'Walking Censer', zh: '行脚香炉' },
    description: {
      en: 'Three sticks of incense are left, and it is saving them for friends.',
      zh: '还剩三炷香，都是留给自己人的。',
    },
    icon: '🪔',
    art: './art/walking-censer.svg',
    color: '#d6a3c4',
    hp: { min: 35, max: 40 },
    moves: {
      soothe: move('Healing Smoke', '药烟', { type: 'heal', amount: 12, target: 'weakestAlly' }),
      choke: move('Choking Smoke', '呛烟', damage(6), apply('weak', 1)),
      embers: move('Spill Embers', '倾炉', damage(10), gain('strength', 1)),
    },
    behaviour: [
      cycleIf(
        [
          { value: 'enemies', atLeast: 2 },
          { ...used('soothe'), atMost: 2 },
        ],
        'choke',
        'soothe',
      ),
      cycle('embers'),
    ],
  },
  {
    id: 'prayer_wheel',
    name: { en: 'Prayer Wheel', zh: '转经轮' },
    description: {
      en: 'It prays for everyone in the room but you.',
      zh: '它为在场的每一位祈福，除了你。',
    },
    icon: '☸️',
    art: './art/prayer-wheel.svg',
    color: '#e3c04f',
    hp: { min: 26, max: 31 },
    moves: {
      turn: move('Turn', '转经', apply('strength', 1, 'allAllies')),
      roll: move('Off the Axle', '脱轴', damage(8), gain('strength', 1)),
    },
    behaviour: [cycleIf(ALONE, 'roll'), cycle('turn')],
  },
  {
    id: 'festival_lantern',
    name: { en: 'Festival Lantern', zh: '爆竹灯' },
    description: {
      en: 'Packed with firecrackers for a feast that never came.',
      zh: '肚里塞满了爆竹，那场法会却没能办成。',
    },
    icon: '🏮',
    art: './art/festival-lantern.svg',
    color: '#ff6b57',
    hp: { min: 29, max: 33 },
    statuses: { burning_wick: 3 },
    moves: {
      fizz: move('Fizz', '火星', damage(3)),
      burst: move('Go Off', '炸响', damage(25), { type: 'flee' }),
    },
    behaviour: [cycleIf({ ...stacksOf('burning_wick'), atMost: 1 }, 'burst'), cycle('fizz')],
  },
  {
    id: 'iron_kettle',
    name: { en: 'Iron Kettle', zh: '老铁壶' },
    description: {
      en: 'Sixty years on the boil, and every jolt makes it worse.',
      zh: '烧了六十年没人来提，一碰就火大。',
    },
    icon: '🫖',
    art: './art/iron-kettle.svg',
    color: '#8fb5b0',
    hp: { min: 55, max: 62 },
    moves: {
      rattle: move('Rattle', '掀盖', damage(8)),
      simmer: move('Simmer', '闷烧', block(6), gain('strength', 2)),
      scald: move('Boil Over', '沸溢', damage({ ...stacksOf('steam'), plus: 8 }), clear('steam')),
    },
    hooks: [{ on: 'hpLost', effects: [gain('steam', 2)] }],
  },
];
