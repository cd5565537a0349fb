// How a goal is written, in a pack or in a module.
import { field, recordField, type Field } from '../fields/field.ts';
import type { Place } from '../fields/place.ts';
import type { Input, OutputOf } from '../fields/shape.ts';
import { artField, iconField, localName } from '../packs/common.ts';
import type { Section } from '../packs/format.ts';
import type { Definition } from '../registry.ts';

const { doc, optional, orElse, string, text } = field;

const value = field.either((input) => typeof input === 'number', field.number(), string());

const shape = {
  name: text(),
  description: doc(text(), 'What the player must do.'),
  icon: optional(iconField),
  art: artField,
  when: doc(optional(string()), 'A test of a run’s record. Only the runs that pass it count.'),
  best: doc(optional(string()), 'Measures the most of this in one run.'),
  total: doc(optional(string()), 'Measures the sum of this over all runs.'),
  distinct: doc(optional(string()), 'Measures how many different values of this the runs had.'),
  target: doc(
    orElse(field.int({ min: 1 }), 1),
    'What the measure must reach. Without `best`, `total` or `distinct`, a number of runs.',
  ),
  unlocks: doc(
    orElse(recordField(field.list(value)), {}),
    'What stays locked until then, by start option or kind of piece.',
  ),
};

/** Its expressions and names mean something only in a whole game, so it keeps its place for later errors. */
function placed<T, W>(inner: Field<T, W>): Field<T & { place(): Place }, W> {
  return field.map(inner, (read, place) => ({ ...read, place: () => place }));
}

const fields = placed(field.object(shape));

export type GoalDefinition = Definition & Readonly<OutputOf<typeof fields>>;

/** A goal as its author writes it. */
export type GoalData = Input<typeof shape> & { readonly id: string };

/** The section `goals`. */
export const goalsSection = {
  noun: 'goal',
  doc: 'Something to achieve across runs, which may unlock content.',
  fields,
} satisfies Section<GoalDefinition>;

/** A game of one's own may have another section of this name. */
export function isGoal(definition: Definition): definition is GoalDefinition {
  return definition.section === 'goals' && 'place' in definition;
}

/** The `goals` of a module. */
export const moduleGoals = field.object({
  goals: field.list(placed(field.object({ id: localName, ...shape }))),
});
