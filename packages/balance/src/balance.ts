import type { Document } from '@game/kernel';
import { readInput } from '@game/kernel/engine';
import type { Rng } from './arguments.ts';
import { battleScore, fleeChance, skillCost, type Score, type ScoreInput } from './battle.ts';
import { Book } from './book.ts';
import { checkFactors, damageFactors, rollDamage } from './damage.ts';
import type { Damage, DamageFactors, DamageInput } from './damage.ts';
import { duelOdds, type DuelOdds, type Fighter } from './duel/duel.ts';
import { damageOdds, type DamageOdds } from './duel/hit.ts';
import { elementMultiplier, environmentMultiplier, type Environment } from './elements.ts';
import { atDifficulty, enemyStats, inGroup, onTowerFloor, type EnemyStats } from './enemies.ts';
import {
  enhancementPrice,
  equipmentPrice,
  equipmentStats,
  potionPrice,
  type Piece,
} from './equipment.ts';
import { battleExp, breakthrough, expToNextLevel, levelGapFactor, playerStats } from './growth.ts';
import type { Breakthrough, ExpInput, PlayerStats } from './growth.ts';
import { equipmentDropRate, lootOdds, rollLoot } from './loot.ts';
import type { Drop, LootEntry, LootOdds, LootOptions } from './loot.ts';
import type { Realm } from './realms.ts';
import { ruleSetField } from './rules/read.ts';
import type { RuleChanges, RuleSet, WrittenRules } from './rules/rule-set.ts';

/** The formulas of one rule set. A `realm` that is left out is the level's own. Bad arguments throw an `InputError`. */
export interface Balance {
  readonly rules: RuleSet;
  /** From the lowest up. */
  readonly realms: readonly Realm[];
  readonly maxLevel: number;
  realm(id: string): Realm;
  realmOf(level: number): Realm;

  playerStats(
    level: number,
    realm?: string,
    ...bonuses: readonly Partial<PlayerStats>[]
  ): PlayerStats;
  expToNextLevel(level: number): number;
  battleExp(input: ExpInput): number;
  /** The factor on experience for a difference in levels. */
  levelGapFactor(playerLevel: number, enemyLevel: number): number;
  breakthrough(into: string): Breakthrough;

  enemyStats(level: number, realm?: string, type?: string): EnemyStats;
  /** Leaves `exp` alone, because `battleExp` applies the difficulty to it. */
  atDifficulty(stats: EnemyStats, difficulty: string): EnemyStats;
  inGroup(stats: EnemyStats, size: number): EnemyStats;
  onTowerFloor(stats: EnemyStats, floor: number): EnemyStats;

  /** Takes two draws: crit, then spread. */
  damage(input: DamageInput, rng: Rng): Damage;
  /** The two halves of `damage`, for a preview or for rolling one hit many times. */
  damageFactors(input: DamageInput): DamageFactors;
  rollDamage(factors: DamageFactors, rng: Rng): Damage;
  /** The least, the most and the exact mean that `damage` can give. */
  damageOdds(input: DamageInput): DamageOdds;
  /** Exact, for two who trade plain attacks: the faster first, and `a` on a tie. */
  duelOdds(a: Fighter, b: Fighter): DuelOdds;
  elementMultiplier(attacking: string, defending: string): number;
  environmentMultiplier(element: string, environment?: Environment): number;
  skillCost(baseCost: number, level: number, realm?: string): number;
  fleeChance(speed: number, enemySpeeds: readonly number[]): number;
  battleScore(input: ScoreInput): Score;

  rollLoot<Item>(table: readonly LootEntry<Item>[], options: LootOptions, rng: Rng): Drop<Item>[];
  lootOdds<Item>(table: readonly LootEntry<Item>[], options?: LootOptions): LootOdds<Item>[];
  equipmentDropRate(level: number, type: string): number;
  /** `weights` say how many of the rule set's shares of each stat the piece has. */
  equipmentStats(weights: Partial<PlayerStats>, piece: Piece): Partial<PlayerStats>;
  equipmentPrice(piece: Piece): number;
  /** Of its next step, or nothing once it has taken the last. */
  enhancementPrice(piece: Piece): number | undefined;
  potionPrice(realm: string): number;
}

/**
 * The formulas for a rule set, given as data, as a parsed file or by a stock one's name, with any
 * `changes` laid over it. Throws an `InputError` that lists every problem.
 */
export function createBalance(
  rules: WrittenRules | Document | 'classic' | 'tuned',
  ...changes: readonly RuleChanges[]
): Balance {
  const book = new Book(readInput(ruleSetField(...changes), rules));
  const bound = <A extends unknown[], R>(
    formula: (book: Book, ...args: A) => R,
  ): ((...args: A) => R) => formula.bind(undefined, book);
  return Object.freeze({
    rules: book.rules,
    realms: book.realms,
    maxLevel: book.maxLevel,
    realm: (id) => book.realm(id),
    realmOf: (level) => book.realmOf(level),
    playerStats: bound(playerStats),
    expToNextLevel: bound(expToNextLevel),
    battleExp: bound(battleExp),
    levelGapFactor: bound(levelGapFactor),
    breakthrough: bound(breakthrough),
    enemyStats: bound(enemyStats),
    atDifficulty: bound(atDifficulty),
    inGroup: bound(inGroup),
    onTowerFloor: bound(onTowerFloor),
    damage: (input, rng) => rollDamage(book, damageFactors(book, input), rng),
    damageFactors: bound(damageFactors),
    rollDamage: (factors, rng) => rollDamage(book, checkFactors(factors), rng),
    damageOdds: bound(damageOdds),
    duelOdds: bound(duelOdds),
    elementMultiplier: bound(elementMultiplier),
    environmentMultiplier: bound(environmentMultiplier),
    skillCost: bound(skillCost),
    fleeChance: bound(fleeChance),
    battleScore: bound(battleScore),
    rollLoot: bound(rollLoot),
    lootOdds: bound(lootOdds),
    equipmentDropRate: bound(equipmentDropRate),
    equipmentStats: bound(equipmentStats),
    equipmentPrice: bound(equipmentPrice),
    enhancementPrice: bound(enhancementPrice),
    potionPrice: bound(potionPrice),
  } satisfies Balance);
}
