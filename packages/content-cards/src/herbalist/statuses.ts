import {
  apply,
  block,
  damage,
  draw,
  energy,
  loseHp,
  stacks,
  type StatusData,
} from '@game/battle-engine/authoring';
import { addCard, ALL, discardIt, own, pick, RANDOM } from '../shared/design.ts';

export const statuses: readonly StatusData[] = [
  {
    id: 'aroma',
    name: { en: 'Aroma', zh: '药气' },
    icon: '👃',
    positive: true,
    hooks: [{ on: 'turnEnd', effects: [damage({ value: 'cards' }, { times: stacks, ...ALL })] }],
  },
  {
    id: 'composure',
    name: { en: 'Composure', zh: '从容' },
    icon: '🤲',
    positive: true,
    modifiers: [{ of: 'damageDealt', when: { value: 'cards', atLeast: 5 }, add: stacks }],
  },
  {
    id: 'leisure',
    name: { en: 'Leisure', zh: '慢工' },
    icon: '🐢',
    positive: true,
    hooks: [{ on: 'turnStart', when: { value: 'cards', atLeast: 2 }, effects: [energy(stacks)] }],
  },
  {
    id: 'precaution',
    name: { en: 'Precaution', zh: '避毒' },
    icon: '🧤',
    positive: true,
    hooks: [{ on: 'debuffGiven', effects: [block(stacks)] }],
  },
  {
    id: 'pollen',
    name: { en: 'Pollen', zh: '花粉' },
    icon: '🌼',
    positive: true,
    decay: 'turnStart',
    fades: true,
    hooks: [{ on: 'damageTaken', effects: [apply('poison', stacks)] }],
  },
  {
    id: 'tasting',
    name: { en: 'Tasting', zh: '尝药' },
    icon: '👅',
    positive: true,
    hooks: [
      {
        on: 'handDrawn',
        effects: [loseHp(1), { type: 'addCard', cardType: 'skill', count: stacks, free: true }],
      },
    ],
  },
  {
    id: 'crane',
    name: { en: 'Crane', zh: '鹤势' },
    icon: '🦢',
    positive: true,
    hooks: [
      {
        on: 'cardPlayed',
        when: { value: 'cardIs', type: 'skill' },
        effects: [damage(own('dexterity'), { times: stacks, ...RANDOM })],
      },
    ],
  },
  {
    id: 'compost',
    name: { en: 'Compost', zh: '腐土' },
    icon: '🪱',
    positive: true,
    hooks: [{ on: 'cardDiscarded', effects: [apply('poison', stacks, 'randomOpponent')] }],
  },
  {
    id: 'gleaning',
    name: { en: 'Gleaning', zh: '拾遗' },
    icon: '🤏',
    positive: true,
    hooks: [
      {
        on: 'cardPlayed',
        when: { value: 'played', equals: 4 },
        effects: [addCard('toadstool', stacks)],
      },
    ],
  },
  {
    id: 'verdure',
    name: { en: 'Verdure', zh: '葱茏' },
    icon: '🌱',
    positive: true,
    modifiers: [
      { of: 'damageDealt', when: { value: 'cardCost', atMost: 0 }, add: stacks },
      { of: 'blockGained', when: { value: 'cardCost', atMost: 0 }, add: stacks },
    ],
  },
  {
    id: 'renewal',
    name: { en: 'Renewal', zh: '吐故纳新' },
    icon: '🍂',
    positive: true,
    hooks: [
      { on: 'handDrawn', effects: [pick({ count: stacks, upTo: true }, discardIt, draw(1))] },
    ],
  },
];
