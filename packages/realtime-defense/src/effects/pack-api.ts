import type { Shape } from '@game/kernel/engine';
import { defenseField } from '../content/fields.ts';
import type { AbilityKind, EffectKind, PackApi, ValueKind } from './contract.ts';

export const packApi: PackApi = Object.freeze({
  field: defenseField,
  effectKind: <S extends Shape>(kind: EffectKind<S>) => kind as EffectKind,
  valueKind: <S extends Shape>(kind: ValueKind<S>) => kind as ValueKind,
  ability: <S extends Shape>(kind: AbilityKind<S>) => kind as AbilityKind,
});
