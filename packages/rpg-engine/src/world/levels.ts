import type { SagaState } from '../saga/state.ts';

/** An area's rewards follow the hero for this many levels past its own. */
const AREA_SPAN = 3;

/** The level of what is met and won where the hero stands. */
export function placeLevel(state: SagaState, place = state.progress.place): number {
  const { content, progress, layout } = state;
  if (place.at === 'tower') return Math.min(progress.floor + 1, state.balance.maxLevel);
  if (!('id' in place)) return progress.level;
  const { level } =
    place.at === 'area' ? content.areas.get(place.id) : content.dungeons.get(place.id);
  const highest = Math.min(
    layout.regionOf(level).lastLevel,
    place.at === 'area' ? level + AREA_SPAN : Infinity,
  );
  return Math.min(highest, Math.max(level, progress.level));
}
