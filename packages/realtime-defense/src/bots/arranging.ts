import type { Random } from '@game/kernel';
import type { Bay } from '../bay/bay.ts';
import type { DefenseAction } from '../run/actions.ts';
import type { Ammo, TrialBay } from './trial-bay.ts';

export type Layout = readonly (Ammo | undefined)[];

/** A swap must add this share of strength to be worth making. */
const LEAST_GAIN = 0.003;

function alike(one: Ammo | undefined, other: Ammo | undefined): boolean {
  return one?.weapon === other?.weapon && one?.tier === other?.tier;
}

/** Makes each swap that helps, going through all pairs of slots at most so many times. */
export function improve(trial: TrialBay, rounds: number): void {
  const { slots, cells, bench } = trial;
  const open = [...cells, ...bench];
  let now = trial.strength();
  for (let round = 0, before = 0; round < rounds && now > before; round++) {
    before = now;
    for (let first = 0; first < cells.length; first++) {
      for (let second = first + 1; second < open.length; second++) {
        const one = open[first] as number;
        const other = open[second] as number;
        if (alike(slots[one], slots[other]) || (second >= cells.length && !slots[other])) continue;
        trial.swap(one, other);
        const strength = trial.strength();
        if (strength > now * (1 + LEAST_GAIN)) now = strength;
        else trial.swap(one, other);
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

/** A move toward a layout of the bay's own pieces. Equal ones stand in for each other, so none merge. */
export function moveToward(bay: Bay, layout: Layout): DefenseAction | undefined {
  const wrong = (slot: number): boolean => !alike(bay.slots[slot], layout[slot]);
  const to = layout.findIndex((wanted, slot) => wanted && wrong(slot));
  if (to < 0) return undefined;
  const piece = bay.slots.find((each, slot) => alike(each, layout[to]) && wrong(slot));
  return piece && { type: 'move', piece: piece.uid, to: bay.spotOf(to) };
}
