import { amountField, extendField, field, scriptField, type Shape } from '@game/kernel/engine';
import { namedEnemy } from '../content/enemy-sections.ts';
import { percent, seconds, stat } from '../content/fields.ts';
import { VICTIMS, type AbilityKind, type EffectKind, type ValueKind } from './contract.ts';

const victims = field.named(
  'Victims',
  field.doc(
    field.oneOf(VICTIMS),
    '`target` is the enemy that triggered the hook, `nearby` those within 130 px of it, and `lane` those in its lane. `front` is the enemy nearest the line.',
  ),
);

/** The kernel's fields, and the ones that only this game has. */
export const defenseField = extendField({
  /** A number, or `{ value, times, plus }`. */
  amount: (range?: { min?: number }) => amountField(range, true),
  effects: () => scriptField(),
  /** From one tick to an hour. */
  seconds: () => seconds,
  percent: () => percent,
  stat: () => stat,
  victims: () => victims,
  enemy: () => namedEnemy,
});

/** What a code pack is handed. Its functions only return what they get, with the types inferred. */
export interface PackApi {
  readonly field: typeof defenseField;
  effectKind<S extends Shape>(kind: EffectKind<S>): EffectKind<S>;
  valueKind<S extends Shape>(kind: ValueKind<S>): ValueKind<S>;
  ability<S extends Shape>(kind: AbilityKind<S>): AbilityKind<S>;
}

const same = <T>(kind: T): T => kind;

export const packApi: PackApi = Object.freeze({
  field: defenseField,
  effectKind: same,
  valueKind: same,
  ability: same,
});
