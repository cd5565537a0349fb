// The Fireworker's tokens, and shorthand for the effects that handle them.
import { block, damage, draw, apply } from '@game/battle-engine/authoring';
import type {
  Amount,
  Condition,
  Effect,
  TokenData,
  VariableData,
} from '@game/battle-engine/authoring';
import { ALL, when } from '../shared/design.ts';

export const NEWEST = 'newestToken';
export const OLDEST = 'oldestToken';
export const ROW = 'tokens';
export const ROW_IS_EMPTY: Condition = { value: 'tokenCount', atMost: 0 };

/** `base`, and `each` more for each token in the row. */
export function perToken(each: number, base: number): Amount {
  return { value: 'tokenCount', times: each, plus: base };
}

export const copyNewest: Effect = { type: 'copyToken' };

export function add(token: 'rocket' | 'smoke' | 'flare' | 'cracker', count: Amount = 1): Effect {
  return { type: 'addToken', token, count };
}

export function fire(target: string, times: Amount = 1): Effect {
  return { type: 'fireToken', target, times };
}

export function fireAndKeep(target: string, times: Amount = 1): Effect {
  return { type: 'fireToken', target, times, keep: true };
}

export function charge(target: string, by: Amount): Effect {
  return { type: 'change', variable: 'charge', add: by, target };
}

export const variables: readonly VariableData[] = [
  {
    id: 'charge',
    name: { en: 'Charge', zh: '装药' },
    description: {
      en: 'It makes one token stronger each time that it fires, and goes when that token does.',
      zh: '使一个标记物每次激发时都更强，随该标记物一同消失。',
    },
    icon: '💥',
    owner: 'token',
  },
];

export const tokens: readonly TokenData[] = [
  {
    id: 'rocket',
    name: { en: 'Rocket', zh: '火箭' },
    icon: '🚀',
    art: 'firework-rocket',
    color: '#ff7a6b',
    // Not a random enemy, so that a preview can show the whole row's damage.
    effects: [damage('5 + charge', { target: 'weakestOpponent' })],
  },
  {
    id: 'smoke',
    name: { en: 'Smoke', zh: '烟幕' },
    icon: '🌫️',
    art: 'smoke-bomb',
    color: '#9fd8ff',
    effects: [block('2 + charge')],
  },
  {
    id: 'flare',
    name: { en: 'Flare', zh: '明灯' },
    icon: '✨',
    art: 'cross-flare',
    color: '#ffe27a',
    effects: [draw(1), when('charge >= 3', [apply('weak', 1, 'allOpponents')])],
  },
  {
    id: 'cracker',
    name: { en: 'Cracker', zh: '爆竹' },
    icon: '🧨',
    art: 'dynamite',
    color: '#8ff0a4',
    effects: [damage('3 + charge', ALL)],
  },
];
