// What a game with a runtime does as a tick, an action or a wave ends.
import { PLAYER } from '../content/terms.ts';
import type { Enemy } from '../field/entities.ts';
import type { RunState } from './state.ts';
import { refreshStats, settle } from './stats.ts';
import { expireStatuses, setStatuses } from './statuses.ts';

/** Hooks can read an enemy that is gone until this. It comes before any sweep, which reuses the object. */
function releaseGone({ roster, runtime, field: { enemies } }: RunState): void {
  for (let index = 0; enemies.hasGone && index < enemies.count; index++) {
    const { gone, id } = enemies.items[index] as Enemy;
    if (gone && roster.delete(id)) runtime?.forget('fighter', id);
  }
}

/** Stats are settled last, so that they follow from what a save holds. */
export function endTick(state: RunState): void {
  state.runHooks();
  state.runtime?.tick();
  state.runHooks();
  expireStatuses(state);
  state.runHooks();
  releaseGone(state);
  refreshStats(state);
}

/** A hook outside a tick may have killed something. */
export function endAction(state: RunState): void {
  if (state.runtime) {
    state.runHooks();
    releaseGone(state);
    state.versioned.withdrawOffers(state);
    settle(state);
  }
  state.field.enemies.sweep();
}

export function clearField(state: RunState): void {
  if (state.runtime) {
    for (const id of state.roster.keys()) state.runtime.forget('fighter', id);
    state.roster.clear();
  }
  state.field.clear();
}

/** Drops all that lasts for a wave. */
export function endBattle(state: RunState): void {
  if (!state.runtime) return;
  state.runHooks();
  clearField(state);
  state.runtime.end('battle');
  state.spawnCounts = undefined;
  for (const piece of state.bay.slots) if (piece) piece.inertTicks = 0;
  const kept = state.statuses.filter(({ status, endsAt }) => status.lasts === 'run' && !endsAt);
  setStatuses(state, PLAYER, kept);
}
