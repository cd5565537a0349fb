import { field, sizeField as size, wholeField as whole, type OutputOf } from '@game/kernel/engine';
import { TOP_TIER } from './terms.ts';

const { doc, list, orElse } = field;
const byTier = list(field.number({ min: 0 }), { min: TOP_TIER, max: TOP_TIER });

export type Rules = OutputOf<typeof rules>;

export const rules = field.object({
  maxHp: whole(100, 1),
  healBetweenWaves: doc(size(40), 'The percent of maximum HP restored after each wave.'),
  columns: doc(whole(3, 1, 12), 'How many columns the bay starts with.'),
  columnPrices: doc(
    orElse(list(field.int({ min: 0 }), { max: 12 }), [45, 110, 220]),
    'One for each further column that can be bought.',
  ),
  bench: whole(5, 0, 24),
  tierDamage: doc(
    orElse(byTier, [1, 2.1, 4.4, 9.2]),
    "What each tier multiplies a piece's base damage by.",
  ),
  tierPlacement: doc(
    orElse(byTier, [1, 1.7, 2.7, 4]),
    "What each tier multiplies a piece's auras and synergies by.",
  ),
  offers: doc(whole(5, 1, 12), 'How many offers the shop shows.'),
  pricePerWave: doc(
    size(6),
    'The percent of its base price that everything rises by in each wave.',
  ),
  sellPercent: size(50),
  levelXp: doc(whole(10, 1), 'XP for the first level.'),
  levelXpGrowth: doc(whole(6), 'How much more each later one takes.'),
  maxLevel: doc(whole(100, 1, 10_000), 'XP gained at this level is lost.'),
  overtime: doc(
    whole(300, 0, 3600),
    'The seconds for which a boss can outlive its wave. Then the run is lost.',
  ),
  endlessGrowth: doc(
    size(20),
    'The percent by which enemy HP compounds in each endless wave. Their damage rises by the same percent, without compounding.',
  ),
});
