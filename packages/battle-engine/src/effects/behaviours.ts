import { cycle } from '../content/enemy-sections.ts';
import { packApi } from './pack-api.ts';

const { field, behaviour } = packApi;

const weights = field.map(field.entries(field.move(), field.number({ min: 0 })), (read, place) =>
  read.some(([, weight]) => weight > 0)
    ? read
    : place.refuse('No move can be picked.', 'Give one a weight above 0.'),
);

function weightOf(entry: readonly [string, number]): number {
  return entry[1];
}

const weighted = behaviour({
  doc: 'Picks a move at random, by weight.',
  fields: {
    weights: field.doc(weights, 'By move.'),
    maxInARow: field.optional(field.int({ min: 1 })),
  },
  choose({ weights, maxInARow }, battle, random) {
    if (maxInARow === undefined) return random.weighted(weights, weightOf)[0];
    const fresh = weights.filter(
      ([move, weight]) => weight > 0 && battle.self.streakOf(move) < maxInARow,
    );
    return random.weighted(fresh.length > 0 ? fresh : weights, weightOf)[0];
  },
});

export const behaviours = { weighted, cycle };
