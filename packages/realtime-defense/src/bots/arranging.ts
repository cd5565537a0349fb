import type { Random } from '@game/kernel';
import type { Bay } from '../bay/bay.ts';
import type { DefenseAction, Move } from '../run/actions.ts';
import type { Ammo, TrialBay } from './trial-bay.ts';

type Spots = Partial<Record<'row' | 'col' | 'bench', number>>;

export type Layout = readonly (Ammo | undefined)[];

/** A swap must add this share of strength to be worth making. */
const LEAST_GAIN = 0.003;

export function alike(one: Ammo | undefined, other: Ammo | undefined): boolean {
  return one?.weapon === other?.weapon && one?.tier === other?.tier;
}

/** Makes each swap that helps, going through all pairs of slots at most so many times. */
export function improve(trial: TrialBay, rounds: number): void {
  const { slots, cells, bench } = trial;
  const open = [...cells, ...bench];
  let now = trial.strength();
  // No pair need be tried twice on the same layout.
  let untried = cells.length * open.length - (cells.length * (cells.length + 1)) / 2;
  const pairs = untried;
  for (let round = 0; round < rounds; round++) {
    for (let first = 0; first < cells.length; first++) {
      for (let second = first + 1; second < open.length; second++) {
        if (untried-- === 0) return;
        const one = open[first] as number;
        const other = open[second] as number;
        if (alike(slots[one], slots[other]) || (second >= cells.length && !slots[other])) continue;
        const strength = trial.strengthWith(one, slots[other], other, slots[one]);
        if (!(strength > now * (1 + LEAST_GAIN))) continue;
        trial.swap(one, other);
        now = strength;
        untried = pairs;
      }
    }
  }
}

/** The same pieces in the bay and on the bench, with those of the bay in cells drawn by lot. */
export function shuffled({ slots, cells }: TrialBay, random: Random): Layout {
  const drawn = cells.map((cell) => slots[cell]);
  random.shuffle(drawn);
  const layout = [...slots];
  cells.forEach((cell, index) => (layout[cell] = drawn[index]));
  return layout;
}

/** The moves to a layout of the bay's own pieces. Equal ones stand in for each other, so none merge. */
export function movesToward(bay: Bay, layout: Layout): Move[] {
  const slots = [...bay.slots];
  const moves: Move[] = [];
  layout.forEach((wanted, to) => {
    if (!wanted || alike(slots[to], wanted)) return;
    const from = slots.findIndex((each, slot) => alike(each, wanted) && !alike(each, layout[slot]));
    const piece = slots[from];
    if (!piece) return;
    [slots[from], slots[to]] = [slots[to], piece];
    moves.push({ type: 'move', piece: piece.uid, to: bay.spotOf(to) });
  });
  return moves;
}

export function isListed({ piece, to }: Move, actions: readonly DefenseAction[]): boolean {
  const spot: Spots = to;
  return actions.some((action) => {
    if (action.type !== 'move' || action.piece !== piece) return false;
    const { row, col, bench }: Spots = action.to;
    return row === spot.row && col === spot.col && bench === spot.bench;
  });
}
