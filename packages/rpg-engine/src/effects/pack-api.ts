import type { Shape } from '@game/kernel/engine';
import { sagaField } from '../content/fields.ts';
import type { EffectKind, PackApi, ValueKind } from './contract.ts';

export const packApi: PackApi = Object.freeze({
  field: sagaField,
  effectKind: <S extends Shape>(kind: EffectKind<S>) => kind as EffectKind,
  valueKind: <S extends Shape>(kind: ValueKind<S>) => kind as ValueKind,
});
