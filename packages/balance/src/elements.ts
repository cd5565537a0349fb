import { anObject, lookUp, unknown } from './arguments.ts';
import type { Book } from './book.ts';

export interface Environment {
  readonly weather?: string;
  readonly timeOfDay?: string;
  readonly season?: string;
}

export const NO_ELEMENT = 'none';
const PARTS = ['weather', 'timeOfDay', 'season'] as const;

function element({ rules }: Book, id: string): string {
  return id === NO_ELEMENT || (typeof id === 'string' && rules.elements[id])
    ? id
    : unknown('element', id, [...new Set([NO_ELEMENT, ...Object.keys(rules.elements)])]);
}

export function elementMultiplier(book: Book, attacking: string, defending: string): number {
  const factors = book.rules.elements[element(book, attacking)];
  const against = element(book, defending);
  return factors?.[against] ?? 1;
}

export function environmentMultiplier(
  book: Book,
  id: string,
  environment: Environment = {},
): number {
  element(book, id);
  anObject('environment', environment);
  let percent = 100;
  for (const part of PARTS) {
    const state = environment[part];
    if (state !== undefined) percent += lookUp(part, book.rules.environment[part], state)[id] ?? 0;
  }
  return Math.max(0, percent) / 100;
}
