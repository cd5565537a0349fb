import { toTicks } from '../content/fields.ts';
import { burn } from '../field/enemies.ts';
import { startsOnField } from '../field/spawning.ts';
import { addTimed } from '../field/timed.ts';
import { withdrawOffers } from './offers.ts';
import { payForEmptyChest } from './shop.ts';
import type { VersionedRules } from './state.ts';
import { fitHp } from './stats.ts';

/** Today's rules, where they differ from those in `earlier-rules.ts`. */
export const CURRENT_RULES: VersionedRules = {
  version: 2,
  addTimed,
  burn,
  startsOnField,
  fitHp,
  withdrawOffers,
  payForEmptyChest,
  maxLevel: ({ maxLevel }) => maxLevel,
  overtimeTicks: ({ overtime }) => toTicks(overtime),
  levelsAtOnce: Infinity,
  mostSummoned: 1000,
  mostScanned: 100_000,
  mostCritHooks: 1000,
  largestBench: 24,
};
