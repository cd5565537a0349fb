import type { BehaviourRule } from '../content/definitions.ts';
import type { Behaviour } from './contract.ts';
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
  fields: { weights, maxInARow: field.optional(field.int({ min: 1 })) },
  choose({ weights, maxInARow }, battle, random) {
    if (maxInARow === undefined) return random.weighted(weights, weightOf)[0];
    const fresh = weights.filter(
      ([move, weight]) => weight > 0 && battle.self.streakOf(move) < maxInARow,
    );
    return random.weighted(fresh.length > 0 ? fresh : weights, weightOf)[0];
  },
});

const cycle = behaviour({
  fields: { moves: field.list(field.move(), { min: 1 }) },
  choose: ({ moves }, _battle, _random, picks) => moves[picks % moves.length] as string,
});

/** The behaviour of an enemy that states none: its moves in turn, or idling if it has none. */
export function cycleThrough(moves: readonly string[]): BehaviourRule[] {
  return moves.length === 0 ? [] : [{ when: [], how: { kind: cycle, params: { moves } } }];
}

export const behaviours: Readonly<Record<string, Behaviour>> = { weighted, cycle };
