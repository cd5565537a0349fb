// What the scenarios of every game have in common.
import type { Seed } from '../chance/random.ts';
import { field, type Field } from '../fields/field.ts';
import { isRecord, type Json } from '../json.ts';
import { printable } from '../text/printable.ts';
import { mismatches, type Comparison } from './expectation.ts';

export interface Judged {
  readonly name: string | undefined;
  /** Where the result departs from `expect`, and any error that it did not expect. */
  readonly failures: readonly string[];
}

/** A scenario that has been checked against the content. */
export interface Scenario<Options = unknown, Result extends Judged = Judged> {
  readonly name: string | undefined;
  readonly seed: Seed;
  /** Its starting position, for the engine that plays single positions. */
  readonly options: Options;
  run(seed?: Seed): Result;
}

const seed: Field<Seed> = {
  read: (input, place) =>
    (typeof input === 'number' ? field.int() : field.string()).read(input, place),
};

export function scenarioFields(game: string): {
  game: Field<string | undefined>;
  name: Field<string | undefined>;
  seed: Field<Seed>;
  expect: Field<Json | undefined>;
} {
  return {
    game: field.optional(field.oneOf([game])),
    name: field.optional(field.map(field.string(), printable)),
    seed: field.orElse(seed, 0),
    expect: field.optional(field.json()),
  };
}

/** A list, or one object that stands for a list of itself. */
export function oneOrMore<T>(one: Field<T>): Field<readonly T[]> {
  return field.shortOrLong(
    field.list(one),
    field.map(one, (only) => [only]),
  );
}

/** A result, with what is wrong with it. */
export function judge<
  R extends {
    readonly name: string | undefined;
    readonly error?: { code: string; message: string };
  },
>(result: R, expect: Json | undefined, rules: Comparison = {}): R & Judged {
  const { error } = result;
  const unforeseen =
    error && !(isRecord(expect) && 'error' in expect) ? [`${error.code}: ${error.message}`] : [];
  return { ...result, failures: [...unforeseen, ...mismatches(expect ?? {}, result, rules)] };
}
