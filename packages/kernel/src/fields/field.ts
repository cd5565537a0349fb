import { NO_DATA, type Datum, type InstanceData } from '../instance-data.ts';
import { checkSize, isRecord } from '../json.ts';
import type { Text } from '../text/text.ts';
import { entries, exactlyOne, list, object, pair } from './containers.ts';
import { Document } from './document.ts';
import { attempt, Place, Reading, type Names } from './place.ts';
import { boolean, code, int, json, number, oneOf, string, text } from './scalars.ts';
import { SCHEMA, type Field, type JsonSchema, type SchemaWriter, type Shape } from './shape.ts';

export type { Field, Read, Shape } from './shape.ts';

function optional<T, W>(inner: Field<T, W>): Field<T | undefined, W | undefined> {
  return {
    optional: true,
    read: (input, place) => (input === undefined ? undefined : inner.read(input, place)),
    [SCHEMA]: (writer) => writer.of(inner),
  };
}

/** A value that, when left out, is read as if `written` stood there. */
function orElse<T, W>(inner: Field<T, W>, written: unknown): Field<T, W | undefined> {
  return {
    optional: true,
    read: (input, place) => inner.read(input === undefined ? written : input, place),
    [SCHEMA]: (writer) => ({ ...writer.of(inner), default: written }),
  };
}

/** Turns what was read into something else. `convert` may refuse it through the place. */
function map<T, U, W>(inner: Field<T, W>, convert: (value: T, place: Place) => U): Field<U, W> {
  return {
    optional: inner.optional,
    read: (input, place) => convert(inner.read(input, place), place),
    [SCHEMA]: (writer) => writer.of(inner),
  };
}

/** Reads with `first` what `isFirst` accepts, and anything else with `second`. */
function either<A, B, V, W>(
  isFirst: (input: unknown) => boolean,
  first: Field<A, V>,
  second: Field<B, W>,
): Field<A | B, V | W> {
  return {
    read: (input, place) => (isFirst(input) ? first : second).read(input, place),
    [SCHEMA]: (writer) => ({ anyOf: [writer.of(first), writer.of(second)] }),
  };
}

/** A value with a short form and a long one, which is an object. */
function shortOrLong<A, B, V, W>(short: Field<A, V>, long: Field<B, W>): Field<A | B, V | W> {
  return either((input) => !isRecord(input), short, long);
}

/** The same field with another JSON Schema, such as one for a hand-written field. */
function withSchema<T, W>(
  inner: Field<T, W>,
  write: (writer: SchemaWriter) => JsonSchema,
): Field<T, W> {
  return { optional: inner.optional, read: inner.read.bind(inner), [SCHEMA]: write };
}

/** Adds help for editors and reference pages, and a label for tools where its key's will not do. */
function doc<T, W>(inner: Field<T, W>, description: string, label?: Text): Field<T, W> {
  return withSchema(inner, (writer) => ({
    ...writer.of(inner),
    description,
    ...(label && { title: writer.localize(label) }),
  }));
}

/** Gives its schema a name, under which it is written once. A field that contains itself needs one. */
function named<T, W>(name: string, inner: Field<T, W>): Field<T, W> {
  return withSchema(inner, (writer) => writer.named(name, () => writer.of(inner)));
}

/** The name of a definition in a section, read as that definition. */
function ref<D, W = string>(section: string): Field<D, W> {
  const name = string();
  return {
    read: (input, place) => place.resolve(section, name.read(input, place)) as D,
    [SCHEMA](writer) {
      const words = writer.words(section);
      if (!words) return { type: 'string' };
      const builtIn = {
        type: 'string',
        enum: Object.keys(words.builtIn),
        description: words.doc,
      } as const;
      return words.open ? { anyOf: [builtIn, { type: 'string' }] } : builtIn;
    },
  };
}

/** `field.ref`, for the sections of one game. */
export type RefTo<Sections> = <K extends keyof Sections & string>(
  section: K,
) => Field<Sections[K], string>;

/** A name in a section, read as the full ID. */
export function idField<I extends string = string>(section: string): Field<I, string> {
  return map(ref<{ id: I }>(section), ({ id }) => id);
}

export const countField = /* @__PURE__ */ int({ min: 0 });

/** An object with keys of the author's choosing. */
export function recordField<V, W>(
  value: Field<V, W>,
  key: Field<string> = string(),
): Field<Readonly<Record<string, V>>, Readonly<Record<string, W>>> {
  return map(entries(key, value), (pairs) => Object.fromEntries(pairs));
}

export function nullableField<T>(inner: Field<T>): Field<T | null> {
  return { read: (input, place) => (input === null ? null : inner.read(input, place)) };
}

/** An object whose `tag` field says which of some shapes it has. */
export function taggedField<T>(tag: string, shapes: Readonly<Record<string, Shape>>): Field<T> {
  const name = oneOf(Object.keys(shapes));
  return {
    read(input, place) {
      const shape = shapes[name.read(isRecord(input) ? input[tag] : undefined, place.at(tag))];
      return object({ [tag]: name, ...shape }).read(input, place) as T;
    },
  };
}

const datum: Field<Datum, Datum> = {
  read: (input, place) =>
    typeof input === 'string' || typeof input === 'boolean' ? input : number().read(input, place),
};

function instanceData(): Field<InstanceData, InstanceData | undefined> {
  return map(orElse(entries(string(), datum), {}), (pairs) =>
    pairs.length === 0 ? NO_DATA : Object.freeze(Object.fromEntries(pairs)),
  );
}

const builders = {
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
  pair,
  entries,
  object,
  optional,
  orElse,
  map,
  either,
  shortOrLong,
  exactlyOne,
  doc,
  named,
  withSchema,
};

// An interface has a name that other packages' declarations can refer to.
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface FieldBuilders extends Readonly<typeof builders> {}

/** The building blocks of every schema. */
export const field: FieldBuilders = Object.freeze(builders);

/** `field` with an engine's own builders, as its code packs get it. */
export function extendField<Own extends object>(own: Own): FieldBuilders & Readonly<Own> {
  return Object.freeze({ ...field, ...own });
}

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
