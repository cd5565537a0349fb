import {
  block,
  damage,
  energy,
  gain,
  loseHp,
  stacks,
  type StatusData,
} from '@game/battle-engine/authoring';
import { ALL, exhaustIt, own, RANDOM } from '../shared/design.ts';

export const statuses: readonly StatusData[] = [
  {
    id: 'heat',
    name: { en: 'Heat', zh: '炽热' },
    icon: '🥵',
    positive: true,
    decay: 'turnEnd',
    modifiers: [{ of: 'damageDealt', add: stacks }],
  },
  {
    id: 'cadence',
    name: { en: 'Cadence', zh: '锤韵' },
    icon: '🥁',
    positive: true,
    hooks: [
      {
        on: 'damageDealt',
        effects: [{ type: 'every', n: 3, per: 'turn', effects: [gain('heat', stacks)] }],
      },
    ],
  },
  {
    id: 'millrace',
    name: { en: 'Millrace', zh: '水碓' },
    icon: '⚙️',
    positive: true,
    hooks: [
      { on: 'turnEnd', effects: [damage(own('strength', 2, 5), { times: stacks, ...RANDOM })] },
    ],
  },
  {
    id: 'bracing',
    name: { en: 'Bracing', zh: '加固' },
    icon: '🔩',
    positive: true,
    modifiers: [{ of: 'blockKept', add: stacks }],
  },
  {
    id: 'rough_edges',
    name: { en: 'Rough Edges', zh: '毛刺' },
    icon: '🦔',
    positive: true,
    hooks: [
      {
        on: 'blockGained',
        when: { value: 'amount', atLeast: 7 },
        effects: [gain('barbs', stacks)],
      },
    ],
  },
  {
    id: 'forging',
    name: { en: 'Forging', zh: '受锻' },
    icon: '🔨',
    positive: true,
    decay: 'turnStart',
    fades: true,
    hooks: [{ on: 'damageTaken', effects: [gain('heat', stacks)] }],
  },
  {
    id: 'ringing_iron',
    name: { en: 'Ringing Iron', zh: '铁鸣' },
    icon: '🔊',
    positive: true,
    hooks: [{ on: 'turnStart', effects: [damage({ value: 'block' }, { times: stacks, ...ALL })] }],
  },
  {
    id: 'updraught',
    name: { en: 'Updraught', zh: '火借风势' },
    icon: '🌪️',
    positive: true,
    hooks: [
      {
        on: 'cardDrawn',
        when: { value: 'cardIs', type: 'status' },
        effects: [exhaustIt, gain('heat', stacks)],
      },
    ],
  },
  {
    id: 'callus',
    name: { en: 'Callus', zh: '老茧' },
    icon: '🩹',
    positive: true,
    hooks: [{ on: 'hpLost', effects: [block(stacks)] }],
  },
  {
    id: 'roaring_fire',
    name: { en: 'Roaring Fire', zh: '炉火正旺' },
    icon: '🔥',
    positive: true,
    hooks: [{ on: 'turnStart', effects: [loseHp(1), energy(stacks)] }],
  },
];
