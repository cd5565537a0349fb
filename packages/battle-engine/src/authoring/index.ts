export { apply, block, damage, draw, energy, gain, heal, loseHp, stacks } from './builders.ts';
export type * from './pack.ts';
export type { PackApi } from '../effects/pack-api.ts';
export type { BattleContext, BattleReader, Card, Fighter, Forecast } from '../effects/contract.ts';
export type { Behaviour, EffectKind, ValueKind } from '../effects/contract.ts';
export type { Target } from '../content/definitions.ts';
export type { Words } from '../text/words.ts';
export type { Unit } from '../text/units.ts';
