import { damage, gain, stacks, type StatusData } from '@game/battle-engine/authoring';
import { litter } from './moves.ts';

/** What enemies carry. Those without hooks or modifiers are read by their owner's moves. */
export const boons: readonly StatusData[] = [
  {
    id: 'footing',
    name: { en: 'Footing', zh: '架势' },
    description: {
      en: 'A heavy blow is coming. Take this much HP first to stop it.',
      zh: '重击将至。抢先使其失去等量生命即可打断。',
    },
    icon: '🦶',
    positive: true,
  },
  {
    id: 'burning_wick',
    name: { en: 'Wick', zh: '引线' },
    description: {
      en: 'It goes off on the turn that it has 1 left.',
      zh: '只剩1层的那个回合，它就会爆炸。',
    },
    icon: '🧨',
    positive: true,
    decay: 'turnEnd',
  },
  {
    id: 'paper_folds',
    name: { en: 'Paper Armour', zh: '纸甲' },
    icon: '📄',
    positive: true,
    modifiers: [{ of: 'damageTaken', multiply: 0.5 }],
    hooks: [{ on: 'damageTaken', effects: [gain('paper_folds', -1)] }],
  },
  {
    id: 'steam',
    name: { en: 'Steam', zh: '蒸汽' },
    description: { en: 'It builds until it is let out at you.', zh: '越积越多，迟早朝你喷出来。' },
    icon: '♨️',
    positive: true,
  },
  {
    id: 'brushstrokes',
    name: { en: 'Strokes', zh: '笔画' },
    description: {
      en: 'At 12 the painting is finished, and the dragon wakes.',
      zh: '满12层时画作完成，墨龙苏醒。',
    },
    icon: '🖌️',
    positive: true,
  },
  {
    id: 'serene_mask',
    name: { en: 'Serene Mask', zh: '慈面' },
    icon: '😌',
    positive: true,
    modifiers: [{ of: 'damageTaken', multiply: 0.5 }],
  },
  {
    id: 'bare_face',
    name: { en: 'Unmasked', zh: '无面' },
    icon: '😶',
    positive: false,
    modifiers: [{ of: 'hpLost', multiply: 1.5 }],
  },
  {
    id: 'packed_snow',
    name: { en: 'Packed Snow', zh: '积雪' },
    icon: '☃️',
    positive: true,
    modifiers: [{ of: 'damageDealt', add: stacks }],
    hooks: [{ on: 'hpLost', effects: [gain('packed_snow', -2)] }],
  },
  {
    id: 'icebound',
    name: { en: 'Icebound', zh: '冰封' },
    description: {
      en: 'It does not attack until this runs out.',
      zh: '层数耗尽之前，它不会攻击。',
    },
    icon: '🧊',
    positive: true,
    decay: 'turnEnd',
  },
  {
    id: 'bell_hum',
    name: { en: 'Hum', zh: '余响' },
    description: {
      en: 'The next toll is louder by this much.',
      zh: '下一次钟鸣的伤害会增加等量数值。',
    },
    icon: '🎵',
    positive: true,
  },
];

/** What enemies put on the player. */
export const afflictions: readonly StatusData[] = [
  {
    id: 'pickpocketed',
    name: { en: 'Robbed', zh: '失窃' },
    description: {
      en: 'The gold is lost if the thief gets away.',
      zh: '小偷一旦逃走，金币就追不回来了。',
    },
    icon: '👛',
    // As a debuff, the claim to the gold would be lost to a cleanse.
    positive: true,
    hooks: [{ on: 'battleEnd', effects: [{ type: 'gold', amount: stacks }] }],
  },
  {
    id: 'rootbound',
    name: { en: 'Rootbound', zh: '根缚' },
    icon: '🌿',
    positive: false,
    decay: 'turnEnd',
    fades: true,
    hooks: [
      { on: 'cardPlayed', effects: [gain('rootbound', -2)] },
      { on: 'turnEnd', effects: [damage(stacks, { target: 'self' })] },
    ],
  },
  {
    id: 'blade_edict',
    name: { en: 'Edict of Peace', zh: '止戈令' },
    icon: '🕊️',
    positive: false,
    decay: 'turnEnd',
    fades: true,
    hooks: [
      {
        on: 'cardPlayed',
        when: { value: 'cardIs', type: 'attack' },
        effects: [damage(stacks, { target: 'self' })],
      },
    ],
  },
  {
    id: 'craft_edict',
    name: { en: 'Edict of Candour', zh: '绝巧令' },
    icon: '📜',
    positive: false,
    decay: 'turnEnd',
    fades: true,
    hooks: [
      {
        on: 'cardPlayed',
        when: { value: 'cardIs', type: 'skill' },
        effects: [damage(stacks, { target: 'self' })],
      },
    ],
  },
  {
    id: 'short_of_breath',
    name: { en: 'Breathless', zh: '气短' },
    icon: '😮‍💨',
    positive: false,
    decay: 'turnEnd',
    fades: true,
    modifiers: [{ of: 'draw', add: { value: 'stacks', times: -1 } }],
  },
  {
    id: 'hushed',
    name: { en: 'Hushed', zh: '噤声' },
    icon: '🤫',
    positive: false,
    decay: 'turnEnd',
    hooks: [
      { on: 'cardPlayed', when: { value: 'played', atLeast: 4 }, effects: [litter('vertigo', 1)] },
    ],
  },
];
