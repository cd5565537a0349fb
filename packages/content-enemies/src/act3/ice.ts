import { apply, block, damage, gain, type EnemyData } from '@game/battle-engine/authoring';
import { cycle, cycleIf, litter, mix, move, setMove, stacksOf, used } from '../moves.ts';

export const ice: readonly EnemyData[] = [
  {
    id: 'rime_wolf',
    name: { en: 'Rime Wolf', zh: '霜狼' },
    description: { en: 'As brave as the pack is large.', zh: '同伴有多少，胆子就有多大。' },
    icon: '🐺',
    art: './art/rime-wolf.svg',
    color: '#b7cbe0',
    hp: { min: 50, max: 55 },
    moves: {
      hunt: move('Pack Hunt', '围猎', damage({ value: 'enemies', times: 2, plus: 3 })),
      howl: move('Howl', '长嗥', gain('strength', 2)),
    },
    behaviour: [mix({ hunt: 75, howl: 25 })],
  },
  {
    id: 'snow_leopard',
    name: { en: 'Snow Leopard', zh: '雪豹' },
    description: { en: 'Only curious, until it tastes blood.', zh: '尝到血味之前，它只是好奇。' },
    icon: '🐆',
    art: './art/snow-leopard.svg',
    color: '#dfe4ea',
    hp: { min: 96, max: 103 },
    moves: {
      rake: move('Rake', '连抓', damage(8, { times: 2 })),
      spring: move('Spring', '飞扑', damage(19)),
      stalk: move('Stalk', '潜行', block(12), gain('strength', 1)),
    },
    hooks: [{ on: 'damageDealt', when: { value: 'lastHit' }, effects: [gain('strength', 1)] }],
  },
  {
    id: 'rolling_drift',
    name: { en: 'Rolling Drift', zh: '滚雪团' },
    description: {
      en: 'It was a pebble this morning. Keep knocking bits off.',
      zh: '今早它还只是颗石子。多敲几下，别让它滚大。',
    },
    icon: '☃️',
    art: './art/rolling-drift.svg',
    color: '#f0f7ff',
    hp: { min: 84, max: 91 },
    statuses: { packed_snow: 4 },
    moves: { roll: move('Roll', '滚动', damage(8), gain('packed_snow', 4)) },
  },
  {
    id: 'frozen_pilgrim',
    name: { en: 'Frozen Pilgrim', zh: '冻僵的香客' },
    description: {
      en: 'He sat down for a moment, and will be along shortly.',
      zh: '他只是坐下歇歇脚，这就起来。',
    },
    icon: '🥶',
    art: './art/frozen-pilgrim.svg',
    color: '#8fd3e8',
    hp: { min: 98, max: 106 },
    statuses: { icebound: 2 },
    moves: {
      thaw: move('Thaw', '解冻', litter('frostbite', 1, 'draw')),
      staff: move('Icy Staff', '冰杖', damage(24)),
      clutch: move(
        'Clutch for Warmth',
        '取暖',
        damage(16),
        litter('frostbite', 1),
        gain('strength', 2),
      ),
    },
    behaviour: [cycleIf(stacksOf('icebound'), 'thaw'), cycle('staff', 'clutch')],
  },
  {
    id: 'hanging_icicle',
    name: { en: 'Hanging Icicle', zh: '悬冰' },
    description: {
      en: 'Anything heavy hitting the ground would bring it down.',
      zh: '旁边只要有什么倒下，它就会跟着掉下来。',
    },
    icon: '🧊',
    art: './art/hanging-icicle.svg',
    color: '#aee9f5',
    hp: { min: 29, max: 34 },
    moves: {
      drip: move('Drip', '滴水', damage(2), gain('strength', 1)),
      fall: move('Fall', '坠落', damage(11), { type: 'flee' }),
    },
    behaviour: [cycleIf(used('fall'), 'fall'), cycle('drip')],
    hooks: [{ on: 'allyDied', effects: [setMove('fall')] }],
  },
  {
    id: 'ice_mirror',
    name: { en: 'Mirror of Ice', zh: '冰镜' },
    description: {
      en: 'It answers the heavy blows and hardly notices the light ones.',
      zh: '重手它必有回敬，轻手它浑然不觉。',
    },
    icon: '🪞',
    art: './art/ice-mirror.svg',
    color: '#9ab8ff',
    hp: { min: 67, max: 74 },
    moves: {
      glare: move('Glare', '雪盲', damage(7), apply('weak', 1)),
      splinter: move('Splinter', '冰屑', damage(5, { times: 2 }), gain('strength', 1)),
    },
    hooks: [{ on: 'damageTaken', when: { value: 'amount', atLeast: 12 }, effects: [damage(5)] }],
  },
];
