export { createBalance, type Balance } from './balance.ts';
export { classic } from './rules/classic.ts';
export { tuned } from './rules/tuned.ts';
export { ruleSetField } from './rules/read.ts';
export type { Curve, RuleChanges, RuleSet, WrittenRules } from './rules/rule-set.ts';
export type { Score, ScoreInput } from './battle.ts';
export type {
  Damage,
  DamageFactors,
  DamageInput,
  Environment,
  Rng,
  StatusEffect,
} from './damage.ts';
export type { EnemyStats } from './enemies.ts';
export type { Piece } from './equipment.ts';
export type { Breakthrough, ExpInput, PlayerStats } from './growth.ts';
export type { Drop, LootEntry, LootOdds, LootOptions } from './loot.ts';
export type { Realm } from './realms.ts';
