import { getOwn, isRecord } from '../json.ts';
import type { Field, Read, Shape } from './field.ts';
import { attempt, giveUp } from './place.ts';
import { expected, type Range } from './scalars.ts';
import { didYouMean, nearest, quote } from './spelling.ts';

/** Runs every read, so that all of them report, and gives up afterwards if any did. */
function readAll<T, R>(items: readonly T[], read: (item: T, index: number) => R): R[] {
  const results: R[] = [];
  for (let index = 0; index < items.length; index++) {
    attempt(() => results.push(read(items[index] as T, index)));
  }
  return results.length === items.length ? results : giveUp();
}

export function list<T>(item: Field<T>, length: Range = {}): Field<readonly T[]> {
  const { min = 0, max = Infinity } = length;
  return {
    read(input, place) {
      if (!Array.isArray(input)) return expected('a list', input, place);
      const size = `The list has ${input.length} ${input.length === 1 ? 'entry' : 'entries'}.`;
      if (input.length < min) place.refuse(size, `Give at least ${min}.`);
      if (input.length > max) place.refuse(size, `Give at most ${max}.`);
      return readAll(input, (value, index) => item.read(value, place.at(index)));
    },
  };
}

/** An object with keys of the author's choosing, read as pairs in the order written. */
export function entries<K, V>(key: Field<K>, value: Field<V>): Field<readonly (readonly [K, V])[]> {
  return {
    read(input, place) {
      if (!isRecord(input)) return expected('an object', input, place);
      return readAll(Object.keys(input), (name) => {
        const at = place.at(name);
        return [key.read(name, at), value.read(input[name], at)] as const;
      });
    },
  };
}

/** An object with these fields and no others. */
export function object<S extends Shape>(shape: S): Field<Read<S>> {
  const fields = Object.entries(shape);
  const known = Object.keys(shape);
  return {
    read(input, place) {
      if (!isRecord(input)) return expected('an object', input, place);
      const unknown = Object.keys(input).filter((key) => !Object.hasOwn(shape, key));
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
        result[key] = field.read(value, place.at(key));
      });
      return result as Read<S>;
    },
  };
}
