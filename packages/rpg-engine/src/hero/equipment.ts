// Putting equipment on and taking it off.
import { NONE, type Scope } from '@game/kernel/engine';
import { modified, NO_CONTEXT } from '../battle/stats.ts';
import { MOST_IN_A_SLOT, placesIn, STATS, type GearPlace } from '../content/fields.ts';
import { TRIGGERS } from '../effects/triggers.ts';
import type { Gear } from '../saga/progress.ts';
import type { SagaState } from '../saga/state.ts';
import { placedGear } from './stats.ts';

function read(state: SagaState, stat: 'slots' | 'wearable' | 'removable', details: Scope): number {
  return state.usage.has(STATS[stat])
    ? modified(state, state.hero, STATS[stat], 1, { ...NO_CONTEXT, details })
    : 1;
}

/** None, for a piece that cannot be worn. */
function placesFor(state: SagaState, { equipment }: Gear): GearPlace[] {
  const { slot } = state.content.equipment.get(equipment);
  if (read(state, 'wearable', { equipment }) < 1) return [];
  const count = Math.min(MOST_IN_A_SLOT, read(state, 'slots', { slot }));
  return count === 1 ? [slot] : placesIn(slot, count);
}

export function isRemovable(state: SagaState, { equipment }: Gear): boolean {
  return read(state, 'removable', { equipment }) >= 1;
}

/** A free place, or else that of the first piece that can come off. */
export function placeFor(state: SagaState, gear: Gear): GearPlace | undefined {
  const { worn } = state.progress;
  const places = placesFor(state, gear);
  return (
    places.find((place) => !worn[place]) ??
    places.find((place) => isRemovable(state, worn[place] as Gear))
  );
}

function tell(state: SagaState, event: 'equipped' | 'unequipped', { equipment }: Gear): void {
  state.fire(TRIGGERS[event], state.hero.slot, NONE, 0, { equipment });
}

/** Sets off no hooks. Returns the piece that it replaces. */
export function wear(state: SagaState, gear: Gear, place: GearPlace): Gear | undefined {
  const { progress } = state;
  const before = progress.worn[place];
  progress.bag = [
    ...progress.bag.filter(({ uid }) => uid !== gear.uid),
    ...(before ? [before] : []),
  ];
  progress.worn = { ...progress.worn, [place]: gear };
  state.versioned.afterGearChange(state);
  return before;
}

export function equip(state: SagaState, gear: Gear, place: GearPlace): void {
  const before = wear(state, gear, place);
  state.emit?.({ type: 'equipped', gear });
  if (before) tell(state, 'unequipped', before);
  tell(state, 'equipped', gear);
}

export function unequip(state: SagaState, place: GearPlace, gear: Gear): void {
  const { progress } = state;
  const { [place]: _taken, ...others } = progress.worn;
  progress.worn = others;
  progress.bag = [...progress.bag, gear];
  state.versioned.afterGearChange(state);
  tell(state, 'unequipped', gear);
}

/** Takes off one piece that may no longer be worn where it is, and tells whether there was one. */
export function shedGear(state: SagaState): boolean {
  if (!state.usage.has(STATS.slots) && !state.usage.has(STATS.wearable)) return false;
  const misfit = placedGear(state.progress.worn).find(
    ([place, gear]) => !placesFor(state, gear).includes(place),
  );
  if (misfit) unequip(state, ...misfit);
  return misfit !== undefined;
}
