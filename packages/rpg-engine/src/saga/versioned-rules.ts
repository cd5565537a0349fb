import { isStaleHook } from '../battle/health.ts';
import { isStalemate, MOST_HELPERS } from '../battle/limits.ts';
import { affordableMove } from '../battle/moves.ts';
import { fitToLimits, potionWaits, surplusGear } from '../hero/capacity.ts';
import { afterGearChange } from '../hero/stats.ts';
import { tidyStory } from '../narrator/outside.ts';
import { baselineOf, progressOf } from '../world/goals.ts';
import type { VersionedRules } from './state.ts';

export const CURRENT_RULES: VersionedRules = {
  version: 3,
  tuning: {},
  mostHelpers: MOST_HELPERS,
  countsGifts: true,
  notesCappedExp: true,
  timesGroupsApart: true,
  affordableMove,
  isStaleHook,
  isStalemate,
  potionWaits,
  surplusGear,
  fitToLimits,
  afterGearChange,
  tidyStory,
  baselineOf,
  progressOf,
};
