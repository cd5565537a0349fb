import { refuse, type Random } from '@game/kernel';
import { weakMemo } from '@game/kernel/engine';
import type { ActDefinition, Content, RoomDefinition } from '../content/definitions.ts';

export interface MapNode {
  readonly room: RoomDefinition;
  /** The columns of the next row that it leads to, from the left. */
  readonly next: readonly number[];
}

/** By row from the start, then by column from the left. */
export type ActMap = readonly (readonly MapNode[])[];

const NARROWEST = 2;
const WIDEST = 4;

/** Walks both rows from left to right together, so no paths cross and no room is left out. */
function link(below: number, above: number, random: Random): number[][] {
  const next = Array.from({ length: below }, (): number[] => []);
  for (let from = 0, to = 0; ;) {
    next[from]?.push(to);
    if (from === below - 1 && to === above - 1) return next;
    // Positive while the upper row lags behind.
    const lag = (from + 1) / below - (to + 1) / above;
    const steps = [
      { from: 1, to: 0, weight: from < below - 1 ? (lag <= 0 ? 2 : 0.3) : 0 },
      { from: 0, to: 1, weight: to < above - 1 ? (lag >= 0 ? 2 : 0.3) : 0 },
      { from: 1, to: 1, weight: from < below - 1 && to < above - 1 ? 3 : 0 },
    ];
    const step = random.weighted(steps, ({ weight }) => weight);
    from += step.from;
    to += step.to;
  }
}

/** The kinds that fill a row outright; or else, those that may be picked for it. */
interface RowKinds {
  readonly fixed: boolean;
  readonly kinds: readonly RoomDefinition[];
}

function kindsAmong(rooms: readonly RoomDefinition[], height: number, row: number): RowKinds {
  // In a short act two claims can meet, and then the one counted from the top holds.
  const claiming = (place: number): RoomDefinition[] =>
    rooms.filter(({ rows }) => rows.includes(place));
  const fixed = [claiming(row - height), claiming(row + 1)].find((kinds) => kinds.length > 0);
  const kinds = fixed ?? rooms.filter(({ weight, fromRow }) => weight > 0 && fromRow <= row + 1);
  return { fixed: fixed !== undefined, kinds };
}

export function fillsRows(rooms: readonly RoomDefinition[], height: number): boolean {
  const rows = Array.from({ length: height }, (_, row) => kindsAmong(rooms, height, row));
  return rows.every(({ kinds }) => kinds.length > 0);
}

function findKinds({ rooms }: Content, act: ActDefinition, row: number): RowKinds {
  const found = kindsAmong(rooms.all, act.rows, row);
  if (found.kinds.length === 0)
    refuse(`No kind of room can stand in row ${row + 1} of ${act.id}.`, 'Add one.');
  return found;
}

const rowsOf = weakMemo((_act: ActDefinition): RowKinds[] => []);

function kindsFor(content: Content, act: ActDefinition, row: number): RowKinds {
  return (rowsOf(act)[row] ??= findKinds(content, act, row));
}

export function checkRooms(content: Content, act: ActDefinition): void {
  for (let row = 0; row < act.rows; row++) kindsFor(content, act, row);
}

/** One start, one room at the top, and two to four in each row between. */
export function makeMap(content: Content, act: ActDefinition, random: Random): ActMap {
  const widths = Array.from({ length: act.rows }, (_, row) =>
    row === 0 || row === act.rows - 1
      ? 1
      : random.weighted([NARROWEST, 3, WIDEST], (width) => (width === NARROWEST ? 1 : 2)),
  );
  const map: MapNode[][] = [];
  for (const [row, width] of widths.entries()) {
    const above = widths[row + 1];
    const paths = above === undefined ? [[]] : link(width, above, random);
    const { fixed, kinds } = kindsFor(content, act, row);
    const coming = above === undefined ? undefined : kindsFor(content, act, row + 1);
    const nodes: MapNode[] = [];
    for (const [column, next] of paths.entries()) {
      const parents = (map[row - 1] ?? []).filter((node) => node.next.includes(column));
      const neighbours = [
        ...parents.map(({ room }) => room),
        ...(coming?.fixed ? coming.kinds : []),
      ];
      const allowed = kinds.filter((room) => room.repeats || !neighbours.includes(room));
      // A fork is only a decision if its branches differ.
      const rival = parents.some((node) => node.next.includes(column - 1))
        ? nodes[column - 1]?.room
        : undefined;
      const pool =
        [allowed.filter((room) => room !== rival), allowed].find((rooms) => rooms.length > 0) ??
        kinds;
      nodes.push({
        room: fixed ? random.pick(kinds) : random.weighted(pool, ({ weight }) => weight),
        next,
      });
    }
    map.push(nodes);
  }
  return map;
}
