export type * from './pack.ts';
export type { Actor, EffectKind, Reader, Recipients } from '../effects/contract.ts';
export type { Stage, Targets, ValueKind, Words } from '../effects/contract.ts';
export type { PackApi } from '../effects/pack-api.ts';
