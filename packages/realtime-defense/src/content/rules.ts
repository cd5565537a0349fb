import { field, type Field } from '@game/kernel/engine';
import type { Rules } from './definitions.ts';
import { TOP_TIER } from './terms.ts';

const whole = (otherwise: number, min = 0, max?: number): Field<number> =>
  field.orElse(field.int({ min, max }), otherwise);
const size = (otherwise: number): Field<number> =>
  field.orElse(field.number({ min: 0 }), otherwise);
const byTier = (otherwise: number[]): Field<readonly number[]> =>
  field.orElse(field.list(field.number({ min: 0 }), { min: TOP_TIER, max: TOP_TIER }), otherwise);

export const rulesField: Field<Rules> = field.object({
  maxHp: whole(100, 1),
  healBetweenWaves: size(40),
  columns: whole(3, 1, 12),
  columnPrices: field.orElse(field.list(field.int({ min: 0 }), { max: 12 }), [45, 110, 220]),
  bench: whole(5, 0, 24),
  tierDamage: byTier([1, 2.1, 4.4, 9.2]),
  tierPlacement: byTier([1, 1.7, 2.7, 4]),
  offers: whole(5, 1, 12),
  pricePerWave: size(6),
  sellPercent: size(50),
  levelXp: whole(10, 1),
  levelXpGrowth: whole(6),
  maxLevel: whole(100, 1, 10_000),
  overtime: whole(300, 0, 3600),
  endlessGrowth: size(20),
});
