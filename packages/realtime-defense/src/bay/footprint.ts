// Which cells a piece fills and reaches, wherever it stands and however it is turned.
import { memo, weakMemo } from '@game/kernel/engine';
import type { WeaponDefinition } from '../content/definitions.ts';
import { AREAS, type Area } from '../content/terms.ts';

export interface Step {
  readonly down: number;
  readonly right: number;
}

type Shaped = Pick<WeaponDefinition, 'shape' | 'holds'>;

/** Cells are numbered as a bay's slots are. */
export interface Footprint {
  /** The cell that it stands at and fires from. */
  readonly slot: number;
  readonly row: number;
  readonly turn: number;
  readonly cells: readonly number[];
  /** In the order of `AREAS`, the cells in each, other than its own. */
  readonly areas: readonly (readonly number[])[];
  /** By cell, the `AREA_BITS` of the areas that it lies in. */
  readonly reach: Uint8Array;
}

export const AREA_BITS = Object.fromEntries(
  AREAS.map((area, index) => [area, 1 << index]),
) as Readonly<Record<Area, number>>;

const PLAIN: Shaped = { shape: undefined, holds: [] };
const [ONE_WAY, FOUR_WAYS] = [[0], [0, 1, 2, 3]];

/** Whether a cell so many rows down and columns right lies in an area. A cell is never in its own. */
export function inArea(area: Area, down: number, right: number): boolean {
  switch (area) {
    case 'adjacent':
      return Math.abs(down) + Math.abs(right) === 1;
    case 'diagonal':
      return Math.abs(down) === 1 && Math.abs(right) === 1;
    case 'row':
      return down === 0 && right !== 0;
    case 'column':
      return right === 0 && down !== 0;
    case 'left':
      return down === 0 && right === -1;
    case 'right':
      return down === 0 && right === 1;
    case 'contents':
      return false;
  }
}

/** The quarter turns that a weapon can have. */
export function turnsOf({ shape, holds }: Shaped): readonly number[] {
  return shape || holds.length > 0 ? FOUR_WAYS : ONE_WAY;
}

function turned(steps: readonly Step[], turn: number): readonly Step[] {
  if (turn === 0) return steps;
  return turned(
    steps.map(({ down, right }) => ({ down: right, right: 0 - down })),
    turn - 1,
  );
}

/** The cells that a weapon fills and holds, after so many quarter turns clockwise about its first. */
export function stepsOf(
  { shape = [], holds }: Shaped,
  turn = 0,
): { readonly fills: readonly Step[]; readonly holds: readonly Step[] } {
  return { fills: [{ down: 0, right: 0 }, ...turned(shape, turn)], holds: turned(holds, turn) };
}

/** The `AREA_BITS` of those areas of one piece in which any cell of another lies. */
export function areasWith({ reach }: Footprint, { cells }: Footprint): number {
  let bits = 0;
  for (let index = 0; index < cells.length; index++)
    bits |= reach[cells[index] as number] as number;
  return bits;
}

/** The footprints in a bay of one size. Each is worked out once. */
export class Footprints {
  /** The open cells, in reading order. */
  readonly cells: readonly number[];
  private readonly plain: (Footprint | null)[] = [];
  private readonly shaped = weakMemo((_weapon: Shaped): (Footprint | null)[] => []);

  constructor(
    private readonly rows: number,
    readonly columns: number,
    private readonly width: number,
  ) {
    const all = Array.from({ length: rows * width }, (_, cell) => cell);
    this.cells = all.filter((cell) => cell % width < columns);
  }

  /** Nothing if it would stick out of the bay. */
  at(weapon: Shaped, slot: number, turn = 0): Footprint | undefined {
    if (turnsOf(weapon) === ONE_WAY)
      return (this.plain[slot] ??= this.make(PLAIN, slot, 0)) ?? undefined;
    return (this.shaped(weapon)[slot * 4 + turn] ??= this.make(weapon, slot, turn)) ?? undefined;
  }

  /** Every way to put a weapon in the bay. Of those that fill, hold and fire alike, it has one. */
  readonly all = weakMemo((weapon: WeaponDefinition): readonly Footprint[] => {
    const ways = new Map<string, Footprint>();
    for (const turn of turnsOf(weapon)) {
      for (const cell of this.cells) {
        const way = this.at(weapon, cell, turn);
        const key = way && `${weapon.trajectory && way.row} ${way.reach.join()}`;
        if (key && !ways.has(key)) ways.set(key, way);
      }
    }
    return [...ways.values()];
  });

  private make(weapon: Shaped, slot: number, turn: number): Footprint | null {
    const { rows, columns, width } = this;
    const [row, col] = [Math.floor(slot / width), slot % width];
    const inside = (steps: readonly Step[]): number[] =>
      steps.flatMap(({ down, right }) => {
        const [r, c] = [row + down, col + right];
        return r >= 0 && r < rows && c >= 0 && c < columns ? r * width + c : [];
      });
    const { fills, holds } = stepsOf(weapon, turn);
    const cells = inside(fills);
    if (cells.length < fills.length) return null;
    const isIn = (area: Area, cell: number): boolean =>
      !cells.includes(cell) &&
      fills.some(({ down, right }) =>
        inArea(area, Math.floor(cell / width) - row - down, (cell % width) - col - right),
      );
    const areas = AREAS.map((area) =>
      area === 'contents' ? inside(holds) : this.cells.filter((cell) => isIn(area, cell)),
    );
    const reach = new Uint8Array(rows * width);
    areas.forEach((area, index) => area.forEach((cell) => ((reach[cell] as number) |= 1 << index)));
    return { slot, row, turn, cells, areas, reach };
  }
}

const bySize = memo((size: string) => {
  const [rows, columns, width] = size.split(' ').map(Number) as [number, number, number];
  return new Footprints(rows, columns, width);
});

export function footprintsIn(rows: number, columns: number, width: number): Footprints {
  return bySize(`${rows} ${columns} ${width}`);
}
