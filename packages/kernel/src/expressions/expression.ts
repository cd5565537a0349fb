import type { Phrase } from '../text/phrase.ts';
import type { Text } from '../text/text.ts';

/** What an engine knows one thing by, such as a fighter's slot or a card's number. */
export type Key = number | string;

/** A number, a word, a thing or a list of things. Yes and no are 1 and 0, and `undefined` is no thing. */
export type Value = Key | readonly Key[] | undefined;

/** The names that a running script has bound. Those that start with `$` are the runtime's own. */
export type Scope = Readonly<Record<string, Value>>;

/** `number`, `test`, a kind of thing such as `card`, a list such as `card[]`, or some words with their text. */
export type Type = string | Readonly<Record<string, Text>>;

/** A name that is bound where an expression is written. */
export interface Local {
  readonly type: Type;
  /** How rules text calls it. Without this, by its name. */
  readonly text?: Text;
}

/** An `undefined` entry takes a name away. */
export type Locals = Readonly<Record<string, Local | undefined>>;

/** Text such as `4 * self.attack`, checked and compiled. Evaluating it changes nothing. */
export interface Expression {
  readonly source: string;
  readonly type: Type;
  /** For `-x`, `x`. */
  readonly opposite?: Expression;
  /** `context` is the engine's. `scope` replaces that of its site. */
  evaluate(context: unknown, scope?: Scope): Value;
  /** A noun phrase, or for a test a clause. `words` is the engine's describer. */
  describe(words: unknown): Phrase;
  /** A test of `it` as a qualifier: "Attack, cost at least 2". */
  qualify(words: unknown): Phrase;
}

/** The kind of a thing or of a list's things. */
export function kindOf(type: Type): string | undefined {
  if (typeof type !== 'string' || type === 'number' || type === 'test') return undefined;
  return isList(type) ? type.slice(0, -2) : type;
}

export function isList(type: Type): boolean {
  return typeof type === 'string' && type.endsWith('[]');
}

// A save may hold anything under a name, so values are read through these.

export function numberOf(value: Value): number {
  return typeof value === 'number' ? value : 0;
}

export function keyOf(value: Value): Key | undefined {
  return typeof value === 'object' ? undefined : value;
}

export function keysOf(value: Value): readonly Key[] {
  return typeof value === 'object' ? value : value === undefined ? [] : [value];
}
