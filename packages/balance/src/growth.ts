import { cap, roundDown } from '@game/kernel/engine';
import { anObject, refuse, unknown, within } from './arguments.ts';
import type { Book } from './book.ts';

export const STAT_NAMES = ['maxHp', 'maxMp', 'attack', 'defense', 'speed'] as const;

export type PlayerStats = Readonly<Record<(typeof STAT_NAMES)[number], number>>;

/** The entries of an argument that holds some of the player's stats. */
export function statsIn(what: string, some: Partial<PlayerStats>): [keyof PlayerStats, number][] {
  return Object.entries(anObject(what, some)).map(([key, amount = 0]) => [
    STAT_NAMES.find((known) => known === key) ?? unknown('stat', key, STAT_NAMES),
    within(key, amount, Number.MIN_SAFE_INTEGER),
  ]);
}

export function playerStats(
  book: Book,
  level: number,
  realm?: string,
  ...bonuses: readonly Partial<PlayerStats>[]
): PlayerStats {
  const stats = { maxHp: 0, maxMp: 0, attack: 0, defense: 0, speed: 0 };
  for (const name of STAT_NAMES)
    stats[name] = roundDown(book.at(book.rules.player[name], level, realm));
  for (const bonus of bonuses)
    for (const [name, amount] of statsIn('A bonus', bonus)) stats[name] = cap(stats[name] + amount);
  return stats;
}

export function expToNextLevel(book: Book, level: number): number {
  const { expToNextLevel: curve, expRounding } = book.rules;
  return roundDown(book.at(curve, level) + (expRounding === 'round' ? 0.5 : 0));
}

export interface ExpInput {
  readonly baseExp: number;
  /** The difficulty's factor on rewards, minus 1. */
  readonly difficultyModifier?: number;
  /** A fraction. */
  readonly expBonus?: number;
  readonly playerLevel: number;
  readonly enemyLevel: number;
}

export function levelGapFactor({ rules }: Book, playerLevel: number, enemyLevel: number): number {
  const lead = within('playerLevel', playerLevel) - within('enemyLevel', enemyLevel);
  if (lead < 0) return 1 - lead * rules.levelGap.behind;
  return rules.levelGap.ahead.findLast(({ from }) => lead >= from)?.times ?? 1;
}

export function battleExp(book: Book, input: ExpInput): number {
  const {
    baseExp,
    difficultyModifier = 0,
    expBonus = 0,
    playerLevel,
    enemyLevel,
  } = anObject('The input of battleExp', input);
  return roundDown(
    within('baseExp', baseExp) *
      (1 + within('difficultyModifier', difficultyModifier, -1)) *
      (1 + within('expBonus', expBonus, -1)) *
      levelGapFactor(book, playerLevel, enemyLevel),
  );
}

/** What it takes to enter a realm. */
export interface Breakthrough {
  readonly into: string;
  /** The cap of the realm before. */
  readonly level: number;
  readonly stones: number;
  /** Battles won in the realm before. */
  readonly battles: number;
}

export function breakthrough(book: Book, into: string): Breakthrough {
  const level = book.realm(into).firstLevel - 1;
  if (level === 0) refuse(`Play begins in "${into}", so there is no breakthrough into it.`);
  const { stones = 0, battles = 0 } = book.rules.realms[into]?.breakthrough ?? {};
  return { into, level, stones, battles };
}
