// What released rules versions did otherwise, kept so that their replays play as recorded.
import { gearPrice } from './hero/bag.ts';
import { refreshHero } from './hero/stats.ts';
import { withoutMarkup } from './narrator/outside.ts';
import type { VersionedRules } from './saga/state.ts';
import { countOf, isDoneOnce } from './world/goals.ts';

const RULES_1: VersionedRules = {
  version: 1,
  mostHelpers: Infinity,
  countsGifts: false,
  notesCappedExp: false,
  timesGroupsApart: false,
  affordableMove: (_state, _fighter, move) => move,
  isStaleHook: () => false,
  isStalemate: () => false,
  potionWaits: () => false,
  surplusGear: (state) =>
    state.progress.bag.toSorted(
      (a, b) => a.plus - b.plus || gearPrice(state, a) - gearPrice(state, b),
    )[0],
  fitToLimits: () => undefined,
  afterGearChange: (state) => refreshHero(state),
  tidyStory: withoutMarkup,
  baselineOf: (state, goal) => (isDoneOnce(goal) ? 0 : countOf(state, goal)),
  progressOf: (state, goal, baseline = 0) => countOf(state, goal) - baseline,
};

export const EARLIER_RULES: readonly VersionedRules[] = [RULES_1];
