import type { Text } from '../text/text.ts';
import type { Place } from './place.ts';

/** The part of JSON Schema draft 7 that fields describe themselves in. */
export interface JsonSchema {
  readonly $schema?: string;
  readonly $ref?: string;
  readonly title?: string;
  readonly description?: string;
  readonly default?: unknown;
  readonly deprecated?: true;
  readonly type?: 'object' | 'array' | 'string' | 'number' | 'integer' | 'boolean' | 'null';
  readonly const?: string | number;
  readonly enum?: readonly (string | number | boolean)[];
  readonly pattern?: string;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly items?: JsonSchema;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly properties?: Readonly<Record<string, JsonSchema>>;
  readonly patternProperties?: Readonly<Record<string, JsonSchema>>;
  readonly additionalProperties?: false | JsonSchema;
  readonly required?: readonly string[];
  readonly anyOf?: readonly JsonSchema[];
  readonly allOf?: readonly JsonSchema[];
  readonly oneOf?: readonly JsonSchema[];
  readonly definitions?: Readonly<Record<string, JsonSchema>>;
}

/** What a field is handed to describe itself. */
export interface SchemaWriter {
  of(field: Field<unknown>): JsonSchema;
  /** A reference to a schema that is written once, and so may contain itself. */
  named(name: string, write: () => JsonSchema): JsonSchema;
  /** A vocabulary such as `effectKinds`. It is open if code packs can add to it. */
  words(section: string): { builtIn: object; open: boolean; doc?: string } | undefined;
  localize(text: Text): string;
}

/** A symbol, because the hash of a code pack covers the string keys of its fields. */
export const SCHEMA = Symbol.for('triptych.schema');

/**
 * Reads one value of a file: checks it, resolves the names in it and compiles it, in one pass.
 * What is wrong goes to the place, which knows the file, the line and whose names apply.
 * `T` is what reading gives, and `W` is what authors write.
 */
export interface Field<T, W = unknown> {
  /** In an object, `siblings` holds the fields before this one that were read without a problem. */
  read(input: unknown, place: Place, siblings?: object): T;
  /** Whether it is worked out from its siblings, and never written. */
  readonly derived?: boolean;
  /** Whether the value may be left out, in which case `read` gets `undefined`. */
  readonly optional?: boolean;
  /** Called only when a schema is asked for. Without it, the schema allows anything. */
  [SCHEMA]?(writer: SchemaWriter): JsonSchema;
  /** Never set: it carries `W` for the compiler. */
  readonly input?: readonly [W];
}

export type Shape = Readonly<Record<string, Field<unknown>>>;

/** What reading a field gives. */
export type OutputOf<F> = F extends Field<infer T> ? T : never;

/** What authors write for a field. */
export type InputOf<F> = F extends Field<unknown, infer W> ? W : never;

/** What reading an object of this shape gives. */
export type Read<S extends Shape> = { readonly [K in keyof S]: OutputOf<S[K]> };

/** What authors write for an object of this shape. Each field keeps its comment. */
export type Input<S> = {
  readonly [K in keyof S as undefined extends InputOf<S[K]> ? never : K]: InputOf<S[K]>;
} & { readonly [K in keyof S as undefined extends InputOf<S[K]> ? K : never]?: InputOf<S[K]> };

/**
 * Stands in `W` for a word of a vocabulary, with the fields that every word has there. A field
 * cannot name the words itself, as they are made of fields. `Authored` puts them in.
 */
export interface Word<Vocabulary extends string, Common = unknown> {
  readonly vocabulary: Vocabulary;
  readonly common: Common;
}
