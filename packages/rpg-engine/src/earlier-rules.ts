// What released rules versions did otherwise, kept so that their replays play as recorded.
import { gearPrice } from './hero/bag.ts';
import { refreshHero } from './hero/stats.ts';
import { withoutMarkup } from './narrator/outside.ts';
import { RELEASED_TUNING } from './released-tuning.ts';
import type { VersionedRules } from './saga/state.ts';
import { CURRENT_RULES } from './saga/versioned-rules.ts';
import { countOf, isDoneOnce } from './world/goals.ts';

const RULES_2: VersionedRules = { ...CURRENT_RULES, version: 2, tuning: RELEASED_TUNING };

const RULES_1: VersionedRules = {
  version: 1,
  tuning: RULES_2.tuning,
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

export const EARLIER_RULES: readonly VersionedRules[] = [RULES_1, RULES_2];
