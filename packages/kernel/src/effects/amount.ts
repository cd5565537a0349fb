import { numberOf, type Expression } from '../expressions/expression.ts';
import { field, type Field } from '../fields/field.ts';
import type { Range } from '../fields/scalars.ts';
import type { Word } from '../fields/shape.ts';
import { cap, roundDown } from '../numbers.ts';
import { expressionField, isExpression } from './compiler.ts';
import { use, type Kind, type Use } from './vocabulary.ts';

/** A number that content can look up in a game, such as a status's stacks. */
export interface ValueKind<C> extends Kind {
  readonly steady?: boolean;
  read(params: Use<unknown>['params'], context: C): number;
}

/** `value × times + plus`, rounded down. A plain number has only `plus`. */
export interface Amount<C = unknown> {
  readonly value: Use<ValueKind<C>> | undefined;
  readonly times: number;
  readonly plus: number;
  /** An expression where fractions count is not rounded. */
  readonly exact?: boolean;
}

export function amountOf<C>(amount: Amount<C>, context: C): number {
  const value = amount.value;
  const { plus } = amount;
  // V8 holds `plus` as a fraction, since some are. Passed on so, it would slow all that stores it.
  if (value === undefined) return (plus | 0) === plus ? plus | 0 : plus;
  const found = value.kind.read(value.params, context) * amount.times + plus;
  return amount.exact ? cap(found) : roundDown(found);
}

export function fixedAmount(plus: number): Amount {
  return { value: undefined, times: 0, plus };
}

/** The size of an amount that only ever takes away, for text to word as a loss. Of any other, nothing. */
export function asLoss<C>({ value, times, plus }: Amount<C>): Amount<C> | undefined {
  const { opposite } = (value?.params.expression ?? {}) as Partial<Expression>;
  if (opposite) return { value: expressionValue(opposite), times, plus };
  const isLoss = times <= 0 && plus <= 0 && times + plus < 0;
  return isLoss ? { value, times: 0 - times, plus: 0 - plus } : undefined;
}

const expressionOf = (params: Use<unknown>['params']): Expression =>
  params.expression as Expression;

const EXPRESSION = {
  fields: {},
  // Its parts tell for themselves.
  steady: true,
  read: (params: Use<unknown>['params'], context: unknown) =>
    numberOf(expressionOf(params).evaluate(context)),
  describe: (params: Use<unknown>['params'], words: unknown) =>
    expressionOf(params).describe(words),
  describeTest: (params: Use<unknown>['params'], _bounds: unknown, words: unknown) =>
    expressionOf(params).describe(words),
};

/** An expression as a value like any other, so that engines read and word it in the same way. */
export function expressionValue<C>(expression: Expression): Use<ValueKind<C>> {
  return { kind: EXPRESSION, params: { value: 'expression', expression } };
}

const scaling = {
  times: field.orElse(field.number(), 1),
  plus: field.orElse(field.number(), 0),
};
const scaled = use('valueKinds', 'value', scaling, 'Amount');

export type AmountInput = number | string | Word<'valueKinds', { times?: number; plus?: number }>;

/** A number within `range`, whole unless `exact`, or `{ value, times, plus }`, or an expression. */
export function amountField<C>(range?: Range, exact = false): Field<Amount<C>, AmountInput> {
  const plain = field.map(
    field.shortOrLong((exact ? field.number : field.int)(range), scaled),
    (read) =>
      typeof read === 'number'
        ? fixedAmount(read)
        : {
            value: read as Use<ValueKind<C>>,
            times: read.params.times as number,
            plus: read.params.plus as number,
          },
  );
  const formula = field.map(expressionField('number'), (expression): Amount<C> => {
    return { value: expressionValue(expression), times: 1, plus: 0, ...(exact && { exact }) };
  });
  return field.either((input) => !isExpression(input), plain, formula);
}
