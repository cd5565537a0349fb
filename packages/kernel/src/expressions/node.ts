// A checked piece of an expression, which can be evaluated and put in words.
import type { Words } from '../effects/standard/contract.ts';
import type { Place } from '../fields/place.ts';
import { m } from '../messages/index.ts';
import type { Definition } from '../registry.ts';
import type { Program, Variable } from '../scripting/program.ts';
import type { Phrase } from '../text/phrase.ts';
import { isList, keysOf, kindOf, numberOf } from './expression.ts';
import type { Locals, Scope, Type, Value } from './expression.ts';
import { ExpressionError, startOf, type Syntax } from './parse.ts';

/** How a test is to be worded. A `brief` one leaves out "it is" and "its". */
export interface Mood {
  readonly not?: boolean;
  readonly brief?: boolean;
}

/** How tightly a node's text holds together. One that is looser than its place gets brackets. */
export const BINDING = { or: 1, and: 2, comparison: 3, sum: 4, product: 5, atom: 6 } as const;

export interface Node {
  readonly type: Type;
  evaluate(context: unknown, scope: Scope): Value;
  /** Only a test heeds `not`. */
  describe(words: Words, mood: Mood): Phrase;
  readonly binding?: number;
  /** The name that it consists of, if that is all. */
  readonly name?: string;
  /** For a word, the thing that it is a property of. */
  readonly of?: Node;
  /** What it is the minus of. */
  readonly opposite?: Node;
  /** The number that it is, if it is written out. */
  readonly constant?: number;
}

/** Where an expression is compiled. */
export interface Environment {
  readonly program: Program;
  readonly place: Place;
  readonly locals: Locals;
  /** A variable by its name, with the `owner` that it was written with. It may not have been read yet. */
  variable(name: string): { readonly variable: Variable; readonly owner: string } | undefined;
  variableNames(): readonly string[];
  valueKinds: Readonly<Record<string, unknown>>;
  /** Checks something once all definitions are read. */
  later(check: (definitions: readonly Definition[]) => void): void;
  compile(syntax: Syntax, locals?: Locals): Node;
  eventLocals(trigger: { readonly id: string; readonly bit: number }): Locals;
}

export function mistake(syntax: Syntax, message: string, fix?: string): never {
  throw new ExpressionError(message, startOf(syntax), fix);
}

export function nameOfType(type: Type): string {
  if (typeof type !== 'string') return 'a word';
  return isList(type) ? `a list of ${kindOf(type) as string} things` : `a ${type}`;
}

export function mismatch(syntax: Syntax, wanted: string, { type }: Node): never {
  const fix = isList(type) ? 'Use count(), first() or another function of a list.' : undefined;
  return mistake(syntax, `Expected ${wanted}, but this is ${nameOfType(type)}.`, fix);
}

export function textOf(node: Node, words: Words, mood: Mood, least: number): Phrase {
  const then = node.describe(words, mood);
  return (node.binding ?? BINDING.atom) < least ? words.say(m.grammar.enclosed, { then }) : then;
}

export function asNumber(node: Node, syntax: Syntax): Node {
  if (node.type === 'number') return node;
  if (node.type !== 'test') return mismatch(syntax, 'a number', node);
  return {
    type: 'number',
    evaluate: node.evaluate,
    describe: (words) => words.say(m.expression.oneIf, { when: node.describe(words, {}) }),
  };
}

/** A number holds unless it is 0, and things hold if there are any. */
export function asTest(node: Node, syntax: Syntax): Node {
  if (node.type === 'test') return node;
  if (typeof node.type !== 'string') return mismatch(syntax, 'a test', node);
  const isNumber = node.type === 'number';
  const messages = m.expression[isNumber ? 'nonZero' : isList(node.type) ? 'some' : 'exists'];
  return {
    type: 'test',
    binding: BINDING.comparison,
    evaluate(context, scope) {
      const value = node.evaluate(context, scope);
      return Number(isNumber ? numberOf(value) !== 0 : keysOf(value).length > 0);
    },
    describe: (words, { not, brief }) =>
      words.say(not ? messages.no : messages.yes, { what: node.describe(words, { brief }) }),
  };
}

/** One thing will do for a list. */
export function kindIn(node: Node, syntax: Syntax): string {
  return kindOf(node.type) ?? mismatch(syntax, 'a list of things', node);
}

/** "your HP", "its HP" or "the target's HP". */
export function possessive(owner: Node, noun: Phrase, words: Words, { brief }: Mood): Phrase {
  if (brief && owner.name === 'it') return noun;
  const person = owner.name === undefined ? 'long' : words.personOf(owner.name);
  return words.say(m.expression.possessive, { person, who: owner.describe(words, {}), noun });
}

/** "you are attacking", or briefly "not attacking". */
export function predicate(owner: Node, what: Phrase, words: Words, { not, brief }: Mood): Phrase {
  const person = brief && owner.name === 'it' ? 'none' : words.personOf(owner.name ?? '');
  const slots = { person, who: owner.describe(words, {}), what };
  return words.say(not ? m.expression.isNot : m.expression.is, slots);
}
