// What released rules versions did otherwise, kept so that their replays play as recorded.
import { tuned } from '@game/balance';
import { gearPrice } from './hero/bag.ts';
import { refreshHero } from './hero/stats.ts';
import { withoutMarkup } from './narrator/outside.ts';
import type { VersionedRules } from './saga/state.ts';
import { CURRENT_RULES } from './saga/versioned-rules.ts';
import { countOf, isDoneOnce } from './world/goals.ts';

const byRealm = (...factors: number[]): { byRealm: Record<string, number> } => ({
  byRealm: Object.fromEntries(
    Object.keys(tuned.realms).map((id, at) => [id, factors[at] as number]),
  ),
});

const RULES_2: VersionedRules = {
  ...CURRENT_RULES,
  version: 2,
  tuning: {
    campaign: { tower: { hp: 0.87 } },
    enemyTypes: {
      normal: { defense: 1 },
      elite: {
        hp: byRealm(1.663, 1.75, 1.97, 1.93, 1.82, 1.87, 1.53, 1.84, 2.23, 1.79),
        attack: byRealm(1.072, 1.302, 1.193, 1.021, 1.046, 1.393, 1.188, 1.618, 1.674, 1.808),
      },
      boss: {
        attack: byRealm(1.254, 1.205, 1.257, 1.364, 1.146, 1.505, 1.484, 1.727, 1.727, 2.07),
      },
    },
  },
};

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
