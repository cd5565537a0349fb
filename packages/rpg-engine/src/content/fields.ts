import { bareName, type Definition } from '@game/kernel';
import {
  amountField,
  artField,
  conditionField,
  field,
  lookFields,
  scriptField,
} from '@game/kernel/engine';
import type { Amount, Condition, Field } from '@game/kernel/engine';
import { RECIPIENTS, type Recipients, type Stage } from '../effects/contract.ts';
import type { Effects, Term, Weathers } from './definitions.ts';

/** The element of a plain attack, and the type of enemy that areas are full of. */
export const NO_ELEMENT = 'none';
export const PLAIN_ENEMY = 'normal';
export const MOST_ENEMIES = 3;

/** The kernel's fields, and the ones that only this game has. */
export const sagaField = Object.freeze({
  ...field,
  /** A number, or `{ value, times, plus }`. */
  amount: (range?: { min?: number }): Field<Amount<Stage>> => amountField(range, true),
  condition: (): Field<Condition<Stage>> => conditionField(),
  effects: (): Field<Effects> => scriptField(),
  percent: (): Field<number> => field.number({ min: 0, max: 100 }),
  /** Whom an effect is for. A skill with a `target` anywhere in it asks for one. */
  recipients: (otherwise: Recipients): Field<Recipients> =>
    field.orElse(field.oneOf(RECIPIENTS), otherwise),
  whose: (): Field<'self' | 'target'> => field.orElse(field.oneOf(['self', 'target']), 'self'),
  element: (): Field<Term> => field.ref('elements'),
});

export const look = { ...lookFields, art: artField };
export const level = field.int({ min: 1 });
export const flag = field.orElse(field.boolean(), false);

export function size(otherwise: number): Field<number> {
  return field.orElse(field.number({ min: 0 }), otherwise);
}

export function listOf<T>(item: Field<T>): Field<readonly T[]> {
  return field.orElse(field.list(item), []);
}

/** A name in a section, read as the full ID. */
export function idOf<I extends string = string>(section: string): Field<I> {
  return field.map(field.ref<Definition<I>>(section), ({ id }) => id);
}

/** Adds the name that the rule set knows a definition by. */
export function keyed<T>(inner: Field<T>): Field<T & { key: string }> {
  return field.map(inner, (read, place) => ({ ...read, key: bareName(place.owner?.id ?? '') }));
}

/** Drops the fields that were left out, so that the rest can be spread over defaults. */
export function given<T extends object>(inner: Field<T>): Field<Partial<T>> {
  return field.map(
    inner,
    (read) =>
      Object.fromEntries(
        Object.entries(read).filter(([, value]) => value !== undefined),
      ) as Partial<T>,
  );
}

export const weathers: Field<Weathers> = field.map(
  field.entries(field.ref<Term>('weathers'), field.number({ min: 0 })),
  (pairs, place) =>
    pairs.some(([, weight]) => weight > 0)
      ? // A pack's hash ignores the order of keys, so play must too.
        pairs.toSorted(([a], [b]) => (a.id < b.id ? -1 : 1))
      : place.refuse('No weather can come.', 'Give one a weight above 0.'),
);
