import { damage, loseHp, stacks, type StatusData } from '@game/battle-engine/authoring';
import { statuses as shared } from './shared/statuses.ts';

// The three that weaken decay at round end: at turn start, one stack from an enemy would expire
// before it did anything.
export const statuses: readonly StatusData[] = [
  {
    id: 'vulnerable',
    name: { en: 'Vulnerable', zh: '易伤' },
    icon: '💔',
    positive: false,
    decay: 'roundEnd',
    modifiers: [{ of: 'damageTaken', multiply: 1.5 }],
  },
  {
    id: 'weak',
    name: { en: 'Weak', zh: '虚弱' },
    icon: '💧',
    positive: false,
    decay: 'roundEnd',
    modifiers: [{ of: 'damageDealt', multiply: 0.75 }],
  },
  {
    id: 'frail',
    name: { en: 'Frail', zh: '脆弱' },
    icon: '🥀',
    positive: false,
    decay: 'roundEnd',
    modifiers: [{ of: 'blockGained', multiply: 0.75 }],
  },
  {
    id: 'strength',
    name: { en: 'Strength', zh: '力量' },
    icon: '💪',
    positive: true,
    modifiers: [{ of: 'damageDealt', add: stacks }],
  },
  {
    id: 'dexterity',
    name: { en: 'Dexterity', zh: '敏捷' },
    icon: '🏃',
    positive: true,
    modifiers: [{ of: 'blockGained', add: stacks }],
  },
  {
    id: 'poison',
    name: { en: 'Poison', zh: '中毒' },
    icon: '🧪',
    positive: false,
    decay: 'turnEnd',
    hooks: [{ on: 'turnEnd', effects: [loseHp(stacks)] }],
  },
  {
    id: 'barbs',
    name: { en: 'Barbs', zh: '倒刺' },
    icon: '🌵',
    positive: true,
    decay: 'turnStart',
    hooks: [{ on: 'damageTaken', effects: [damage(stacks)] }],
  },
  {
    id: 'cinders',
    name: { en: 'Cinders', zh: '余烬' },
    icon: '🌋',
    positive: true,
    hooks: [{ on: 'hpLost', effects: [damage(stacks, { target: 'allOpponents' })] }],
  },
  ...shared,
];
