export type { Amount, Condition, Effect, Recipients, TriggerName, Value } from './effects.ts';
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
