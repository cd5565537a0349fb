// How pieces recharge and fire in a game with a runtime.
import { cap, payCosts, unpaidCost } from '@game/kernel/engine';
import type { Piece } from '../bay/bay.ts';
import { cooldownAt } from '../bay/live-cooldown.ts';
import { detailsOf, loadoutAt } from '../bay/live-loadout.ts';
import { PLAYER, TICKS_PER_SECOND } from '../content/terms.ts';
import { EVENTS } from '../effects/triggers.ts';
import type { RunState } from '../run/state.ts';
import { launch } from './shots.ts';
import { build, isReady } from './structures.ts';

/** Of one piece in one tick. Each may run hooks, so what is beyond this is lost. */
const MOST_FIRINGS = 100;

/** Fires the piece in a cell once, whatever its charge, unless a hook cancels that. */
export function firePiece(state: RunState, slot: number): void {
  const { uid, weapon } = state.bay.slots[slot] as Piece;
  const lane = Math.floor(slot / state.bay.width);
  const details = { piece: uid, weapon: weapon.id, source: PLAYER };
  if (state.happens(EVENTS.fired, PLAYER, undefined, 1, details) === 0) return;
  state.waveStats.firings = cap(state.waveStats.firings + 1);
  if (weapon.builds) build(state, loadoutAt(state, slot), lane);
  else if (weapon.trajectory) launch(state.field, loadoutAt(state, slot), lane, 0);
}

/** False, with nothing paid, if the piece must wait. */
function pays(state: RunState, { uid, weapon }: Piece): boolean {
  if (state.modified('canFire', 1, PLAYER, detailsOf(uid, weapon)) <= 0) return false;
  if (!weapon.costs) return true;
  const context = state.contextAt({ ...state.context.site, source: weapon, scope: { this: uid } });
  if (unpaidCost(weapon.costs, context)) return false;
  payCosts(weapon.costs, context);
  return true;
}

function recharge(state: RunState, piece: Piece, slot: number): void {
  piece.charge += 1 / (cooldownAt(state, slot) * TICKS_PER_SECOND);
  // A hook may take the piece away, or make it inert.
  const canGoOn = (): boolean => state.bay.slots[slot] === piece && piece.inertTicks === 0;
  for (let fired = 0; fired < MOST_FIRINGS && isReady(piece.charge) && canGoOn(); fired++) {
    if (!pays(state, piece)) break;
    piece.charge--;
    const lane = Math.floor(slot / state.bay.width);
    if (fired === 0) state.emitCombat?.({ type: 'fired', piece: piece.uid, lane });
    firePiece(state, slot);
    state.runHooks();
  }
  piece.charge = Math.min(1, piece.charge);
}

export function fireBayLive(state: RunState): void {
  const { bay, field } = state;
  state.runHooks();
  bay.slots.forEach((piece, slot) => {
    if (!piece) return;
    const isOpen = bay.isCell(slot) && field.jammed[Math.floor(slot / bay.width)] === 0;
    if (piece.inertTicks > 0) piece.inertTicks--;
    else if (isOpen && piece.weapon.cooldown > 0) recharge(state, piece, slot);
  });
  field.jammed.forEach((ticks, lane) => (field.jammed[lane] = Math.max(0, ticks - 1)));
}
