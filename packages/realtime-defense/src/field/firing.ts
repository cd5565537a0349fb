// How pieces recharge and fire.
import { cap, payCosts, unpaidCost } from '@game/kernel/engine';
import { armamentOf, loadoutFor, stepOf } from '../bay/armament.ts';
import type { Armed, Piece } from '../bay/bay.ts';
import { detailsOf } from '../bay/live-loadout.ts';
import { PLAYER } from '../content/terms.ts';
import { EVENTS } from '../effects/triggers.ts';
import type { RunState } from '../run/state.ts';
import { launch } from './shots.ts';
import { build, firingsIn, isReady } from './structures.ts';

/** Of one piece in one tick. Each may run hooks, so what is beyond this is lost. */
const MOST_FIRINGS = 100;

/** Fires the piece in a cell once, whatever its charge, unless a hook cancels that. */
export function firePiece(state: RunState, slot: number): void {
  const { uid, weapon } = state.bay.slots[slot] as Piece;
  const details = { piece: uid, weapon: weapon.id, source: PLAYER };
  if (state.happens(EVENTS.fired, PLAYER, undefined, 1, details) === 0) return;
  state.waveStats.firings = cap(state.waveStats.firings + 1);
  const armed = armamentOf(state).pieces.find((each) => each.slot === slot);
  if (armed && (weapon.builds ?? weapon.trajectory)) shoot(state, armed);
}

/** False if the field has no room for more. */
function shoot(state: RunState, armed: Armed): boolean {
  const loadout = loadoutFor(state, armed);
  return loadout.weapon.builds
    ? build(state, loadout, armed.lane)
    : launch(state.field, loadout, armed.lane, 0);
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

/** With a runtime, each firing is paid for and runs its hooks. */
function fireWithHooks(state: RunState, { piece, slot, lane }: Armed): void {
  for (let fired = 0; fired < MOST_FIRINGS && isReady(piece.charge); fired++) {
    // A hook may take the piece away, or make it inert.
    if (state.bay.slots[slot] !== piece || piece.inertTicks > 0 || !pays(state, piece)) break;
    piece.charge--;
    if (fired === 0) state.emitCombat?.({ type: 'fired', piece: piece.uid, lane });
    firePiece(state, slot);
    state.runHooks();
  }
  piece.charge = Math.min(1, piece.charge);
}

/** What is left of a charge carries over, so the rate is exact however fast the piece is. */
function fire(state: RunState, armed: Armed): void {
  const { piece, lane } = armed;
  const firings = firingsIn(piece.charge);
  piece.charge -= firings;
  state.waveStats.firings = cap(state.waveStats.firings + firings);
  state.emitCombat?.({ type: 'fired', piece: piece.uid, lane });
  for (let firing = 0; firing < firings; firing++) if (!shoot(state, armed)) return;
}

function firstAfter(pieces: readonly Armed[], slot: number): number {
  let index = 0;
  while (index < pieces.length && (pieces[index] as Armed).slot <= slot) index++;
  return index;
}

export function fireBay(state: RunState): void {
  const { jammed } = state.field;
  state.runHooks();
  let { pieces } = armamentOf(state);
  for (let index = 0; index < pieces.length;) {
    const armed = pieces[index++] as Armed;
    const { piece } = armed;
    if (piece.inertTicks > 0) {
      if (--piece.inertTicks > 0) continue;
      state.bay.armament = undefined;
    } else {
      if ((jammed[armed.lane] as number) > 0) continue;
      if (!isReady((piece.charge += armed.step > 0 ? armed.step : stepOf(state, armed)))) continue;
      if (state.runtime) fireWithHooks(state, armed);
      else fire(state, armed);
    }
    const now = armamentOf(state).pieces;
    if (now !== pieces) index = firstAfter((pieces = now), armed.slot);
  }
  for (let lane = 0; lane < jammed.length; lane++)
    if ((jammed[lane] as number) > 0) (jammed[lane] as number)--;
}
