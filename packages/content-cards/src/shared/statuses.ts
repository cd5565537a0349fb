import { damage, draw, energy, stacks, type StatusData } from '@game/battle-engine/authoring';
import { ALL, echoIt } from './design.ts';

export const statuses: readonly StatusData[] = [
  {
    id: 'stamina',
    name: { en: 'Stamina', zh: '养神' },
    icon: '🍵',
    positive: true,
    decay: 'turnStart',
    fades: true,
    hooks: [{ on: 'turnStart', effects: [energy(stacks)] }],
  },
  {
    id: 'readiness',
    name: { en: 'Readiness', zh: '警醒' },
    icon: '👀',
    positive: true,
    decay: 'turnStart',
    fades: true,
    hooks: [{ on: 'turnStart', effects: [draw(stacks)] }],
  },
  {
    id: 'tolling',
    name: { en: 'Tolling', zh: '钟声' },
    icon: '🔔',
    positive: true,
    hooks: [
      {
        on: 'turnEnd',
        effects: [{ type: 'every', n: 3, per: 'battle', effects: [damage(stacks, ALL)] }],
      },
    ],
  },
  {
    id: 'reverberation',
    name: { en: 'Reverberation', zh: '回音' },
    icon: '🗻',
    positive: true,
    hooks: [
      {
        on: 'cardPlayed',
        when: [
          { value: 'cardIs', type: 'attack' },
          { value: 'played', equals: 3 },
        ],
        effects: [{ type: 'repeat', times: stacks, effects: [echoIt] }],
      },
    ],
  },
];
