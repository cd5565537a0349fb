import type { WeaponDefinition } from '../content/definitions.ts';
import { TOP_TIER, type Area, type ShotStat } from '../content/terms.ts';

/** A piece's numbers at one moment. Its shots and structures keep the one that they were made with. */
export interface Loadout {
  readonly weapon: WeaponDefinition;
  readonly piece: number;
  readonly tier: number;
  readonly damage: number;
  /** In seconds; 0 for a support piece. */
  readonly cooldown: number;
  readonly critChance: number;
  readonly critDamage: number;
  readonly lifeSteal: number;
  readonly range: number;
  readonly pellets: number;
  readonly knockback: number;
  readonly splash: number;
  /** In a game with a runtime, these replace the weapon's own. */
  readonly extras?: Readonly<Record<ShotStat, number>>;
}

/** A cell of the bay, or a place on the bench. All count from 0. */
export type Spot = { readonly row: number; readonly col: number } | { readonly bench: number };

/** A class, so that every piece has one shape, in which `charge` changes without being boxed anew. */
export class Piece {
  /** The attack speed that its place gives it while no piece is inert. Worked out, not saved. */
  speedBonus: readonly number[] | undefined = undefined;
  /** For so many ticks it does not recharge, and its rules and auras do nothing. */
  inertTicks = 0;

  constructor(
    readonly uid: number,
    readonly weapon: WeaponDefinition,
    readonly tier: number,
    /** The share of its cooldown that has passed. It goes with the piece when that moves. */
    public charge: number,
  ) {}

  clone(): Piece {
    const copy = new Piece(this.uid, this.weapon, this.tier, this.charge);
    copy.inertTicks = this.inertTicks;
    return copy;
  }
}

export function canMerge(
  a: Pick<Piece, 'weapon' | 'tier'>,
  b: Pick<Piece, 'weapon' | 'tier'>,
): boolean {
  return a !== b && a.weapon === b.weapon && a.tier === b.tier && a.tier < TOP_TIER;
}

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
  }
}

/** A piece that fires or is inert, with those of its numbers that are known to stay the same. */
export interface Armed {
  readonly piece: Piece;
  readonly slot: number;
  readonly lane: number;
  /** What a tick adds to its charge, or 0. */
  step: number;
  loadout: Loadout | undefined;
}

/** It holds while the stats, the traits and the grants are these same objects. */
export interface Armament {
  readonly pieces: readonly Armed[];
  readonly stats: object;
  readonly traits: object;
  readonly grants: object | undefined;
  /** Whether the stats would come out the same again. */
  areStatsFresh: boolean;
}

/** The grid and the bench, as one list of slots: the cells row by row, at full width, and then the bench. */
export class Bay {
  readonly slots: (Piece | undefined)[];
  nextUid = 0;
  /** False only if no piece has several cells. Such a piece is in the slot of its first. */
  hasLarge = false;
  /** The first tick after a change works this out. It is neither copied nor saved. */
  armament: Armament | undefined = undefined;

  constructor(
    readonly rows: number,
    /** How many columns have been opened, of `width`. */
    public columns: number,
    readonly width: number,
    public benchSize: number,
  ) {
    this.slots = Array<Piece | undefined>(rows * width + benchSize).fill(undefined);
  }

  cell(row: number, col: number): Piece | undefined {
    return this.slots[row * this.width + col];
  }

  isCell(slot: number): boolean {
    return slot < this.rows * this.width;
  }

  /** Nothing for a spot that is not there. Spots also come from files, so this trusts no type. */
  slotOf(spot: Spot | undefined): number | undefined {
    const { row, col, bench } = (spot ?? {}) as { row?: number; col?: number; bench?: number };
    const within = (index: number | undefined, size: number): index is number =>
      Number.isInteger(index) && (index as number) >= 0 && (index as number) < size;
    if (within(bench, this.benchSize)) return this.rows * this.width + bench;
    return within(row, this.rows) && within(col, this.columns) ? row * this.width + col : undefined;
  }

  spotOf(slot: number): Spot {
    return this.isCell(slot)
      ? { row: Math.floor(slot / this.width), col: slot % this.width }
      : { bench: slot - this.rows * this.width };
  }

  /** The slots that can hold a piece: the open cells, and then the bench. */
  open(): number[] {
    const open: number[] = [];
    for (let slot = 0; slot < this.slots.length; slot++)
      if (!this.isCell(slot) || slot % this.width < this.columns) open.push(slot);
    return open;
  }

