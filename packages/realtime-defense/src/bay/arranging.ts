import { TRIGGERS } from '../effects/triggers.ts';
import type { RunState } from '../run/state.ts';
import { settle } from '../run/stats.ts';
import { canMerge, type Piece } from './bay.ts';

/** Raises the piece in a slot by a tier. It is a new piece, with the cooldown of the one that stood there. */
export function mergeInto(state: RunState, slot: number, bought: boolean): void {
  const { weapon, tier, charge } = state.bay.slots[slot] as Piece;
  const { uid } = state.bay.put(slot, weapon, tier + 1, charge);
  settle(state);
  state.emit?.({ type: 'merged', piece: uid, weapon: weapon.id, tier: tier + 1, bought });
  state.fire(TRIGGERS.merged);
}

/** Moves a piece to an empty slot, merges it with its equal, or swaps it with any other. */
export function movePiece(state: RunState, from: number, to: number): void {
  const { slots } = state.bay;
  const [moved, there] = [slots[from] as Piece, slots[to]];
  if (there && canMerge(moved, there)) {
    slots[from] = undefined;
    return mergeInto(state, to, false);
  }
  slots[from] = there;
  slots[to] = moved;
  settle(state);
  state.emit?.({ type: 'moved', piece: moved.uid });
}
