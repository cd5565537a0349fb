import { beginBattle } from '../battle/encounter.ts';
import { breakThrough, canBreakThrough } from '../hero/breakthrough.ts';
import type { ActionRules } from '../saga/actions.ts';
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

function placeAt(state: SagaState, to: string): Place | undefined {
  const { content, region } = state;
  if (to === 'town' || (to === 'tower' && featuresOf(state).tower)) return { at: to };
  const area = content.areas.find(to);
  const found = area ?? content.dungeons.find(to);
  if (!found || found.level > region.lastLevel) return undefined;
  return area ? { at: 'area', id: to } : { at: 'dungeon', id: to, room: 0 };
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
    candidates: ({ regionsReached }) => [
      { to: 'town' },
      { to: 'tower' },
      ...regionsReached.flatMap(({ areas, dungeons }) =>
        [...areas, ...dungeons].map(({ id }) => ({ to: id })),
      ),
    ],
    plan(state, { to }) {
      const place = placeAt(state, to);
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