  find(uid: number): number {
    return this.slots.findIndex((piece) => piece !== undefined && piece.uid === uid);
  }

  /** The pieces in the grid. */
  placed(): Piece[] {
    return this.slots.filter(
      (piece, slot): piece is Piece => piece !== undefined && this.isCell(slot),
    );
  }

  /** The slots that a weapon fills from one, or nothing if it would stick out of the bay. */
  cellsOf({ shape }: WeaponDefinition, slot: number): number[] | undefined {
    if (!shape || !this.isCell(slot)) return [slot];
    const [row, col] = [Math.floor(slot / this.width), slot % this.width];
    const others = shape.map(({ down, right }) =>
      this.slotOf({ row: row + down, col: col + right }),
    );
    return others.includes(undefined) ? undefined : [slot, ...(others as number[])];
  }

  /** The piece that fills a slot, from there or from another. */
  covering(slot: number): Piece | undefined {
    if (this.slots[slot] || !this.hasLarge) return this.slots[slot];
    return this.slots.find(
      (piece, from) => piece?.weapon.shape && this.cellsOf(piece.weapon, from)?.includes(slot),
    );
  }

  /** Whether all that a weapon would fill is empty, or holds only the piece that is `leaving`. */
  fits(weapon: WeaponDefinition, slot: number, leaving?: Piece): boolean {
    if (!this.hasLarge && !weapon.shape) return (this.slots[slot] ?? leaving) === leaving;
    const isFree = (cell: number): boolean => (this.covering(cell) ?? leaving) === leaving;
    return this.cellsOf(weapon, slot)?.every(isFree) ?? false;
  }

  /** A piece of several cells never swaps. */
  canMove(from: number, to: number): boolean {
    if (!this.hasLarge || from === to) return from !== to;
    const [moved, there] = [this.slots[from] as Piece, this.covering(to)];
    if (!there || there === moved) return this.fits(moved.weapon, to, moved);
    return canMerge(moved, there) || !(moved.weapon.shape ?? there.weapon.shape);
  }

  /** The slots in an area around any cell of the piece in a slot, other than its own. */
  around(slot: number, area: Area): number[] {
    const { width } = this;
    const piece = this.isCell(slot) ? this.slots[slot] : undefined;
    const own = (piece && this.cellsOf(piece.weapon, slot)) ?? [];
    const isNear = (cell: number, from: number): boolean =>
      inArea(
        area,
        Math.floor(cell / width) - Math.floor(from / width),
        (cell % width) - (from % width),
      );
    return this.open().filter(
      (cell) => this.isCell(cell) && !own.includes(cell) && own.some((from) => isNear(cell, from)),
    );
  }

  /** The pieces in the cells that the piece in a slot holds. */
  contentsOf(slot: number): Piece[] {
    if (!this.isCell(slot)) return [];
    const [row, col] = [Math.floor(slot / this.width), slot % this.width];
    const { holds } = (this.slots[slot] as Piece).weapon;
    return this.piecesIn(
      holds.flatMap(({ down, right }) => this.slotOf({ row: row + down, col: col + right }) ?? []),
    );
  }

  /** The pieces that fill some slots, each once. */
  piecesIn(slots: readonly number[]): Piece[] {
    return [...new Set(slots.flatMap((slot) => this.covering(slot) ?? []))];
  }

  growBench(): void {
    this.benchSize++;
    this.slots.push(undefined);
  }

  put(slot: number, weapon: WeaponDefinition, tier: number, charge = 0): Piece {
    if (weapon.shape) this.hasLarge = true;
    return (this.slots[slot] = new Piece(this.nextUid++, weapon, tier, charge));
  }

  /** It stays the same piece. */
  change(slot: number, weapon: WeaponDefinition, tier: number): void {
    const { uid, charge, inertTicks } = this.slots[slot] as Piece;
    if (weapon.shape) this.hasLarge = true;
    this.slots[slot] = Object.assign(new Piece(uid, weapon, tier, charge), { inertTicks });
  }

  clone(): Bay {
    const copy = new Bay(this.rows, this.columns, this.width, this.benchSize);
    this.slots.forEach((piece, slot) => (copy.slots[slot] = piece?.clone()));
    copy.nextUid = this.nextUid;
    copy.hasLarge = this.hasLarge;
    return copy;
  }
}
