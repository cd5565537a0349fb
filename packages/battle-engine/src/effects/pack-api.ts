import type { Shape } from '@game/kernel/engine';
import { battleField } from '../content/fields.ts';
import type { Behaviour, EffectKind, ValueKind } from './contract.ts';

/** What a code pack is handed. Its functions only return what they get, with the types inferred. */
export interface PackApi {
  readonly field: typeof battleField;
  effectKind<S extends Shape>(kind: EffectKind<S>): EffectKind;
  valueKind<S extends Shape>(kind: ValueKind<S>): ValueKind;
  behaviour<S extends Shape>(kind: Behaviour<S>): Behaviour;
}

export const packApi: PackApi = Object.freeze({
  field: battleField,
  effectKind: <S extends Shape>(kind: EffectKind<S>) => kind as EffectKind,
  valueKind: <S extends Shape>(kind: ValueKind<S>) => kind as ValueKind,
  behaviour: <S extends Shape>(kind: Behaviour<S>) => kind as Behaviour,
});
