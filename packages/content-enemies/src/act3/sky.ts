import { apply, damage, gain, loseHp, type EnemyData } from '@game/battle-engine/authoring';
import { ALONE, cycle, cycleIf, litter, move, setMove, shield } from '../moves.ts';

export const sky: readonly EnemyData[] = [
  {
    id: 'breath_thief',
    name: { en: 'Breath Thief', zh: '窃息鬼' },
    description: {
      en: 'There is little air up here, and it wants yours.',
      zh: '山顶的空气本就不多，它还惦记着你那一口。',
    },
    icon: '🌬️',
    art: './art/breath-thief.svg',
    color: '#c3e3dc',
    hp: { min: 58, max: 65 },
    moves: {
      inhale: move('Inhale', '夺息', damage(6), apply('short_of_breath', 1)),
      exhale: move('Exhale', '吐息', damage(12), gain('strength', 1)),
    },
  },
  {
    id: 'stray_echo',
    name: { en: 'Stray Echo', zh: '迷途回声' },
    description: {
      en: 'Whatever you do, it does back, a little later and a little worse.',
      zh: '你做什么它就学什么，只是慢半拍，也狠一点。',
    },
    icon: '🗣️',
    art: './art/stray-echo.svg',
    color: '#b9a5f5',
    hp: { min: 89, max: 96 },
    moves: {
      repeat: move('Answer Back', '回响', damage(5, { times: { value: 'played' } })),
      swell: move('Off the Cliffs', '激荡', damage(12), gain('strength', 1)),
    },
    behaviour: [cycle('repeat', 'repeat', 'swell')],
  },
  {
    id: 'fallen_star',
    name: { en: 'Fallen Star', zh: '坠星' },
    description: {
      en: 'It has not long to burn. You could simply outlast it.',
      zh: '它烧不了多久了，熬过去也是个办法。',
    },
    icon: '🌠',
    art: './art/fallen-star.svg',
    color: '#ffe08a',
    hp: { min: 162, max: 174 },
    moves: {
      blaze: move('Blaze', '炽燃', damage(20), gain('strength', 4)),
      flare: move('Flare', '耀斑', damage(16), litter('vertigo', 2, 'draw')),
    },
    hooks: [{ on: 'turnEnd', effects: [loseHp(15)] }],
  },
  {
    id: 'summit_vulture',
    name: { en: 'Summit Vulture', zh: '雪山秃鹫' },
    description: {
      en: 'It can tell from a mile off when you are not at your best.',
      zh: '你哪里不舒服，它隔着一里地都看得出来。',
    },
    icon: '🦅',
    art: './art/summit-vulture.svg',
    color: '#c2a18c',
    hp: { min: 70, max: 77 },
    moves: {
      circle: move('Circle', '盘旋', apply('frail', 2), gain('strength', 1)),
      pick: move(
        'Pick at Wounds',
        '啄伤',
        damage({ value: 'debuffs', of: 'opponent', times: 4, plus: 7 }),
      ),
    },
    behaviour: [cycle('circle', 'pick', 'pick')],
  },
  {
    id: 'aurora_veil',
    name: { en: 'Aurora Veil', zh: '极光纱' },
    description: {
      en: 'It drapes itself over the others, and tears at a touch.',
      zh: '它披在同伴身上，自己却一碰就破。',
    },
    icon: '🌌',
    art: './art/aurora-veil.svg',
    color: '#7ff0c8',
    hp: { min: 41, max: 46 },
    moves: {
      drape: move('Drape', '垂光', shield('allAllies', 9)),
      shimmer: move('Shimmer', '流彩', damage(6), apply('vulnerable', 1), gain('strength', 1)),
      fray: move('Fray', '散逸', damage(4)),
    },
    behaviour: [cycleIf(ALONE, 'shimmer'), cycle('drape', 'shimmer')],
    hooks: [
      {
        on: 'damageTaken',
        effects: [{ type: 'every', n: 2, per: 'turn', effects: [setMove('fray')] }],
      },
    ],
  },
];
