import type { Target } from '../content/definitions.ts';
import type { Amount, Effect } from './pack.ts';

export function damage(amount: Amount, options: { times?: Amount; target?: Target } = {}): Effect {
  return { type: 'damage', amount, ...options };
}

export function block(amount: Amount): Effect {
  return { type: 'block', amount };
}

export function heal(amount: Amount): Effect {
  return { type: 'heal', amount };
}

export function loseHp(amount: Amount): Effect {
  return { type: 'loseHp', amount };
}

/** Gives a status to the opponent, or to `target`. */
export function apply(status: string, stacks: Amount, target?: Target): Effect {
  return { type: 'status', status, stacks, ...(target && { target }) };
}

/** Gives a status to oneself. */
export function gain(status: string, stacks: Amount): Effect {
  return apply(status, stacks, 'self');
}

export function draw(count: Amount): Effect {
  return { type: 'draw', count };
}

export function energy(amount: Amount): Effect {
  return { type: 'energy', amount };
}

/** The stacks of the status that this is written in. */
export const stacks: Amount = Object.freeze({ value: 'stacks' });
