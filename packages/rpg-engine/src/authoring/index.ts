export type { Effect, Recipients } from './effects.ts';
export type { TriggerName } from './traits.ts';
export type { Amount, Condition, Value } from './values.ts';
export type {
  AdventureData,
  AreaData,
  CodePack,
  DungeonData,
  EnemyData,
  EquipmentData,
  GoalData,
  ItemData,
  Pack,
  PassiveData,
  QuestData,
  RealmData,
  SkillData,
  StatusData,
  TaleData,
  TermData,
} from './pack.ts';
export type {
  Actor,
  EffectKind,
  PackApi,
  Reader,
  Stage,
  ValueKind,
  Words,
} from '../effects/contract.ts';
