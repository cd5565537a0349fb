import { field, type Field } from '../fields/field.ts';
import type { Word } from '../fields/shape.ts';
import { isRecord } from '../json.ts';
import { expressionValue, type ValueKind } from './amount.ts';
import { expressionField } from './compiler.ts';
import { use, type Use } from './vocabulary.ts';

/** Holds while a value lies from `min` to `max`. */
export interface Test<C = unknown> {
  readonly value: Use<ValueKind<C>>;
  readonly min: number;
  readonly max: number;
}

/** Holds when all its tests do, so an empty one always holds. */
export type Condition<C = unknown> = readonly Test<C>[];

export function holds<C>(condition: Condition<C>, context: C): boolean {
  for (let i = 0; i < condition.length; i++) {
    const { value, min, max } = condition[i] as Test<C>;
    const found = value.kind.read(value.params, context);
    if (!(found >= min && found <= max)) return false;
  }
  return true;
}

const bound = field.optional(field.int());
const bounded = use(
  'valueKinds',
  'value',
  { atLeast: bound, atMost: bound, equals: bound },
  'Test',
);

type TestInput =
  string | Word<'valueKinds', { atLeast?: number; atMost?: number; equals?: number }>;

export type ConditionInput = TestInput | readonly TestInput[];

/** One test or a list. A test without `atLeast`, `atMost` or `equals` asks for at least 1. */
export function conditionField<C>(): Field<Condition<C>, ConditionInput> {
  const bounds = field.map(bounded, (value, place): Test<C> => {
    const { atLeast, atMost, equals } = value.params as Record<string, number | undefined>;
    if (equals !== undefined && (atLeast ?? atMost) !== undefined) {
      place.refuse('"equals" leaves no room for "atLeast" or "atMost".', 'Keep one of them.');
    }
    const min = equals ?? atLeast ?? (atMost === undefined ? 1 : -Infinity);
    const max = equals ?? atMost ?? Infinity;
    if (min > max) place.refuse(`No number is at least ${min} and at most ${max}.`, 'Swap them.');
    return { value: value as Use<ValueKind<C>>, min, max };
  });
  const formula = field.map(expressionField('test'), (expression): Test<C> => {
    return { value: expressionValue(expression), min: 1, max: Infinity };
  });
  const test = field.either((input) => typeof input !== 'string', bounds, formula);
  const oneOrList = field.either(
    (input) => typeof input !== 'string' && !isRecord(input),
    field.list(test),
    field.map(test, (one) => [one]),
  );
  const help = 'One test, or a list that must all hold. A test with no bound asks for at least 1.';
  return field.named('Condition', field.doc(oneOrList, help));
}
