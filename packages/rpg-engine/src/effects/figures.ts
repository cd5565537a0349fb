// The fields that take a plain number or a name, and in its place an expression.
import { isRecord, type Phrase } from '@game/kernel';
import { amountField, expressionField, field } from '@game/kernel/engine';
import type { Amount, AmountInput, Expression, Field } from '@game/kernel/engine';
import type { Actor, Reader, Targets, Words } from './contract.ts';

export type Figure = number | Amount;

export function figureField<W>(plain: Field<number, W>): Field<Figure, W | AmountInput> {
  const isPlain = (input: unknown): boolean =>
    typeof input === 'string' ? /^-?[\d.]+$/.test(input) : !isRecord(input);
  return field.either(isPlain, plain, amountField({}, true));
}

/** A figure for one of an effect's recipients, who is the `target` of its expression. */
export function figureFor(figure: Figure, game: Reader, to: Targets, actor: Actor): number {
  if (typeof figure === 'number') return figure;
  const isAimed = to !== 'self' && figure.value?.params.value === 'expression';
  return (isAimed ? game.toward(actor) : game).number(figure);
}

export function sayFigure(figure: Figure, words: Words): Phrase | number {
  return typeof figure === 'number' ? figure : words.number(figure);
}

export function isExpression(value: unknown): value is Expression {
  return isRecord(value) && 'evaluate' in value;
}

/** A name, or an expression for things of a kind. A bound name such as `it` is an expression. */
export function nameOrThings<T>(
  name: Field<T, string>,
  kind: string,
): Field<T | Expression, string> {
  const things = expressionField(`${kind}[]`);
  return {
    ...field.either(() => true, name, things),
    read(input, place) {
      const isFormula =
        typeof input === 'string' &&
        (/[ .(]/.test(input) || Object.hasOwn(place.locals ?? {}, input));
      return (isFormula ? things : name).read(input, place);
    },
  };
}

/** A last field, never written, which refuses an effect that has none of some others. */
export function needsOneOf(...keys: readonly string[]): Field<undefined, undefined> {
  return {
    optional: true,
    derived: true,
    read(_input, place, siblings = {}) {
      const read = siblings as Record<string, unknown>;
      if (keys.every((key) => key in read && read[key] === undefined))
        place.refuse(
          `The field "${keys[0] as string}" is missing.`,
          `Add it, or "${keys[1] as string}".`,
        );
      return undefined;
    },
  };
}
