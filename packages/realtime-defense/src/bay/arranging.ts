import type { WeaponDefinition } from '../content/definitions.ts';
import { TRIGGERS } from '../effects/triggers.ts';
import type { RunState } from '../run/state.ts';
import { settle } from '../run/stats.ts';
import { canMerge, type Piece } from './bay.ts';
import { detailsOf } from './live-loadout.ts';

export function removePiece(state: RunState, slot: number): void {
  state.runtime?.forget('piece', (state.bay.slots[slot] as Piece).uid);
  state.bay.slots[slot] = undefined;
}

/** Puts a new piece in a slot, with the cooldown, variables and grants of the one that stood there. */
function replacePiece(
  state: RunState,
  slot: number,
  weapon: WeaponDefinition,
  tier: number,
): Piece {
  const { uid, charge, inertTicks } = state.bay.slots[slot] as Piece;
  const piece = state.bay.put(slot, weapon, tier, charge);
  piece.inertTicks = inertTicks;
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

/** Moves a piece to an empty slot, merges it with its equal, or swaps it with any other. */
export function movePiece(state: RunState, from: number, to: number): void {
  const { slots } = state.bay;
  const [moved, there] = [slots[from] as Piece, state.bay.covering(to)];
  if (there && canMerge(moved, there)) {
    removePiece(state, from);
    return mergeInto(state, slots.indexOf(there), false);
  }
  slots[from] = slots[to];
  slots[to] = moved;
  settle(state, []);
  state.emit?.({ type: 'moved', piece: moved.uid });
}
