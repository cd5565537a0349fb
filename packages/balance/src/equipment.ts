import { roundDown } from '@game/kernel/engine';
import { anObject, unknown, within } from './arguments.ts';
import type { Book } from './book.ts';
import { playerStats, statsIn, type PlayerStats } from './growth.ts';
import type { QualityRules } from './rules/rule-set.ts';

export interface Piece {
  readonly realm: string;
  readonly quality: string;
  /** Steps of enhancement; 0 by default. */
  readonly plus?: number;
}

function qualityOf({ rules }: Book, id: string): QualityRules {
  const { qualities } = rules.loot;
  return (
    qualities.find((each) => each.id === id) ??
    unknown(
      'quality',
      id,
      qualities.map((each) => each.id),
    )
  );
}

/** `weights` say how many shares of each stat the piece has. Every step of enhancement adds at least 1. */
export function equipmentStats(
  book: Book,
  weights: Partial<PlayerStats>,
  piece: Piece,
): Partial<PlayerStats> {
  const { realm, quality, plus = 0 } = anObject('The piece', piece);
  const { share, enhancement } = book.rules.equipment;
  const { middleLevel } = book.realm(realm);
  const bare = playerStats(book, middleLevel, realm);
  const power = book.at(share, middleLevel, realm) * qualityOf(book, quality).power;
  const stats: Partial<Record<keyof PlayerStats, number>> = {};
  for (const [name, weight] of statsIn('weights', weights)) {
    const base = bare[name] * weight * power;
    const step = Math.max(1, base * enhancement.gain);
    if (base > 0) stats[name] = roundDown(Math.max(1, base) + step * within('plus', plus));
    else if (base < 0) stats[name] = -roundDown(-base);
  }
  return stats;
}

function priceIn(book: Book, ware: 'potion' | 'equipment' | 'enhancement', realm: string): number {
  return book.at(book.rules.prices[ware], book.realm(realm).middleLevel, realm);
}

export function potionPrice(book: Book, realm: string): number {
  return roundDown(priceIn(book, 'potion', realm));
}

export function equipmentPrice(book: Book, piece: Piece): number {
  const { realm, quality } = anObject('The piece', piece);
  return roundDown(priceIn(book, 'equipment', realm) * qualityOf(book, quality).price);
}

export function enhancementPrice(book: Book, piece: Piece): number | undefined {
  const { realm, plus = 0 } = anObject('The piece', piece);
  const { max, priceGrowth } = book.rules.equipment.enhancement;
  if (within('plus', plus) >= max) return undefined;
  return roundDown(priceIn(book, 'enhancement', realm) * (1 + priceGrowth * plus));
}
