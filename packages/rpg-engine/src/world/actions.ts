import { beginBattle } from '../battle/encounter.ts';
import type { Region } from '../content/world-layout.ts';
import { breakThrough, canBreakThrough } from '../hero/breakthrough.ts';
import type { ActionOfType, ActionRules } from '../saga/actions.ts';
import type { Place } from '../saga/progress.ts';
import type { SagaState } from '../saga/state.ts';
import { arrive, explore, lairIsOpen } from './places.ts';
import { endSitting } from './sitting.ts';
import { passTime } from './sky.ts';
import { featuresOf } from '../content/features.ts';

/** What `travel` calls a place. */
export function addressOf(place: Place): string {
  return 'id' in place ? place.id : place.at;
}

interface Destinations {
  /** By what `travel` calls them. */
  readonly places: ReadonlyMap<string, Place>;
  readonly actions: readonly ActionOfType<'travel'>[];
}

/** By realm. */
const knownDestinations = new WeakMap<Region, Destinations>();

function destinationsOf(state: SagaState): Destinations {
  const known = knownDestinations.get(state.region);
  if (known) return known;
  const places = new Map<string, Place>([['town', { at: 'town' }]]);
  if (featuresOf(state).tower) places.set('tower', { at: 'tower' });
  for (const { areas, dungeons } of state.regionsReached) {
    for (const { id } of areas) places.set(id, { at: 'area', id });
    for (const { id } of dungeons)
      if (!places.has(id)) places.set(id, { at: 'dungeon', id, room: 0 });
  }
  const actions = [...places.keys()].map((to) => Object.freeze({ type: 'travel' as const, to }));
  knownDestinations.set(state.region, { places, actions });
  return { places, actions };
}

export const worldRules: ActionRules<
  'explore' | 'challenge' | 'travel' | 'breakThrough' | 'dropBounty' | 'endSitting'
> = {
  explore: {
    plan: (state) => (state.progress.place.at === 'town' ? 'notNow' : () => explore(state)),
  },
  challenge: {
    plan(state) {
      const { place } = state.progress;
      const area = place.at === 'area' ? state.content.areas.get(place.id) : undefined;
      const enemy = area?.lair;
      if (!enemy || !lairIsOpen(state, area)) return 'notNow';
      return () => {
        passTime(state);
        beginBattle(state, 'lair', [{ enemy, level: enemy.level }]);
      };
    },
  },
  travel: {
    candidates: (state) => destinationsOf(state).actions,
    plan(state, { to }) {
      const place = destinationsOf(state).places.get(to);
      if (!place) return 'outOfReach';
      return to === addressOf(state.progress.place) ? 'notNow' : () => arrive(state, place);
    },
  },
  breakThrough: {
    plan: (state) => (canBreakThrough(state) ? () => breakThrough(state) : 'notReady'),
  },
  dropBounty: {
    plan: ({ progress }) =>
      progress.bounty ? () => void (progress.bounty = undefined) : 'notOwned',
  },
  endSitting: { plan: (state) => () => endSitting(state) },
};
