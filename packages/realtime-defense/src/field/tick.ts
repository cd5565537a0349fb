import { cap } from '@game/kernel/engine';
import type { Armed } from '../bay/bay.ts';
import { loadoutAt } from '../bay/live-loadout.ts';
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
function fire(state: RunState, { piece, loadout, lane }: Armed): void {
  const firings = firingsIn(piece.charge);
  piece.charge -= firings;
  state.waveStats.firings = cap(state.waveStats.firings + firings);
  state.emitCombat?.({ type: 'fired', piece: piece.uid, lane });
  for (let firing = 0; firing < firings; firing++) {
    const room = loadout.weapon.builds
      ? build(state, loadout, lane)
      : launch(state.field, loadout, lane, 0);
    if (!room) return;
  }
}

function arm(state: RunState): Armed[] {
  const { bay } = state;
  const armed: Armed[] = [];
  bay.slots.forEach((piece, slot) => {
    if (!piece || !bay.isCell(slot) || piece.weapon.cooldown === 0) return;
    const loadout = loadoutAt(state, slot);
    const step = 1 / (loadout.cooldown * TICKS_PER_SECOND);
    armed.push({ piece, loadout, lane: Math.floor(slot / bay.width), step });
  });
  return armed;
}

function fireBay(state: RunState): void {
  const { jammed } = state.field;
  const armed = (state.bay.armed ??= arm(state));
  for (let index = 0; index < armed.length; index++) {
    const each = armed[index] as Armed;
    if ((jammed[each.lane] as number) > 0) continue;
    if (isReady((each.piece.charge += each.step))) fire(state, each);
  }
  for (let lane = 0; lane < jammed.length; lane++)
    if ((jammed[lane] as number) > 0) (jammed[lane] as number)--;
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
