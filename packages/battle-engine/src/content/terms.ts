import { createStats } from '@game/kernel/engine';

export const CARD_TYPES = ['attack', 'skill', 'power', 'status', 'curse'] as const;
export const CARD_RARITIES = ['starter', 'common', 'uncommon', 'rare', 'special'] as const;
export const RELIC_RARITIES = ['starter', 'common', 'uncommon', 'rare', 'boss', 'event'] as const;
export const DECAYS = ['turnStart', 'turnEnd', 'roundEnd', 'never'] as const;
export const TIERS = ['normal', 'elite', 'boss'] as const;
export const POOLS = ['weak', 'medium', 'elite', 'boss'] as const;
export const TARGETS = [
  'self',
  'opponent',
  'allOpponents',
  'randomOpponent',
  'allAllies',
  'weakestAlly',
] as const;
export const PILES = ['draw', 'hand', 'discard', 'exhaust'] as const;
export const MAX_ENEMIES = 5;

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
]);

export type CardType = (typeof CARD_TYPES)[number];
export type CardRarity = (typeof CARD_RARITIES)[number];
export type RelicRarity = (typeof RELIC_RARITIES)[number];
export type Decay = (typeof DECAYS)[number];
export type Tier = (typeof TIERS)[number];
export type Pool = (typeof POOLS)[number];
export type Target = (typeof TARGETS)[number];
export type Pile = (typeof PILES)[number];
export type StatName = keyof typeof STATS;
