import { weakMemo } from '@game/kernel/engine';
import type { WeaponDefinition } from '../content/definitions.ts';
import { AREAS, TOP_TIER, type Area, type ShotStat } from '../content/terms.ts';
import { footprintsIn, turnsOf, type Footprint, type Footprints } from './footprint.ts';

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
  /** With a runtime, or a bonus to any of them, these replace the weapon's own. */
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
  /** Quarter turns clockwise. Only its bay changes this. */
  turn = 0;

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
    copy.turn = this.turn;
    return copy;
  }
}

export function canMerge(
  a: Pick<Piece, 'weapon' | 'tier'>,
  b: Pick<Piece, 'weapon' | 'tier'>,
): boolean {
  return a !== b && a.weapon === b.weapon && a.tier === b.tier && a.tier < TOP_TIER;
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
  /** A piece of several cells is in the slot of its first. Only `set` may change one. */
  readonly slots: (Piece | undefined)[];
  nextUid = 0;
  private changes = 0;
  /** The first tick after a change works this out. It is neither copied nor saved. */
  armament: Armament | undefined = undefined;
  /** These are worked out when they are first needed. */
  private owners: number[] | undefined = undefined;
  private ways: Footprints | undefined = undefined;

  constructor(
    readonly rows: number,
    /** How many columns have been opened, of `width`. */
    public columns: number,
    readonly width: number,
    public benchSize: number,
  ) {
    this.slots = Array<Piece | undefined>(rows * width + benchSize).fill(undefined);
  }

  get footprints(): Footprints {
    if (this.ways?.columns === this.columns) return this.ways;
    return (this.ways = footprintsIn(this.rows, this.columns, this.width));
  }

  /** It rises with each change to which piece stands where, and to the room that there is. */
  get version(): number {
    return this.changes + this.columns;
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
  cellsOf(weapon: WeaponDefinition, slot: number, turn = 0): readonly number[] | undefined {
    return this.isCell(slot) ? this.footprints.at(weapon, slot, turn)?.cells : [slot];
  }

  /** Of the piece in a slot, unless that is on the bench. */
  footprintOf(slot: number): Footprint | undefined {
    const piece = this.isCell(slot) ? this.slots[slot] : undefined;
    return piece && this.footprints.at(piece.weapon, slot, piece.turn);
  }

  /** The slot of the piece that fills a slot, from there or from another. -1 if it is empty. */
  ownerOf(slot: number): number {
    if (this.slots[slot]) return slot;
    if (!this.owners) {
      const owners = (this.owners = this.slots.map(() => -1));
      this.slots.forEach((piece, from) => {
        if (piece?.weapon.shape) this.footprintOf(from)?.cells.forEach((at) => (owners[at] = from));
      });
    }
    return this.owners[slot] ?? -1;
  }

  covering(slot: number): Piece | undefined {
    const owner = this.ownerOf(slot);
    return owner < 0 ? undefined : this.slots[owner];
  }

  /** Whether all that a weapon would fill is empty, or holds only the piece that is `leaving`. */
  fits(weapon: WeaponDefinition, slot: number, turn = 0, leaving?: Piece): boolean {
    const isFree = (cell: number): boolean => (this.covering(cell) ?? leaving) === leaving;
    return this.cellsOf(weapon, slot, turn)?.every(isFree) ?? false;
  }

  /** The slots in an area around any cell of the piece in a slot, other than its own. */
  around(slot: number, area: Area): readonly number[] {
    return this.footprintOf(slot)?.areas[AREAS.indexOf(area)] ?? [];
  }

  /** The pieces that fill some slots, each once. */
  piecesIn(slots: readonly number[]): Piece[] {
    return [...new Set(slots.flatMap((slot) => this.covering(slot) ?? []))];
  }

  growBench(): void {
    this.benchSize++;
    this.slots.push(undefined);
    this.changes++;
  }

  set(slot: number, piece: Piece | undefined, turn = 0): void {
    if (piece?.weapon.shape ?? this.slots[slot]?.weapon.shape) this.owners = undefined;
    if (piece) piece.turn = turn % turnsOf(piece.weapon).length;
    this.slots[slot] = piece;
    this.changes++;
  }

  put(slot: number, weapon: WeaponDefinition, tier: number, turn = 0): Piece {
    const piece = new Piece(this.nextUid++, weapon, tier, 0);
    this.set(slot, piece, turn);
    return piece;
  }

  /** It stays the same piece. */
  change(slot: number, weapon: WeaponDefinition, tier: number): void {
    const { uid, charge, inertTicks, turn } = this.slots[slot] as Piece;
    this.set(slot, Object.assign(new Piece(uid, weapon, tier, charge), { inertTicks }), turn);
  }

  clone(): Bay {
    const copy = new Bay(this.rows, this.columns, this.width, this.benchSize);
    this.slots.forEach((piece, slot) => (copy.slots[slot] = piece?.clone()));
    copy.nextUid = this.nextUid;
    copy.ways = this.ways;
    return copy;
  }
}

/** Keeps what follows from a bay for as long as that stays as it is. */
export function bayMemo<T>(find: (bay: Bay) => T): (bay: Bay) => T {
  const known = weakMemo((bay: Bay) => ({ version: bay.version, value: find(bay) }));
  return (bay) => {
    const kept = known(bay);
    if (kept.version !== bay.version) [kept.version, kept.value] = [bay.version, find(bay)];
    return kept.value;
  };
}
