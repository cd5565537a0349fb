// What effect kinds, values and abilities may see and do. The built-in ones get nothing more than
// a code pack's.
import type { Phrase } from '@game/kernel';
import type * as standard from '@game/kernel/engine';
import type { Amount, Read, Shape } from '@game/kernel/engine';
import type { Content, EnemyDefinition } from '../content/definitions.ts';
import type { StatName, Stats, WeaponClass } from '../content/terms.ts';
import type { DrawnEnemy } from '../field/frame.ts';

export const VICTIMS = ['target', 'nearby', 'lane', 'front', 'all'] as const;

export type Victims = (typeof VICTIMS)[number];

/** A run as values see it. Reading it changes nothing. */
export interface RunReader extends standard.EffectReader {
  readonly content: Content;
  readonly stats: Stats;
  readonly hp: number;
  readonly maxHp: number;
  /** Whoever holds the running rule: the player, or an enemy. */
  readonly holder: { readonly hp: number; readonly maxHp: number } | undefined;
  readonly gold: number;
  readonly level: number;
  readonly wave: number;
  readonly lanes: number;
  readonly emptyCells: number;
  /** In a hook, the amount of the event that triggered it. */
  readonly amount: number;
  /** In the bay, not on the bench. */
  pieces(only?: WeaponClass): number;
}

/** A run while an effect or an ability acts on it. Only an effect can `run` others. */
export interface RunContext extends RunReader, standard.EffectContext {
  heal(amount: number): void;
  loseHp(amount: number): void;
  gainGold(amount: number): void;
  gainXp(amount: number): void;
  changeStat(stat: StatName, by: number, until: 'runEnd' | 'waveEnd'): void;
  /** Takes a share of a full cooldown, from 0 to 1, off every piece. */
  recharge(share: number): void;
  jam(lane: number, seconds: number): void;
  /** Visits the living enemies that a word stands for. */
  each(victims: Victims, visit: (enemy: DrawnEnemy) => void): void;
  /** Visits an enemy and the living ones within a radius of it. */
  around(centre: DrawnEnemy, radius: number, visit: (enemy: DrawnEnemy) => void): void;
  /** Armor counts. It never crits, and a kill sets off no hooks. */
  damage(enemy: DrawnEnemy, amount: number): void;
  mend(enemy: DrawnEnemy, amount: number): void;
  push(enemy: DrawnEnemy, pixels: number): void;
  slow(enemy: DrawnEnemy, percent: number, seconds: number): void;
  hasten(enemy: DrawnEnemy, multiply: number, seconds: number): void;
  guard(enemy: DrawnEnemy, percent: number, seconds: number): void;
  teleport(enemy: DrawnEnemy, lane: number, x: number): void;
  /** Fires bolts at the line. The wave scales their damage. */
  shoot(enemy: DrawnEnemy, damage: number, count: number): void;
  /** Brings in enemies that give no reward, beside another. */
  summon(beside: DrawnEnemy, enemy: EnemyDefinition, count: number): void;
}

/** The pieces that a describer builds a clause from. */
export interface Words extends standard.Words {
  /** "+3% Crit Chance". */
  change(stat: StatName, amount: Amount): Phrase;
  stat(stat: StatName): Phrase;
  victims(victims: Victims): Phrase;
}

export type EffectKind<S extends Shape = Shape> = standard.EffectKind<S, RunContext, Words>;

export interface ValueKind<S extends Shape = Shape> extends standard.ValueKind<
  S,
  RunReader,
  Words
> {
  /** True if it changes only with the bay, the items, the stats, the level or the wave. Only then may a modifier use it. */
  readonly steady?: boolean;
  /** One of what it counts, for "+2 Armor per level". */
  describeOne?(value: Read<S>, words: Words): Phrase;
}

export interface AbilityKind<S extends Shape = Shape> {
  readonly doc?: string;
  readonly fields: S;
  run(ability: Read<S>, self: DrawnEnemy, run: RunContext): void;
  /** A clause about the enemy: "hops to another lane". */
  describe(ability: Read<S>, words: Words): Phrase;
}
