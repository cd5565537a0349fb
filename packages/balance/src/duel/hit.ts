// The distribution of one hit's damage. Flooring a uniform draw gives every whole number but the
// two ends the same chance, so a hit of any size is a few runs of equally likely values.
import { cap, roundDown } from '@game/kernel/engine';
import type { Book } from '../book.ts';
import { damageFactors, type DamageInput } from '../damage.ts';

export interface Run {
  readonly from: number;
  readonly to: number;
  /** Of each value in the run. */
  readonly chance: number;
}

export interface DamageOdds {
  readonly min: number;
  readonly max: number;
  readonly mean: number;
}

export interface Hit extends DamageOdds {
  readonly runs: readonly Run[];
  readonly variance: number;
}

function runsAround({ rules }: Book, middle: number, share: number): Run[] {
  const { spread, minimum } = rules.damage;
  const low = cap(middle) * (1 - spread);
  const high = cap(middle) * (1 + spread);
  const first = Math.max(minimum, roundDown(low));
  // A draw never reaches 1, so a whole number at the very top never comes up.
  const last = -roundDown(-high) - 1;
  if (last <= first) return [{ from: first, to: first, chance: share }];
  const each = share / (high - low);
  return [
    { from: first, to: first, chance: (first + 1 - low) * each },
    { from: first + 1, to: last - 1, chance: each },
    { from: last, to: last, chance: (high - last) * each },
  ].filter(({ from, to }) => from <= to);
}

export function hitOf(book: Book, input: DamageInput): Hit {
  const factors = damageFactors(book, input);
  const { base, defense, defenseConstant, critRate, critDamage } = factors;
  const bonus = factors.elementBonus * factors.environmentBonus * factors.statusBonus;
  const plain = ((base * defenseConstant) / (defense + defenseConstant)) * bonus;
  const runs = [
    ...runsAround(book, plain, 1 - critRate),
    ...runsAround(book, plain * critDamage, critRate),
  ].filter(({ chance }) => chance > 0);

  const average = (of: (middle: number, length: number) => number): number =>
    runs.reduce((sum, { from, to, chance }) => {
      const length = to - from + 1;
      return sum + chance * length * of((from + to) / 2, length);
    }, 0);
  const mean = average((middle) => middle);
  return {
    runs,
    min: Math.min(...runs.map(({ from }) => from)),
    max: Math.max(...runs.map(({ to }) => to)),
    mean,
    variance: average(
      (middle, length) => (middle - mean) * (middle - mean) + (length * length - 1) / 12,
    ),
  };
}

export function damageOdds(book: Book, input: DamageInput): DamageOdds {
  const { min, max, mean } = hitOf(book, input);
  return { min, max, mean };
}
