export type { Ability, Effect, TriggerName, Victims } from './effects.ts';
export type { Amount, Condition, Value } from './values.ts';
export type { CodePack, Pack } from './pack.ts';
export type {
  BonusData,
  CharacterData,
  DifficultyData,
  EnemyData,
  ItemData,
  WaveData,
  WeaponData,
} from './pack.ts';
export type {
  AbilityKind,
  EffectKind,
  PackApi,
  RunContext,
  RunReader,
  ValueKind,
  Words,
} from '../effects/contract.ts';
