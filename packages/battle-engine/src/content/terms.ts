import { createStats, type Expression } from '@game/kernel/engine';

export const CARD_TYPES = ['attack', 'skill', 'power', 'status', 'curse'] as const;
export const CARD_RARITIES = ['starter', 'common', 'uncommon', 'rare', 'special'] as const;
export const RELIC_RARITIES = ['starter', 'common', 'uncommon', 'rare', 'boss', 'event'] as const;
export const DECAYS = ['turnStart', 'turnEnd', 'roundEnd', 'never'] as const;
export const TIERS = ['normal', 'elite', 'boss'] as const;
export const POOLS = ['weak', 'medium', 'elite', 'boss'] as const;
export const POOL_OF_TIER = { normal: 'medium', elite: 'elite', boss: 'boss' } as const;
export const TARGETS = [
  'self',
  'opponent',
  'allOpponents',
  'randomOpponent',
  'weakestOpponent',
  'allAllies',
  'weakestAlly',
] as const;
export const PILES = ['draw', 'hand', 'discard', 'exhaust', 'aside'] as const;
export const PLACES = ['top', 'bottom', 'random'] as const;
/** The rules of a card that are stats too, so that modifiers can give and take them. */
export const CARD_KEYWORDS = ['retain', 'exhaust', 'ethereal', 'innate'] as const;
export const MAX_ENEMIES = 5;

/** The stats that are worked out only in a game with a runtime. */
export const RUNTIME_STATS = [
  ...CARD_KEYWORDS,
  'playable',
  'xValue',
  'handLimit',
  'tokenSlots',
  'stacksGiven',
  'potionStrength',
  'rewardLuck',
  'restock',
] as const;

export const STATS = createStats([
  'damageDealt',
  'damageTaken',
  'blockGained',
  'blockKept',
  'hpLost',
  'healing',
  'energy',
  'draw',
  'cardCost',
  'enemyHp',
  'goldGained',
  'prices',
  'cardChoices',
  'potionSlots',
  ...RUNTIME_STATS,
]);

export type CardType = (typeof CARD_TYPES)[number];
export type CardRarity = (typeof CARD_RARITIES)[number];
export type RelicRarity = (typeof RELIC_RARITIES)[number];
export type Decay = (typeof DECAYS)[number];
export type Tier = (typeof TIERS)[number];
export type Pool = (typeof POOLS)[number];
export type Target = (typeof TARGETS)[number];
/** Whom an effect is for, as it was read. */
export type Aim = Target | Expression;
export type PilePlace = (typeof PLACES)[number];
export type CardKeyword = (typeof CARD_KEYWORDS)[number];
export type Pile = (typeof PILES)[number];
export type StatName = keyof typeof STATS;
