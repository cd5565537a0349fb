// The parts of a position that a scenario can expect, beyond its usual result.
import { bareName, type Badge } from '@game/kernel';
import { PLAYER } from '../content/terms.ts';
import type { RunState } from '../run/state.ts';
import { stacksOf } from '../run/statuses.ts';
import { viewOf } from '../run/view.ts';

type Numbers = Readonly<Record<string, number>>;

function statusesOf(state: RunState, who: number): Numbers {
  return Object.fromEntries(
    state.content.statuses.all.map(({ id }) => [bareName(id), stacksOf(state, who, id)]),
  );
}

function variablesOf({ runtime }: RunState, kind: string, key: number): Numbers {
  const all: readonly Badge[] =
    runtime?.badges(kind, key, true).filter(({ grant }) => !grant) ?? [];
  return Object.fromEntries(all.map(({ id, value = 0 }) => [bareName(id), value]));
}

/** Each is worked out only for a scenario that expects it. */
export const INSPECTIONS: Readonly<Record<string, (state: RunState) => unknown>> = {
  gold: ({ gold }) => gold,
  xp: ({ xp }) => xp,
  level: ({ level }) => level,
  chests: ({ chests }) => chests,
  items: ({ items }) => items.map(({ id }) => id),
  stats: ({ stats }) => stats,
  statuses: (state) => statusesOf(state, PLAYER),
  variables: (state) => variablesOf(state, 'fighter', PLAYER),
  structures: ({ field }) => field.structures.live().length,
  drops: ({ field }) => field.drops.live().length,
  enemies: (state) =>
    state.field.enemies
      .live()
      .sort((a, b) => a.id - b.id)
      .map(({ id, definition, hp, maxHp, lane, x, burn, burnTicks }) => ({
        id: definition.id,
        hp,
        maxHp,
        row: lane,
        x,
        burn: burnTicks > 0 ? burn : 0,
        statuses: statusesOf(state, id),
        variables: variablesOf(state, 'fighter', id),
      })),
  pieces: (state) =>
    viewOf(state)
      .build.pieces.toSorted((a, b) => a.uid - b.uid)
      .map(({ extras, spot, ...piece }) => ({
        ...piece,
        ...extras,
        ...spot,
        inert: piece.inert ?? false,
        variables: variablesOf(state, 'piece', piece.uid),
      })),
  prices: (state) => viewOf(state).shop?.offers.flatMap((offer) => offer?.price ?? []),
  rerollPrice: (state) => viewOf(state).shop?.rerollPrice,
};
