// The pieces' numbers, kept from tick to tick for as long as all that they rest on stays the same.
import { varyingReads } from '@game/kernel/engine';
import { TICKS_PER_SECOND } from '../content/terms.ts';
import type { RunState } from '../run/state.ts';
import type { Armament, Armed, Loadout } from './bay.ts';
import { cooldownAt } from './live-cooldown.ts';
import { loadoutAt } from './live-loadout.ts';

function arm({ bay, stats, traits, runtime }: RunState): Armament {
  const pieces: Armed[] = [];
  bay.slots.forEach((piece, slot) => {
    const fires = piece !== undefined && bay.isCell(slot) && piece.weapon.cooldown > 0;
    if (!piece || !(fires || piece.inertTicks > 0)) return;
    pieces.push({ piece, slot, lane: Math.floor(slot / bay.width), step: 0, loadout: undefined });
  });
  return { pieces, stats, traits, grants: runtime?.grants, areStatsFresh: false };
}

export function armamentOf(state: RunState): Armament {
  const kept = state.bay.armament;
  return kept !== undefined &&
    kept.stats === state.stats &&
    kept.traits === state.traits &&
    kept.grants === state.runtime?.grants
    ? kept
    : (state.bay.armament = arm(state));
}

/** What a tick adds to a piece's charge. */
export function stepOf(state: RunState, armed: Armed): number {
  const reads = varyingReads();
  const step = 1 / (cooldownAt(state, armed.slot) * TICKS_PER_SECOND);
  if (varyingReads() === reads) armed.step = step;
  return step;
}

export function loadoutFor(state: RunState, armed: Armed): Loadout {
  if (armed.loadout) return armed.loadout;
  const reads = varyingReads();
  const loadout = loadoutAt(state, armed.slot);
  if (varyingReads() === reads) armed.loadout = loadout;
  return loadout;
}
