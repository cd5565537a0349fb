import { field, type Field } from '../fields/field.ts';
import type { Range } from '../fields/scalars.ts';
import { roundDown } from '../numbers.ts';
import { use, type Kind, type Use } from './vocabulary.ts';

/** A number that content can look up in a game, such as a status's stacks. */
export interface ValueKind<C> extends Kind {
  read(params: Use<unknown>['params'], context: C): number;
}

/** `value × times + plus`, rounded down. A plain number has only `plus`. */
export interface Amount<C> {
  readonly value: Use<ValueKind<C>> | undefined;
  readonly times: number;
  readonly plus: number;
}

export function amountOf<C>(amount: Amount<C>, context: C): number {
  const value = amount.value;
  if (value === undefined) return amount.plus;
  return roundDown(value.kind.read(value.params, context) * amount.times + amount.plus);
}

const scaled = use('valueKinds', 'value', {
  times: field.orElse(field.number(), 1),
  plus: field.orElse(field.int(), 0),
});

/** A number within `range`, whole unless `exact`, or `{ value, times, plus }`. */
export function amountField<C>(range?: Range, exact = false): Field<Amount<C>> {
  return field.map(field.shortOrLong((exact ? field.number : field.int)(range), scaled), (read) =>
    typeof read === 'number'
      ? { value: undefined, times: 0, plus: read }
      : {
          value: read as Use<ValueKind<C>>,
          times: read.params.times as number,
          plus: read.params.plus as number,
        },
  );
}
