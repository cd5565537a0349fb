import { field, type Field } from '../fields/field.ts';
import type { Range } from '../fields/scalars.ts';
import type { Word } from '../fields/shape.ts';
import { roundDown } from '../numbers.ts';
import { use, type Kind, type Use } from './vocabulary.ts';

/** A number that content can look up in a game, such as a status's stacks. */
export interface ValueKind<C> extends Kind {
  read(params: Use<unknown>['params'], context: C): number;
}

/** `value × times + plus`, rounded down. A plain number has only `plus`. */
export interface Amount<C = unknown> {
  readonly value: Use<ValueKind<C>> | undefined;
  readonly times: number;
  readonly plus: number;
}

export function amountOf<C>(amount: Amount<C>, context: C): number {
  const value = amount.value;
  if (value === undefined) return amount.plus;
  return roundDown(value.kind.read(value.params, context) * amount.times + amount.plus);
}

export function fixedAmount(plus: number): Amount {
  return { value: undefined, times: 0, plus };
}

/** The size of an amount that only ever takes away, for text to word as a loss. Of any other, nothing. */
export function asLoss<C>({ value, times, plus }: Amount<C>): Amount<C> | undefined {
  const isLoss = times <= 0 && plus <= 0 && times + plus < 0;
  return isLoss ? { value, times: 0 - times, plus: 0 - plus } : undefined;
}

const scaling = {
  times: field.orElse(field.number(), 1),
  plus: field.orElse(field.int(), 0),
};
const scaled = use('valueKinds', 'value', scaling, 'Amount');

export type AmountInput = number | Word<'valueKinds', { times?: number; plus?: number }>;

/** A number within `range`, whole unless `exact`, or `{ value, times, plus }`. */
export function amountField<C>(range?: Range, exact = false): Field<Amount<C>, AmountInput> {
  return field.map(field.shortOrLong((exact ? field.number : field.int)(range), scaled), (read) =>
    typeof read === 'number'
      ? fixedAmount(read)
      : {
          value: read as Use<ValueKind<C>>,
          times: read.params.times as number,
          plus: read.params.plus as number,
        },
  );
}
