import { TICKS_PER_SECOND } from '../content/terms.ts';
import { TRIGGERS } from '../effects/triggers.ts';
import { heal } from '../run/player.ts';
import type { RunState } from '../run/state.ts';
import { endTick } from '../run/upkeep.ts';
import { moveBolts, moveDrops, moveEnemies, touchLine } from './enemies.ts';
import { fireBay } from './firing.ts';
import { moveShots } from './shots.ts';
import { spawnDue } from './spawning.ts';
import { runStructures } from './structures.ts';

const PULSE_TICKS = 5 * TICKS_PER_SECOND;

/** One sixtieth of a second. Only a runtime, a hook, an ability, a listener or overlapping timed effects make it allocate. */
export function tick(state: RunState): void {
  const { field } = state;
  state.resetBudgets();
  if (state.tick >= state.nextSpawn) spawnDue(state);
  state.tick++;
  moveEnemies(state);
  field.grid.rebuild();
  fireBay(state);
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
