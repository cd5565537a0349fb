export type { Ability, Amount, Condition, Effect, TriggerName, Value, Victims } from './effects.ts';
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
