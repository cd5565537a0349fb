import { field, type Field } from '../fields/field.ts';
import type { Text } from '../text/text.ts';
import { bitFor, type Trigger } from './hooks.ts';
import type { Machine } from './machine.ts';
import type { Script, Step } from './script.ts';

/** Rules of an engine as a script, so that they can wait for a hook that stops to ask something. */
export function routine<C>(
  key: string,
  acts: Readonly<Record<string, (context: C, machine: Machine<C>) => void>>,
  role = 'routine',
): Script<C> {
  const steps = Object.entries(acts).map(([name, act]): Step<C> => {
    return { name, params: {}, kind: undefined, act, when: undefined };
  });
  return { key, source: undefined, role, steps };
}

export function createTrigger<C>(id: string, text: Text, index?: number): Trigger<C> {
  const firing = routine<C>(`triggers/${id}`, {
    fire(_context, machine) {
      const { frame, dispatcher } = machine;
      if (frame.scope && dispatcher) dispatcher.dispatch(trigger as Trigger, frame);
      else machine.fire(trigger, frame.self, frame.other, frame.subject, frame.amount);
    },
  });
  const trigger: Trigger<C> = { id, text, bit: bitFor(index), firing };
  return trigger;
}

/** An engine's triggers, from how rules text opens a hook on each. */
export function createTriggers<C, K extends string>(
  openings: Readonly<Record<K, Text>>,
): Readonly<Record<K, Trigger<C>>> {
  return Object.fromEntries(
    Object.entries<Text>(openings).map(([id, text], index) => [id, createTrigger(id, text, index)]),
  ) as Record<K, Trigger<C>>;
}

/** An entry of a pack's `triggers`. */
export const triggerField: Field<Trigger, { readonly text: Text; readonly name?: Text }> =
  field.map(
    field.object({
      text: field.doc(field.text(), 'How a hook on it opens: "when you scry".'),
      name: field.doc(field.optional(field.text()), 'How `raise` calls it: "Scry".'),
    }),
    ({ text, name }, place) => {
      const made = Object.assign(createTrigger(place.owner?.id ?? '', text), { name });
      place.reading.compiled.set(made.firing.key, made.firing);
      place.reading.compiled.set(made.id, made);
      return made;
    },
  );
