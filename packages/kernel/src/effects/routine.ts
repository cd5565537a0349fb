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
      const { self, other, subject, amount } = machine.frame;
      machine.fire(trigger, self, other, subject, amount);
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
