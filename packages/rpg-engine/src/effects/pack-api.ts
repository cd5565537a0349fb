import {
  amountField,
  conditionField,
  extendField,
  field,
  scriptField,
  targetField,
  type Shape,
} from '@game/kernel/engine';
import type { Term } from '../content/definitions.ts';
import { RECIPIENTS, type EffectKind, type Recipients, type ValueKind } from './contract.ts';

export const recipients = field.named(
  'Recipients',
  field.doc(
    targetField(field.oneOf(RECIPIENTS), RECIPIENTS, 'fighter'),
    "`target` is a skill's target, or the other party to a trigger. `foes` and `allies` are the living ones as the effect's owner sees them; `allies` includes the owner, and `otherAllies` does not. Outside battle there is only `self`. Any other text is an expression for fighters.",
  ),
);

/** The kernel's fields, and the ones that only this game has. */
export const sagaField = extendField({
  /** A number, or `{ value, times, plus }`. */
  amount: (range?: { min?: number }) => amountField(range, true),
  condition: () => conditionField(),
  effects: () => scriptField(),
  percent: () => field.number({ min: 0, max: 100 }),
  /** Whom an effect is for. A skill with a `target` anywhere in it asks for one. */
  recipients: (otherwise: Recipients) => field.orElse(recipients, otherwise),
  whose: () => field.orElse(field.oneOf(['self', 'target']), 'self'),
  element: () => field.ref<Term>('elements'),
});

/** What a code pack is handed. Its functions only return what they get, with the types inferred. */
export interface PackApi {
  readonly field: typeof sagaField;
  effectKind<S extends Shape>(kind: EffectKind<S>): EffectKind<S>;
  valueKind<S extends Shape>(kind: ValueKind<S>): ValueKind<S>;
}

const same = <T>(kind: T): T => kind;

export const packApi: PackApi = Object.freeze({
  field: sagaField,
  effectKind: same,
  valueKind: same,
});
