import { amountField } from '../effects/amount.ts';
import { compilerOf, scoped } from '../effects/compiler.ts';
import { traitFields } from '../effects/modifiers.ts';
import { SPANS } from '../effects/standard/counts.ts';
import type { Stat } from '../effects/traits.ts';
import type { Locals } from '../expressions/expression.ts';
import { field, type Field } from '../fields/field.ts';
import { colorField, lookFields } from '../packs/common.ts';
import type { Section } from '../packs/format.ts';
import type { Variable } from './program.ts';

/** The kinds of thing that can have variables and grants, the actors first. */
export type Owners = readonly [actor: string, ...others: string[]];

export function thisOf(kind: string): Locals {
  return { this: { type: kind } };
}

/** The section `variables`. `exact` is as for `traitFields`. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- authors' types are inferred from its fields
export function variablesSection<const O extends Owners>(
  owners: O,
  stats: Readonly<Record<string, Stat>>,
  exact = false,
) {
  const own = <T, W>(inner: Field<T, W>): Field<T, W> =>
    scoped(inner, ({ owner = 'player' }: { owner?: string }, place) => {
      compilerOf(place);
      return thisOf(owner === 'player' ? owners[0] : owner);
    });
  const amount = amountField({}, true);
  const { hooks, modifiers } = traitFields(stats, exact);
  const fields = field.object({
    ...lookFields,
    color: field.optional(colorField),
    owner: field.doc(
      field.orElse(field.oneOf<'player' | O[number]>(['player', ...owners]), 'player'),
      'Who has one: the player alone, or each thing of a kind.',
    ),
    start: own(field.doc(field.orElse(amount, 0), 'Its value until an effect changes it.')),
    min: own(field.optional(amount)),
    max: own(field.optional(amount)),
    whole: field.doc(field.orElse(field.boolean(), true), 'Whether it is rounded down.'),
    lasts: field.doc(
      field.orElse(field.oneOf(SPANS), 'battle'),
      'When this ends, it goes back to `start`.',
    ),
    show: field.doc(field.orElse(field.boolean(), true), 'Whether screens show it.'),
    hooks: own(field.doc(hooks, 'Every owner has them always.')),
    modifiers: own(modifiers),
  });
  return {
    noun: 'variable',
    doc: 'A number of your own: a counter, a resource that `costs` can name, or a stat that modifiers can change.',
    // It stands where a stat does, but takes no place among an actor's own.
    fields: field.map(fields, (read) => ({ ...read, bit: 0 })),
  } satisfies Section<Variable>;
}
