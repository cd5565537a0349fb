// Shorthand for writing moves and for choosing between them.
import {
  gain,
  type Amount,
  type BehaviourRule,
  type Condition,
  type Effect,
  type EnemyData,
  type Value,
} from '@game/battle-engine/authoring';

type Move = EnemyData['moves'][string];
type Hook = NonNullable<EnemyData['hooks']>[number];

export function move(en: string, zh: string, ...effects: Effect[]): Move {
  return { name: { en, zh }, effects };
}

export function cycle(...moves: string[]): BehaviourRule {
  return { type: 'cycle', moves };
}

export function cycleIf(when: Condition, ...moves: string[]): BehaviourRule {
  return { when, type: 'cycle', moves };
}

/** By weight, and never one move three times running. */
export function mix(weights: Readonly<Record<string, number>>): BehaviourRule {
  return { type: 'weighted', weights, maxInARow: 2 };
}

export function opening(name: string): BehaviourRule {
  return cycleIf({ value: 'turn', equals: 1 }, name);
}

/** Picks a move once, when HP has fallen to `percent`. */
export function onceAt(percent: number, name: string): BehaviourRule {
  return cycleIf(
    [
      { value: 'hpPercent', atMost: percent },
      { ...used(name), equals: 0 },
    ],
    name,
  );
}

export function used(name: string): Value {
  return { value: 'timesUsed', move: name };
}

export function stacksOf(status: string): Value {
  return { value: 'stacks', status };
}

export const ALONE = { value: 'enemies', atMost: 1 } as const;

export function when(condition: Condition, ...effects: Effect[]): Effect {
  return { type: 'if', when: condition, effects };
}

export function litter(card: string, count: number, to: 'draw' | 'discard' = 'discard'): Effect {
  return { type: 'addCard', card, count, to };
}

export function summon(enemy: string): Effect {
  return { type: 'summon', enemy };
}

export function setMove(name: string): Effect {
  return { type: 'setMove', move: name };
}

export function clear(status: string): Effect {
  return { type: 'setStatus', status };
}

/** An enemy's Block drops as its turn starts, so whoever shields others must stand last in line. */
export function shield(target: 'allAllies' | 'weakestAlly', amount: Amount): Effect {
  return { type: 'block', amount, target };
}

/** Lost HP wears Footing down, and losing the last of it turns the coming move into `stumble`. */
export function staggersInto(stumble: string): Hook {
  return {
    on: 'hpLost',
    when: stacksOf('footing'),
    effects: [
      gain('footing', { value: 'amount', times: -1 }),
      when({ ...stacksOf('footing'), equals: 0 }, setMove(stumble)),
    ],
  };
}
