export { apply, block, damage, draw, energy, gain, heal, loseHp, stacks } from './builders.ts';
export type { BehaviourRule, Effect } from './effects.ts';
export type { Amount, Condition, Value } from './values.ts';
export type { CodePack, Pack } from './pack.ts';
export type {
  ActData,
  CardData,
  CharacterData,
  EncounterData,
  EnemyData,
  DifficultyData,
  EventData,
  PotionData,
  RelicData,
  RoomData,
  StatusData,
} from './pack.ts';
export type { PackApi } from '../effects/pack-api.ts';
export type { BattleContext, BattleReader, Card, Fighter, Forecast } from '../effects/contract.ts';
export type { Behaviour, EffectKind, Target, ValueKind } from '../effects/contract.ts';
export type { Words } from '../text/words.ts';
export type { Unit } from '../text/units.ts';
