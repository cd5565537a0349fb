// What an engine tells the kernel of its game, so that packs can write expressions about it.
import type { Key, Type, Value } from '../expressions/expression.ts';
import type { Place } from '../fields/place.ts';
import type { Definition } from '../registry.ts';
import type { Text } from '../text/text.ts';

/** A thing that expressions can name, such as `hand` or `turn`. */
export interface Name<C> {
  readonly doc: string;
  readonly type: Type;
  /** A noun phrase: "the cards in your hand". For a test, a clause. */
  readonly text: Text;
  /** For a test, the clause for its opposite. */
  readonly negated?: Text;
  /** Whether it changes only where the engine drops the numbers that it keeps. See `varyingReads`. */
  readonly steady?: boolean;
  read(context: C): Value | boolean;
}

/** What follows a dot, such as `hp` or `stacks('poison')`. */
export interface Property<C, T> {
  readonly doc: string;
  readonly type: Type;
  /** The type of its one argument, which `text` has as `{argument}`. */
  readonly takes?: Type;
  /** A noun to follow "your": "HP". For a test, what follows "is": "attacking". */
  readonly text: Text;
  /** As for a name. */
  readonly steady?: boolean;
  read(thing: T, context: C, argument: Value): Value | boolean;
}

/** Lets the things of a kind have variables and grants, and act through their definitions' hooks and modifiers. */
export interface Holding<C, T> {
  /** The actor that it belongs to, whose events it hears. */
  actorOf(thing: T, context: C): number;
  /** Those of one actor that are live, in an order that reveals nothing hidden. */
  all(actor: number, context: C): readonly Key[];
  /** How rules text says `this`. */
  readonly own: Text;
  /** Whether its hooks hear events about others of its kind without a `for`. Its modifiers never do. */
  readonly hearsAll?: boolean;
}

export interface ThingKind<C, T> {
  readonly doc: string;
  /** The section of its definitions. It lets `it == 'strike'` name one. */
  readonly section?: string;
  /** Must take any key. Every number of a thing that is not found is 0. */
  find(key: Key, context: C): T | undefined;
  definition?(thing: T): Definition | undefined;
  /** Whether a definition counts as the one named, if more than itself does. */
  isA?(definition: Definition, named: Definition): boolean;
  readonly properties: Readonly<Record<string, Property<C, T>>>;
  readonly holding?: Holding<C, T>;
  /** Tags that the engine itself gives some of them. */
  readonly tags?: readonly string[];
  /** Whether a site's `subject` is one of these. A loop over them then sets it. */
  readonly isSubject?: boolean;
}

/** Infers the thing's type for its properties. */
export function thingKind<C, T>(kind: ThingKind<C, T>): ThingKind<C, unknown> {
  return kind;
}

export interface EventModel {
  /** What `amount` is, and anything else that the reference should say. */
  readonly doc: string;
  /** The names that it gives its hooks, among the model's `details` and `names`. */
  readonly details?: readonly string[];
  /** What a hook can do to it beforehand. */
  readonly before?: readonly ('cancel' | 'amount' | 'redirect')[];
  /** By kind of thing, the opening of a hook with a `for`: "when {who} dies". */
  readonly about?: Readonly<Record<string, Text>>;
}

export interface StatModel {
  readonly doc: string;
  readonly text: Text;
  readonly details?: readonly string[];
}

/** Something of the engine's that `costs` can be paid in. */
export interface Resource<C> {
  readonly text: Text;
  /** The most that can be paid. */
  available(context: C): number;
  pay(amount: number, context: C): void;
}

/** A change to what packs keep on a thing. */
export type Change = { readonly kind: string; readonly key: Key } & (
  | {
      readonly type: 'variableChanged';
      readonly variable: string;
      readonly by: number;
      readonly value: number;
    }
  | { readonly type: 'grantsChanged' }
);

export interface Model<C = never> {
  /** The kind that has events. Its keys are the numbers that the machine runs scripts as, and the player's is 0. */
  readonly actor: string;
  readonly kinds: Readonly<Record<string, ThingKind<C, unknown>>>;
  /** Beside `self`, `target`, `player` and each value kind that needs no field. */
  readonly names: Readonly<Record<string, Name<C>>>;
  /** What events and stats can pass. A thing goes by the name of its kind. */
  readonly details: Readonly<Record<string, Omit<Name<C>, 'read'>>>;
  readonly events: Readonly<Record<string, EventModel>>;
  readonly stats: Readonly<Record<string, StatModel>>;
  /** By section, what `cause.kind` calls its definitions, as a word and as text. */
  readonly causes: Readonly<Record<string, readonly [word: string, text: Text]>>;
  readonly resources: Readonly<Record<string, Resource<C>>>;
  /** The kind of the things in `results`. */
  readonly results: string;
  /** How rules text says `self` where it is no pronoun: "its holder" by default. */
  readonly self?: Text;
  /** In a game with real time. */
  readonly ticksPerSecond?: number;
  /** The actor that `target` is. */
  target(context: C): number | undefined;
  /** The actors whose rules act now. It may leave out those that hold nothing of these sections. */
  actors(context: C, sections: ReadonlySet<string>): readonly number[];
  /** Hears of each expression as it loads. */
  compiles?(source: string, place: Place): void;
  changed?(change: Change, context: C): void;
  /** Whether even a plain hook or modifier on an event or a stat, written in a section, takes a runtime. */
  needsRuntime?(topic: { readonly id: string }, section: string): boolean;
}

export const PLAYER = 0;
