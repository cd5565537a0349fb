import type { StatName } from '../content/fields.ts';

/** What a whole bar of MP is worth, in plain attacks. At this price it is kept for the skills that do most. */
export const MP_BAR = 5;

/** The share of its strength that a fighter gains by doubling a stat, or by 100 points of a percent. */
export const STAT_WORTH = {
  attack: 1,
  maxHp: 0.8,
  defense: 0.6,
  maxMp: 0.3,
  speed: 0.25,
  damageDealt: 1,
  damageTaken: -0.8,
  dodge: 0.8,
  evasion: 0.8,
  accuracy: 0.5,
  turns: 1,
  critRate: 0.5,
  pierce: 0.4,
  elementRate: -0.8,
  skillCost: -0.3,
  cooldown: -0.2,
  critDamage: 0.1,
  healing: 0.1,
  healingDealt: 0.1,
} as const satisfies Partial<Record<StatName, number>>;

/** To add to these is to add points, whose weight depends on the level. */
export const IN_POINTS: readonly string[] = [
  'attack',
  'maxHp',
  'defense',
  'maxMp',
  'speed',
  'cooldown',
  'turns',
];
