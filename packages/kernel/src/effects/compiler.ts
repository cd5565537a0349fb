// How the fields of effects reach a game's expression language, which is built on top of them.
import { kindOf, type Expression, type Locals, type Type } from '../expressions/expression.ts';
import { field, type Field } from '../fields/field.ts';
import { giveUp, type Place } from '../fields/place.ts';
import type { Phrase } from '../text/phrase.ts';

/** A trigger that hooks answer, or a stat that modifiers change. */
export interface Topic {
  readonly id: string;
  readonly bit: number;
}

export type TopicTable = 'events' | 'stats';

/** A hook or a modifier, as far as finding it again goes. */
export interface Rule {
  readonly table: TopicTable;
  readonly topic: Topic;
  readonly for: Expression | undefined;
  /** Whether it can do without the runtime, if an actor holds it. */
  readonly isPlain: boolean;
  /** What a hook that comes before its event does to it. */
  readonly intercepts?: readonly ('cancel' | 'amount' | 'redirect')[];
  readonly seconds?: number;
}

export interface Registered {
  /** Whose events or numbers it is for, if not simply its holder's. */
  readonly for: Expression | undefined;
  /** A hook's opening, or the name of a modifier's stat. */
  describe(words: unknown): Phrase;
}

/** `things` is a thing or a list of any kind. */
export type Wanted = Type | 'things' | 'any';

/** Lives for one load of a game's packs. */
export interface Compiler {
  /** How much has been read that needs the runtime. */
  readonly uses: number;
  noteUse(place: Place): void;
  /** The kind of thing that has events. */
  readonly actor: string;
  compile(source: string, wanted: Wanted, place: Place): Expression;
  /** Whether a word, alone, is an expression here. */
  knows(name: string, place: Place): boolean;
  findVariable(name: string, place: Place): Topic | undefined;
  /** The names that a hook or a modifier on a topic can use. */
  localsOf(table: TopicTable, topic: Topic): Locals;
  register(rule: Rule, place: Place): Registered;
}

/** Without counting as a use. */
export function findCompiler(place: Place): Compiler | undefined {
  return place.reading.compiler as Compiler | undefined;
}

export function compilerOf(place: Place): Compiler {
  const compiler =
    findCompiler(place) ??
    place.refuse(
      'Expressions and variables stand only in the packs of a game that has them.',
      'Move it into a pack, or write a plain number.',
    );
  compiler.noteUse(place);
  return compiler;
}

const source = field.named(
  'Expression',
  field.doc(field.string(), 'Text such as `4 * self.attack - 2 * target.defense`.'),
);

export function expressionField(wanted: Wanted): Field<Expression, string> {
  return field.map(source, (text, place) => compilerOf(place).compile(text, wanted, place));
}

/** A number in quotes is taken for a slip. */
export function isExpression(input: unknown): input is string {
  return typeof input === 'string' && !/^-?[\d.]+$/.test(input);
}

/** A field whose expressions may use more names. `siblings` are the fields before it in its object, as read. */
export function scoped<T, W, S = Readonly<Record<string, unknown>>>(
  inner: Field<T, W>,
  localsOf: (siblings: S, place: Place) => Locals | undefined,
): Field<T, W> {
  return {
    ...inner,
    read(input, place, siblings = {}) {
      const locals = localsOf(siblings as S, place);
      return inner.read(input, locals ? place.binding(locals) : place);
    },
  };
}

/** What `it` is, within a filter or a loop over things. Nothing is known if they were refused. */
export function itemOf(things: Expression | string | undefined): Locals {
  const kind = typeof things === 'object' ? kindOf(things.type) : things;
  return { it: { type: kind ?? giveUp() } };
}

/** A test of `it`, a thing of one kind. */
export function filterField(kind: string): Field<Expression, string> {
  return scoped(expressionField('test'), () => itemOf(kind));
}

/** One of an engine's own words, or an expression for some things of a kind. */
export function targetField<T extends string>(
  words: Field<T, T>,
  known: readonly string[],
  kind: string,
): Field<T | Expression, T | (string & {})> {
  const things = expressionField(`${kind}[]`);
  return {
    ...field.either(() => true, words, things),
    read(input, place) {
      const isOther = typeof input === 'string' && !known.includes(input);
      const isMeant = isOther && (/\W/.test(input) || findCompiler(place)?.knows(input, place));
      return (isMeant ? things : words).read(input, place);
    },
  };
}
