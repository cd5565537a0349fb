export type * from './pack.ts';
export type { AbilityKind, EffectKind, ValueKind, Victims } from '../effects/contract.ts';
export type { RunContext, RunReader, Words } from '../effects/contract.ts';
export type { PackApi } from '../effects/pack-api.ts';
