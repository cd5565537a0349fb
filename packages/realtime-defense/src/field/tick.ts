import { cap } from '@game/kernel/engine';
import type { Piece, Loadout } from '../bay/bay.ts';
import { TICKS_PER_SECOND } from '../content/terms.ts';
import { TRIGGERS } from '../effects/triggers.ts';
import { heal } from '../run/player.ts';
import type { RunState } from '../run/state.ts';
import { endTick } from '../run/upkeep.ts';
import { moveBolts, moveDrops, moveEnemies, touchLine } from './enemies.ts';
import { fireBayLive } from './live-firing.ts';
import { launch, moveShots } from './shots.ts';
import { spawnDue } from './spawning.ts';
import { build, firingsIn, isReady, runStructures } from './structures.ts';

const PULSE_TICKS = 5 * TICKS_PER_SECOND;

/** What is left of a charge carries over, so the rate is exact however fast the piece is. */
function fire(state: RunState, piece: Piece, loadout: Loadout, lane: number): void {
  const firings = firingsIn(piece.charge);
  piece.charge -= firings;
  state.waveStats.firings = cap(state.waveStats.firings + firings);
  state.emit?.({ type: 'fired', piece: piece.uid, lane });
  for (let firing = 0; firing < firings; firing++) {
    const room = loadout.weapon.builds
      ? build(state, loadout, lane)
      : launch(state.field, loadout, lane, 0);
    if (!room) return;
  }
}

function fireBay(state: RunState): void {
  const { bay, field } = state;
  for (let row = 0; row < bay.rows; row++) {
    const jammed = field.jammed[row] as number;
    if (jammed > 0) {
      field.jammed[row] = jammed - 1;
      continue;
    }
    for (let col = 0; col < bay.columns; col++) {
      const piece = bay.cell(row, col);
      if (piece === undefined) continue;
      const { loadout } = piece;
      if (loadout === undefined || loadout.cooldown === 0) continue;
      piece.charge += 1 / (loadout.cooldown * TICKS_PER_SECOND);
      if (isReady(piece.charge)) fire(state, piece, loadout, row);
    }
  }
}

/** One sixtieth of a second. Only a runtime, a hook, an ability, a listener or overlapping timed effects make it allocate. */
export function tick(state: RunState): void {
  const { field } = state;
  state.resetBudgets();
  if (state.tick >= state.nextSpawn) spawnDue(state);
  state.tick++;
  moveEnemies(state);
  field.grid.rebuild();
  if (state.runtime) fireBayLive(state);
  else fireBay(state);
  runStructures(state);
  moveShots(state);
  touchLine(state);
  moveBolts(state);
  moveDrops(state);
  if (state.tick % PULSE_TICKS === 0) {
    heal(state, state.stats.hpRegen);
    state.fire(TRIGGERS.pulse);
  }
  if (state.runtime) endTick(state);
  field.sweep();
}
