import { getOwn, isRecord } from '../json.ts';
import { attempt, giveUp } from './place.ts';
import { expected, type Range } from './scalars.ts';
import { SCHEMA, type Field, type Input, type Read, type Shape } from './shape.ts';
import { didYouMean, nearest, quote } from './spelling.ts';

/** Runs every read, so that all of them report, and gives up afterwards if any did. */
function readAll<T, R>(items: readonly T[], read: (item: T, index: number) => R): R[] {
  const results: R[] = [];
  for (let index = 0; index < items.length; index++) {
    attempt(() => results.push(read(items[index] as T, index)));
  }
  return results.length === items.length ? results : giveUp();
}

export function list<T, W>(
  item: Field<T, W>,
  length: Range = {},
): Field<readonly T[], readonly W[]> {
  const { min = 0, max = Infinity } = length;
  return {
    read(input, place) {
      if (!Array.isArray(input)) return expected('a list', input, place);
      const size = `The list has ${input.length} ${input.length === 1 ? 'entry' : 'entries'}.`;
      if (input.length < min) place.refuse(size, `Give at least ${min}.`);
      if (input.length > max) place.refuse(size, `Give at most ${max}.`);
      return readAll(input, (value, index) => item.read(value, place.at(index)));
    },
    [SCHEMA]: (writer) => ({
      type: 'array',
      items: writer.of(item),
      minItems: length.min,
      maxItems: length.max,
    }),
  };
}

/** A list of exactly two. */
export function pair<T, W>(item: Field<T, W>): Field<readonly [T, T], readonly [W, W]> {
  return list(item, { min: 2, max: 2 }) as Field<readonly [T, T], readonly [W, W]>;
}

/** An object with keys of the author's choosing, read as pairs in the order written. */
export function entries<K, V, W>(
  key: Field<K>,
  value: Field<V, W>,
): Field<readonly (readonly [K, V])[], Readonly<Record<string, W>>> {
  return {
    read(input, place) {
      if (!isRecord(input)) return expected('an object', input, place);
      return readAll(Object.keys(input), (name) => {
        const at = place.at(name);
        return [key.read(name, at), value.read(input[name], at)] as const;
      });
    },
    [SCHEMA]: (writer) => ({ type: 'object', additionalProperties: writer.of(value) }),
  };
}

/** An object with these fields and no others. */
export function object<S extends Shape>(shape: S): Field<Read<S>, Input<S>> {
  const fields = Object.entries(shape);
  const written = fields.filter(([, { derived }]) => !derived);
  const known = written.map(([key]) => key);
  return {
    read(input, place) {
      if (!isRecord(input)) return expected('an object', input, place);
      const unknown = Object.keys(input).filter(
        (key) => !Object.hasOwn(shape, key) || shape[key]?.derived,
      );
      for (const key of unknown) {
        place.at(key).report(`Unknown field ${quote(key)}.`, () => didYouMean(key, known));
      }
      const result: Record<string, unknown> = {};
      readAll(fields, ([key, field]) => {
        const value = getOwn(input, key);
        if (value === undefined && !field.optional) {
          // A misspelt field is one mistake, and was reported above.
          if (nearest(key, unknown) !== undefined) giveUp();
          place.refuse(`The field "${key}" is missing.`, 'Add it.');
        }
        result[key] = field.read(value, field.derived ? place : place.at(key), result);
      });
      return result as Read<S>;
    },
    [SCHEMA](writer) {
      const required = fields.flatMap(([key, { optional }]) => (optional ? [] : key));
      return {
        type: 'object',
        properties: Object.fromEntries(written.map(([key, field]) => [key, writer.of(field)])),
        required: required.length > 0 ? required : undefined,
        additionalProperties: false,
      };
    },
  };
}

/** `W` with one of some optional keys required. */
export type WithOneOf<W, Key extends keyof W> = W & { [K in Key]: Required<Pick<W, K>> }[Key];

/** An object that gives exactly one of some optional fields. `rule` says so to an author who does not. */
export function exactlyOne<T, W, Key extends keyof T & keyof W & string>(
  inner: Field<T, W>,
  keys: readonly Key[],
  rule: string,
): Field<T, WithOneOf<W, Key>> {
  return {
    read(input, place) {
      const read = inner.read(input, place);
      if (keys.filter((key) => read[key] !== undefined).length === 1) return read;
      const names = keys.map(quote);
      return place.refuse(
        rule,
        `Give one of ${names.slice(0, -1).join(', ')} and ${names.at(-1)}.`,
      );
    },
    [SCHEMA]: (writer) => ({
      ...writer.of(inner),
      oneOf: keys.map((key) => ({ required: [key] })),
    }),
  };
}
