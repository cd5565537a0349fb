import type { CardDefinition } from '../content/definitions.ts';

/** In battle everything is valued in points of enemy HP. */
export const POINTS = { hp: 2, energy: 5, card: 2.5 };
/** The most turns that anything is expected to pay off for. */
export const HORIZON = 8;

/** What playing a card usually does. */
export interface Profile {
  /** The energy that there was to play it with. */
  readonly energy: number;
  readonly damage: number;
  /** How many attacks that damage comes in. */
  readonly hits: number;
  /** The damage added by each further enemy. */
  readonly splash: number;
  readonly block: number;
  readonly draws: number;
  /** What each point of its counter adds. */
  readonly growth: { readonly damage: number; readonly block: number; readonly other: number };
  /** The points for energy gained and for HP healed or paid. */
  readonly other: number;
  /** Whether it changes the row of tokens, where the order of plays matters. */
  readonly usesRow: boolean;
  /** The points for its statuses, by the number of turns left. */
  readonly lasting: readonly number[];
}

export type Profiles = (card: CardDefinition) => Profile;

export function byTurns(points: (turns: number) => number): number[] {
  return Array.from({ length: HORIZON + 1 }, (_, turns) => points(turns));
}

/** As it is stored. */
export function toNumbers({
  energy,
  damage,
  hits,
  splash,
  block,
  draws,
  other,
  growth,
  usesRow,
  lasting,
}: Profile): number[] {
  return [
    energy,
    damage,
    hits,
    splash,
    block,
    draws,
    other,
    growth.damage,
    growth.block,
    growth.other,
    Number(usesRow),
    ...lasting,
  ];
}

export function fromNumbers(numbers: readonly number[]): Profile {
  let at = 0;
  const next = (): number => numbers[at++] as number;
  const [energy, damage, hits, splash, block, draws, other] = [
    next(),
    next(),
    next(),
    next(),
    next(),
    next(),
    next(),
  ];
  const growth = { damage: next(), block: next(), other: next() };
  const usesRow = next() > 0;
  const lasting = byTurns(next);
  return { energy, damage, hits, splash, block, draws, growth, other, usesRow, lasting };
}
