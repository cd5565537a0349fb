import { createStats } from '@game/kernel/engine';

export const STAT_NAMES = [
  'maxHp',
  'hpRegen',
  'lifeSteal',
  'armor',
  'damagePercent',
  'attackSpeed',
  'critChance',
  'critDamage',
  'range',
  'meleeDmg',
  'rangedDmg',
  'elementalDmg',
  'engineering',
  'luck',
  'harvesting',
] as const;

/** A piece's numbers that only its shots and structures read. */
export const SHOT_STATS = [
  'hits',
  'bounces',
  'shotSpeed',
  'burnPercent',
  'burnSeconds',
  'slowPercent',
  'slowSeconds',
  'buildSeconds',
  'buildEvery',
] as const;

/** The numbers of pieces, enemies, waves and the shop, which modifiers change as they are used. */
const OTHER_STATS = [
  'damage',
  'cooldown',
  'pellets',
  'knockback',
  'splash',
  ...SHOT_STATS,
  'canFire',
  'hitDamage',
  'extraHits',
  'extraBounces',
  'damageTaken',
  'healing',
  'speed',
  'poise',
  'xp',
  'gold',
  'xpGain',
  'goldGain',
  'levelXp',
  'bonusChoices',
  'restPercent',
  'dropChance',
  'chestChance',
  'enemyCount',
  'price',
  'sellPrice',
  'rerollPrice',
  'columnPrice',
  'offers',
  'offerWeight',
] as const;

export const STATS = createStats([...STAT_NAMES, ...OTHER_STATS]);

/** What a place in the bay can change about one piece. Those from `pellets` on belong to pieces alone. */
export const BOOSTS = [
  'damagePercent',
  'attackSpeed',
  'critChance',
  'critDamage',
  'lifeSteal',
  'range',
  'pellets',
  'knockback',
  'splash',
  'hits',
  'burnPercent',
  'slowPercent',
] as const;

export const CLASSES = ['melee', 'ranged', 'magic', 'engineering'] as const;
export const TRAJECTORIES = ['linear', 'pierce', 'homing', 'engineering'] as const;
export const RARITIES = ['common', 'uncommon', 'rare', 'legendary'] as const;
export const RANKS = ['normal', 'elite', 'boss'] as const;

export const AREAS = [
  'adjacent',
  'diagonal',
  'row',
  'column',
  'left',
  'right',
  'contents',
] as const;

export type StatName = (typeof STAT_NAMES)[number];
export type AnyStat = keyof typeof STATS;
export type ShotStat = (typeof SHOT_STATS)[number];
export type Boost = (typeof BOOSTS)[number];
export type WeaponClass = (typeof CLASSES)[number];
export type Trajectory = (typeof TRAJECTORIES)[number];
export type Rarity = (typeof RARITIES)[number];

export type Area = (typeof AREAS)[number];
export type Stats = Readonly<Record<StatName, number>>;

/** The player's key among the fighters. An enemy's is its ID. */
export const PLAYER = 0;
/** Unless a run's options say otherwise. */
export const LANES = 5;
export const TICKS_PER_SECOND = 60;
export const TOP_TIER = 4;
