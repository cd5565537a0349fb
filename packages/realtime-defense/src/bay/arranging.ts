import type { WeaponDefinition } from '../content/definitions.ts';
import { TRIGGERS } from '../effects/triggers.ts';
import type { RunState } from '../run/state.ts';
import { settle } from '../run/stats.ts';
import type { Piece } from './bay.ts';
import { detailsOf } from './live-loadout.ts';
import { shift, shiftsOfMove, twinAt } from './moving.ts';

export function removePiece(state: RunState, slot: number): void {
  state.runtime?.forget('piece', (state.bay.slots[slot] as Piece).uid);
  state.bay.set(slot, undefined);
}

/** Puts a new piece in a slot, with the turn, cooldown, variables and grants of the one that stood there. */
function replacePiece(
  state: RunState,
  slot: number,
  weapon: WeaponDefinition,
  tier: number,
): Piece {
  const { uid, turn, charge, inertTicks } = state.bay.slots[slot] as Piece;
  const piece = Object.assign(state.bay.put(slot, weapon, tier, turn), { charge, inertTicks });
  state.runtime?.copyThing('piece', uid, piece.uid);
  state.runtime?.forget('piece', uid);
  settle(state, []);
  return piece;
}

/** Raises the piece in a slot by a tier. */
export function mergeInto(state: RunState, slot: number, bought: boolean): void {
  const { weapon, tier } = state.bay.slots[slot] as Piece;
  const { uid } = replacePiece(state, slot, weapon, tier + 1);
  state.emit?.({ type: 'merged', piece: uid, weapon: weapon.id, tier: tier + 1, bought });
  state.fire(TRIGGERS.merged, 0, undefined, detailsOf(uid, weapon));
}

/** Merges a piece with its equal in a slot, or moves it there. False, with no change, if it cannot go. */
export function movePiece(state: RunState, from: number, to: number, turn: number): boolean {
  const { bay } = state;
  const moved = bay.slots[from] as Piece;
  const twin = twinAt(bay, moved, to);
  if (twin >= 0) {
    removePiece(state, from);
    mergeInto(state, twin, false);
    return true;
  }
  const shifts = shiftsOfMove(bay, from, to, turn);
  if (!shifts) return false;
  shift(bay, shifts);
  settle(state, []);
  state.emit?.({ type: 'moved', piece: moved.uid });
  return true;
}
