import type { StatusData } from '@game/rpg-engine/authoring';
import { withElement } from './conditions.ts';

export const statuses: readonly StatusData[] = [
  {
    id: 'poison',
    name: { en: 'Poison', zh: '中毒' },
    icon: '🧪',
    positive: false,
    maxStacks: 6,
    hooks: [
      {
        on: 'roundEnd',
        effects: [{ type: 'loseHp', percent: { value: 'stacks', status: 'poison' } }],
      },
    ],
  },
  {
    id: 'burn',
    name: { en: 'Burn', zh: '灼烧' },
    icon: '🔥',
    positive: false,
    hooks: [{ on: 'roundEnd', effects: [{ type: 'loseHp', percent: 2 }] }],
    modifiers: [
      { of: 'healing', multiply: 0.75 },
      { of: 'damageTaken', multiply: 1.3, when: withElement('wind') },
    ],
  },
  {
    id: 'chill',
    name: { en: 'Chill', zh: '寒冷' },
    icon: '❄️',
    positive: false,
    modifiers: [
      { of: 'speed', multiply: 0.7 },
      { of: 'damageTaken', multiply: 1.3, when: withElement('earth') },
    ],
  },
  { id: 'stun', name: { en: 'Stun', zh: '眩晕' }, icon: '💫', positive: false, stuns: true },
  {
    id: 'weak',
    name: { en: 'Weak', zh: '虚弱' },
    icon: '🥀',
    positive: false,
    modifiers: [{ of: 'damageDealt', multiply: 0.75 }],
  },
  {
    id: 'exposed',
    name: { en: 'Exposed', zh: '破防' },
    icon: '💔',
    positive: false,
    modifiers: [{ of: 'damageTaken', multiply: 1.25 }],
  },
  {
    id: 'hex',
    name: { en: 'Hex', zh: '封灵' },
    icon: '🧿',
    positive: false,
    modifiers: [{ of: 'skillCost', multiply: 1.5 }],
  },
  {
    id: 'might',
    name: { en: 'Might', zh: '强攻' },
    icon: '💪',
    modifiers: [{ of: 'damageDealt', multiply: 1.3 }],
  },
  {
    id: 'fury',
    name: { en: 'Fury', zh: '怒意' },
    icon: '💢',
    maxStacks: 5,
    modifiers: [{ of: 'damageDealt', add: { value: 'stacks', status: 'fury', times: 8 } }],
  },
  {
    id: 'ward',
    name: { en: 'Ward', zh: '护体' },
    icon: '🛡️',
    modifiers: [{ of: 'damageTaken', multiply: 0.65 }],
  },
  {
    id: 'haste',
    name: { en: 'Haste', zh: '迅捷' },
    icon: '💨',
    modifiers: [
      { of: 'speed', multiply: 1.4 },
      { of: 'dodge', add: 15 },
    ],
  },
  {
    id: 'focus',
    name: { en: 'Focus', zh: '凝神' },
    icon: '🎯',
    modifiers: [{ of: 'critRate', add: 35 }],
  },
  {
    id: 'renewal',
    name: { en: 'Renewal', zh: '回春' },
    icon: '🌿',
    hooks: [{ on: 'roundEnd', effects: [{ type: 'heal', percent: 3 }] }],
  },
  {
    id: 'thorns',
    name: { en: 'Thorns', zh: '荆棘' },
    icon: '🌵',
    hooks: [{ on: 'hitTaken', effects: [{ type: 'damage', ratio: 0.4 }] }],
  },
];
