import { InputError } from '@game/kernel';
import { expect } from 'vitest';
import { classic, createBalance, type Rng } from '../src/index.ts';

export const balance = createBalance(classic);

export const LEVELS = Array.from({ length: 100 }, (_, index) => index + 1);

/** Gives these draws in order, and then nothing. */
export const draws = (...values: number[]): Rng => ({ next: () => values.shift()! });

/** The message of the `InputError` that `act` must throw. */
export function refusalOf(act: () => unknown): string {
  try {
    act();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return (error as InputError).message;
  }
  throw new Error('It was not refused.');
}
