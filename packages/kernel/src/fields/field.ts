import { NO_DATA, type Datum, type InstanceData } from '../instance-data.ts';
import { checkSize, isRecord } from '../json.ts';
import { entries, list, object } from './containers.ts';
import { Document } from './document.ts';
import { attempt, Place, Reading, type Names } from './place.ts';
import { boolean, code, int, json, number, oneOf, string, text } from './scalars.ts';

/**
 * Reads one value of a file: checks it, resolves the names in it and compiles it, in one pass.
 * What is wrong goes to the place, which knows the file, the line and whose names apply.
 */
export interface Field<T> {
  read(input: unknown, place: Place): T;
  /** Whether the value may be left out, in which case `read` gets `undefined`. */
  readonly optional?: boolean;
}

export type Shape = Readonly<Record<string, Field<unknown>>>;

/** What reading an object of this shape gives. */
export type Read<S extends Shape> = {
  readonly [K in keyof S]: S[K] extends Field<infer T> ? T : never;
};

function optional<T>(inner: Field<T>): Field<T | undefined> {
  return {
    optional: true,
    read: (input, place) => (input === undefined ? undefined : inner.read(input, place)),
  };
}

/** A value that, when left out, is read as if `written` stood there. */
function orElse<T>(inner: Field<T>, written: unknown): Field<T> {
  return {
    optional: true,
    read: (input, place) => inner.read(input === undefined ? written : input, place),
  };
}

/** Turns what was read into something else. `convert` may refuse it through the place. */
function map<T, U>(inner: Field<T>, convert: (value: T, place: Place) => U): Field<U> {
  return {
    optional: inner.optional,
    read: (input, place) => convert(inner.read(input, place), place),
  };
}

/** A value with a short form and a long one, which is an object. */
function shortOrLong<A, B>(short: Field<A>, long: Field<B>): Field<A | B> {
  return { read: (input, place) => (isRecord(input) ? long : short).read(input, place) };
}

/** The name of a definition in a section, read as that definition. */
function ref<D>(section: string): Field<D> {
  return map(string(), (name, place) => place.resolve(section, name) as D);
}

const datum: Field<Datum> = {
  read: (input, place) =>
    typeof input === 'string' || typeof input === 'boolean' ? input : number().read(input, place),
};

function instanceData(): Field<InstanceData> {
  return map(orElse(entries(string(), datum), {}), (pairs) =>
    pairs.length === 0 ? NO_DATA : Object.freeze(Object.fromEntries(pairs)),
  );
}

/** The building blocks of every schema. */
export const field = Object.freeze({
  int,
  number,
  boolean,
  string,
  text,
  oneOf,
  json,
  code,
  ref,
  instanceData,
  list,
  entries,
  object,
  optional,
  orElse,
  map,
  shortOrLong,
});

const NO_NAMES: Names = {
  resolve: (_section, name, place) => place.refuse(`No pack is loaded to look "${name}" up in.`),
};

/** Reads data or a `Document`, or throws an `InputError` with every problem in it. */
export function readInput<T>(schema: Field<T>, input: unknown, names: Names = NO_NAMES): T {
  const document = Document.of(input);
  checkSize(document.data, document.file);
  const reading = new Reading();
  let result: T | undefined;
  attempt(() => (result = schema.read(document.data, Place.root(reading, document, names))));
  reading.finish();
  return result as T;
}
