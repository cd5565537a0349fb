// Callers may be plain JavaScript, so the formulas trust no argument's type.
import { InputError, isRecord } from '@game/kernel';
import type { Table } from './rules/rule-set.ts';

export function refuse(message: string, fix?: string): never {
  throw new InputError('invalid', [{ message, fix }]);
}

export function shown(value: unknown): string {
  if (value === undefined) return 'missing';
  if (Array.isArray(value)) return 'a list';
  if (isRecord(value)) return 'an object';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > 60 ? `${value.slice(0, 57)}...` : value);
}

export function unknown(noun: string, id: unknown, known: readonly string[]): never {
  return refuse(
    typeof id === 'string' ? `There is no ${noun} ${shown(id)}.` : `The ${noun} is ${shown(id)}.`,
    `The known ones are: ${known.join(', ') || 'none'}.`,
  );
}

export function lookUp<T>(noun: string, table: Table<T>, id: string): T {
  return (typeof id === 'string' ? table[id] : undefined) ?? unknown(noun, id, Object.keys(table));
}

/** An argument, if it is a number within bounds. */
export function within(
  name: string,
  value: number,
  min = 0,
  max = Number.MAX_SAFE_INTEGER,
): number {
  if (typeof value === 'number' && value >= min && value <= max) return value;
  const open = max === Number.MAX_SAFE_INTEGER && !(typeof value === 'number' && value > max);
  const range = open ? `of ${min} or more` : `from ${min} to ${max}`;
  return refuse(`${name} is ${shown(value)}.`, `Give a number ${range}.`);
}

export function anObject<T extends object>(name: string, value: T): T {
  return isRecord(value) ? value : refuse(`${name} is ${shown(value)}.`, 'Give an object.');
}

export function aList<T>(name: string, value: readonly T[]): readonly T[] {
  return Array.isArray(value) ? value : refuse(`${name} is ${shown(value)}.`, 'Give a list.');
}

/** A source of numbers from 0 up to, but never, 1. */
export interface Rng {
  next(): number;
}

export function draw(rng: Rng): number {
  if (typeof rng?.next !== 'function')
    refuse(`rng is ${shown(rng)}.`, 'Give an object whose next() returns a number from 0 to 1.');
  return within('A draw', rng.next(), 0, 1);
}
