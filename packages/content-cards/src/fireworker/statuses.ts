import { block, damage, gain, stacks } from '@game/battle-engine/authoring';
import type { Effect, StatusData } from '@game/battle-engine/authoring';
import { ALL, own } from '../shared/design.ts';
import { add, charge, fireAndKeep, NEWEST, OLDEST, perToken, ROW } from './row.ts';

type Hooks = NonNullable<StatusData['hooks']>;

export function whenGained(status: 'salvo' | 'bouquet', ...effects: Effect[]): Hooks {
  return [{ on: 'statusGained', when: `status == '${status}'`, effects }];
}

export const statuses: readonly StatusData[] = [
  {
    id: 'salvo',
    name: { en: 'Salvo', zh: '齐射' },
    description: {
      en: 'You gain 1 for each full row whose tokens are all alike.',
      zh: '每激发一整排相同的标记物，获得1层。',
    },
    icon: '🎇',
  },
  {
    id: 'bouquet',
    name: { en: 'Bouquet', zh: '满堂彩' },
    description: {
      en: 'You gain 1 for each full row with three kinds of token.',
      zh: '每激发一整排含三种标记物的队列，获得1层。',
    },
    icon: '💐',
  },
  {
    id: 'powder',
    name: { en: 'Powder', zh: '火药' },
    icon: '💣',
    modifiers: [{ of: 'charge', add: stacks }],
  },
  {
    id: 'rumble',
    name: { en: 'Rumble', zh: '雷鸣' },
    icon: '🌩️',
    hooks: whenGained('salvo', damage(stacks, ALL)),
  },
  {
    id: 'shelter',
    name: { en: 'Shelter', zh: '掩体' },
    icon: '🚧',
    hooks: whenGained('salvo', block(stacks)),
  },
  {
    id: 'chaining',
    name: { en: 'Chain Reaction', zh: '连环' },
    icon: '⛓️',
    hooks: whenGained('salvo', gain('powder', stacks)),
  },
  {
    id: 'trail',
    name: { en: 'Smoke Trail', zh: '尾烟' },
    icon: '☄️',
    hooks: [{ on: 'tokenFired', when: "token == 'rocket'", effects: [block(stacks)] }],
  },
  {
    id: 'workshop',
    name: { en: 'Night Shift', zh: '赶工' },
    icon: '🕯️',
    hooks: [{ on: 'handDrawn', effects: [add('rocket', stacks)] }],
  },
  {
    id: 'applause',
    name: { en: 'Applause', zh: '喝彩' },
    icon: '👏',
    hooks: whenGained('bouquet', gain('strength', stacks)),
  },
  {
    id: 'glow',
    name: { en: 'Afterglow', zh: '余辉' },
    icon: '🌆',
    hooks: whenGained('bouquet', block(stacks), gain('readiness', 1)),
  },
  {
    id: 'festival',
    name: { en: 'Festival', zh: '过年' },
    icon: '🧧',
    hooks: whenGained('bouquet', damage(stacks, { times: own('bouquet'), ...ALL })),
  },
  {
    id: 'sparks',
    name: { en: 'Sparks', zh: '火星' },
    icon: '✨',
    hooks: [{ on: 'tokenAdded', effects: [damage(stacks, ALL)] }],
  },
  {
    id: 'smoulder',
    name: { en: 'Smoulder', zh: '阴燃' },
    icon: '🧵',
    hooks: [{ on: 'turnEnd', effects: [charge(ROW, stacks)] }],
  },
  {
    id: 'pilot',
    name: { en: 'Pilot Light', zh: '火种' },
    icon: '🪔',
    hooks: [{ on: 'turnEnd', effects: [fireAndKeep(OLDEST, stacks)] }],
  },
  {
    id: 'long_rack',
    name: { en: 'Token Slot', zh: '标记物栏位' },
    icon: '📏',
    modifiers: [{ of: 'tokenSlots', add: stacks }],
  },
  {
    id: 'haze',
    name: { en: 'Haze', zh: '烟霭' },
    icon: '😶‍🌫️',
    hooks: [
      {
        on: 'turnEnd',
        effects: [{ type: 'repeat', times: perToken(1, 0), effects: [block(stacks)] }],
      },
    ],
  },
  {
    id: 'ready_flame',
    name: { en: 'Linstock', zh: '引火' },
    icon: '🪄',
    hooks: [
      {
        on: 'cardPlayed',
        when: { value: 'cardIs', type: 'attack' },
        effects: [fireAndKeep(NEWEST, stacks)],
      },
    ],
  },
  {
    id: 'recipe',
    name: { en: 'Family Recipe', zh: '秘方' },
    icon: '📖',
    hooks: [{ on: 'tokenFired', effects: [charge('token', stacks)] }],
  },
];
