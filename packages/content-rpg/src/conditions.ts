// Short names for the conditions that many definitions share. Each gives plain data.
import type { Condition } from '@game/rpg-engine/authoring';

export type Test = Extract<Condition, { value: unknown }>;

export const has = (status: string, of: 'self' | 'target' = 'self'): Test => ({
  value: 'stacks',
  status,
  of,
});

export const lacks = (status: string): Test => ({ value: 'stacks', status, equals: 0 });

/** In the rounds that are a multiple of this. */
export const every = (rounds: number): Test => ({ value: 'every', rounds });

/** In the others. */
export const between = (rounds: number): Test => ({ value: 'every', rounds, equals: 0 });

export const withElement = (is: string): Test => ({ value: 'element', is });

export const onAdvantage: Test = { value: 'effective' };

export const inCompany: Test = { value: 'allies' };
