import { field, type Field } from '../fields/field.ts';
import type { Word } from '../fields/shape.ts';
import type { Text } from '../text/text.ts';
import { conditionField, type Condition, type ConditionInput } from './condition.ts';
import { checkStep, scriptField, type EffectsInput, type Script } from './script.ts';

/** Something that happens to an actor, which that actor's hooks can answer. */
export interface Trigger<C = unknown> {
  readonly id: string;
  /** How rules text opens a hook, such as "at turn end". */
  readonly text: Text;
  /** Lets an actor with no hook for it say so at once. */
  readonly bit: number;
  /** Fires the trigger when its turn comes. */
  readonly firing: Script<C>;
}

/** The `index`th of up to 30 gets a bit of its own. Later ones, and a pack's, share the last. */
export function bitFor(index = Infinity): number {
  return 1 << Math.min(index, 29);
}

/** Answers a trigger with effects. */
export interface Hook<C = unknown> {
  readonly on: Trigger<C>;
  /** Higher runs first. */
  readonly priority: number;
  readonly when: Condition<C>;
  readonly script: Script<C>;
}

export interface HookInput {
  readonly on: Word<'triggers'>;
  readonly priority?: number;
  readonly when?: ConditionInput;
  readonly effects: EffectsInput;
}

export function hookField<C>(): Field<Hook<C>, HookInput> {
  const written = field.object({
    on: field.named('TriggerName', field.ref<Trigger<C>, Word<'triggers'>>('triggers')),
    priority: field.doc(field.orElse(field.int(), 0), 'Higher runs first.'),
    when: field.orElse(conditionField<C>(), []),
    effects: scriptField<C>('hook'),
  });
  return field.map(field.named('Hook', written), ({ on, priority, when, effects }, place) => {
    const { key, source, role, steps } = effects;
    // Checked when the hook's turn comes, since an earlier hook may change the answer.
    const script = { key, source, role, steps: [checkStep(when), ...steps] };
    place.reading.compiled.set(script.key, script);
    return { on, priority, when, script };
  });
}
