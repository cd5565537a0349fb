// Where pieces go when one is put down among them.
import type { WeaponDefinition } from '../content/definitions.ts';
import { canMerge, type Bay, type Piece } from './bay.ts';
import { turnsOf } from './footprint.ts';

/** The piece in one slot goes to another. */
export interface Shift {
  readonly from: number;
  readonly to: number;
  readonly turn: number;
}

export function sizeOf({ shape }: WeaponDefinition): number {
  return 1 + (shape?.length ?? 0);
}

/** The slot of the piece that fills a slot, if some ammo would merge with it. Otherwise -1. */
export function twinAt(bay: Bay, ammo: Pick<Piece, 'weapon' | 'tier'>, slot: number): number {
  const there = bay.covering(slot);
  return there && canMerge(ammo, there) ? bay.ownerOf(slot) : -1;
}

/** The first of some slots at which a weapon fills only free ones, turned if it must be. */
export function firstFit(
  bay: Bay,
  weapon: WeaponDefinition,
  slots: readonly number[] = bay.open(),
  usual = 0,
  isFree = (slot: number): boolean => bay.ownerOf(slot) < 0,
): Omit<Shift, 'from'> | undefined {
  const turns = turnsOf(weapon);
  for (const to of slots) {
    for (const more of turns) {
      const turn = (usual + more) % turns.length;
      if (bay.cellsOf(weapon, to, turn)?.every(isFree)) return { to, turn };
    }
  }
  return undefined;
}

/**
 * How the pieces in a weapon's way make room: each takes what the piece at `from` leaves, or else the
 * first free cells, or else the bench. Nothing if the weapon would stick out, or one has nowhere to go.
 */
export function roomFor(
  bay: Bay,
  weapon: WeaponDefinition,
  to: number,
  turn: number,
  from = -1,
): Shift[] | undefined {
  const cells = bay.cellsOf(weapon, to, turn);
  if (!cells) return undefined;
  const pieceAt = (slot: number): Piece => bay.slots[slot] as Piece;
  const inWay = [...new Set(cells.map((cell) => bay.ownerOf(cell)))]
    .filter((slot) => slot >= 0 && slot !== from)
    .sort((a, b) => sizeOf(pieceAt(b).weapon) - sizeOf(pieceAt(a).weapon));
  if (inWay.length === 0) return [];
  const [taken, leaving] = [[...cells], [-1, from, ...inWay]];
  const isFree = (slot: number): boolean =>
    !taken.includes(slot) && leaving.includes(bay.ownerOf(slot));
  const left = from < 0 ? [] : (bay.footprintOf(from)?.cells ?? [from]);
  const shifts: Shift[] = [];
  for (const slot of inWay) {
    const { weapon: other, turn: usual } = pieceAt(slot);
    const fit =
      firstFit(bay, other, left, usual, isFree) ?? firstFit(bay, other, bay.open(), usual, isFree);
    if (!fit) return undefined;
    taken.push(...(bay.cellsOf(other, fit.to, fit.turn) as number[]));
    shifts.push({ from: slot, ...fit });
  }
  return shifts;
}

/** All that a move which is no merge comes to. Nothing if it cannot be made, or would change nothing. */
export function shiftsOfMove(
  bay: Bay,
  from: number,
  to: number,
  turn: number,
): Shift[] | undefined {
  const piece = bay.slots[from] as Piece;
  if (from === to && turn === piece.turn) return undefined;
  return roomFor(bay, piece.weapon, to, turn, from)?.concat({ from, to, turn });
}

export function shift(bay: Bay, shifts: readonly Shift[]): void {
  const pieces = shifts.map(({ from }) => bay.slots[from]);
  for (const { from } of shifts) bay.set(from, undefined);
  shifts.forEach(({ to, turn }, index) => bay.set(to, pieces[index], turn));
}
