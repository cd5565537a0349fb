import { inArea, type Bay, type Piece } from '../bay/bay.ts';
import { matches } from '../bay/loadout.ts';
import type { Placement, Rules } from '../content/definitions.ts';
import { AREAS, BOOSTS, CLASSES, type Stats } from '../content/terms.ts';
import { Firepower, rate, Rating, type Forecast } from './appraisal.ts';

export type Ammo = Pick<Piece, 'uid' | 'weapon' | 'tier'>;

/** A placement with its names turned into indexes, and its tier counted in. */
interface Bonus {
  readonly area: number;
  readonly boost: number;
  readonly add: number;
}

/** A piece, made ready for being tried in many cells. */
export interface TrialPiece extends Ammo {
  /** `plane` is 0 for an aura that helps every class, and otherwise that class's. */
  readonly auras: readonly (Bonus & { readonly plane: number })[];
  readonly synergies: readonly (Bonus & { readonly per: string })[];
  readonly plane: number;
  /** A bit for each area that its synergies look at. */
  readonly synergyAreas: number;
}

function bitsOf(areas: readonly number[]): number {
  return areas.reduce((bits, area) => bits | (1 << area), 0);
}

const PLANES = CLASSES.length + 1;

export function trialPieceOf({ uid, weapon, tier }: Ammo, rules: Rules): TrialPiece {
  const scaled = ({ add }: Placement): number =>
    add > 0 ? add * (rules.tierPlacement[tier - 1] as number) : add;
  return {
    uid,
    weapon,
    tier,
    plane: CLASSES.indexOf(weapon.class) + 1,
    synergyAreas: bitsOf(weapon.synergies.map(({ area }) => AREAS.indexOf(area))),
    auras: weapon.auras.map((aura) => ({
      area: AREAS.indexOf(aura.area),
      boost: BOOSTS.indexOf(aura.boost),
      add: scaled(aura),
      plane: aura.only ? CLASSES.indexOf(aura.only) + 1 : 0,
    })),
    synergies: weapon.synergies.map((synergy) => ({
      area: AREAS.indexOf(synergy.area),
      boost: BOOSTS.indexOf(synergy.boost),
      add: scaled(synergy),
      per: synergy.per,
    })),
  };
}

/** The slots that a bot arranges. It leaves a piece of several cells where it bought it. */
export function freeSlots(bay: Bay): number[] {
  const open = bay.open();
  return bay.hasLarge ? open.filter((slot) => !bay.covering(slot)?.weapon.shape) : open;
}

/**
 * The bay as a bot would like it. A change that is tried has only the cells that it touches rated
 * anew, which makes it cheap to try hundreds. Its slots are numbered as the bay's are.
 */
export class TrialBay {
  readonly slots: (TrialPiece | undefined)[];
  readonly columns: number;
  readonly cells: readonly number[];
  readonly bench: readonly number[];
  private readonly width: number;
  /** By cell and area, the cells in it. */
  private readonly areas: (readonly number[])[][] = [];
  /** By two slots, a bit for each area of the first that the second lies in. */
  private readonly relations: Uint8Array;
  /** By slot, plane and boost, what auras add there. */
  private readonly auras: Float64Array;
  private readonly boosts = new Float64Array(BOOSTS.length);
  /** The rest follows from the slots, once `refresh` has run. */
  private isFresh = false;
  private readonly ratings: readonly Rating[];
  private readonly firepower: Firepower;
  private withSynergies: number[] = [];
  /** The cells that a change touches, and for each slot the last change that touched it. */
  private readonly touched: Int32Array;
  private touchedCount = 0;
  private readonly touchedIn: Int32Array;
  private change = 1;
  private readonly tried: Firepower;
  private readonly rating = new Rating();

  constructor(
    bay: Bay,
    public forecast: Forecast,
    private stats: Stats,
  ) {
    const { length } = bay.slots;
    this.slots = bay.slots.map(() => undefined);
    this.columns = bay.columns;
    this.width = bay.width;
    this.cells = freeSlots(bay).filter((slot) => bay.isCell(slot));
    this.bench = freeSlots(bay).filter((slot) => !bay.isCell(slot));
    this.relations = new Uint8Array(length * length);
    this.auras = new Float64Array(length * PLANES * BOOSTS.length);
    this.ratings = bay.slots.map(() => new Rating());
    this.firepower = new Firepower(bay.rows);
    this.tried = new Firepower(bay.rows);
    this.touched = new Int32Array(length);
    this.touchedIn = new Int32Array(length);
    for (const cell of this.cells) {
      this.areas[cell] = AREAS.map((area, index) => {
        const [row, col] = [this.rowOf(cell), cell % bay.width];
        const inside = this.cells.filter((other) =>
          inArea(area, this.rowOf(other) - row, (other % bay.width) - col),
        );
        for (const other of inside) (this.relations[cell * length + other] as number) |= 1 << index;
        return inside;
      });
    }
  }

  rowOf(cell: number): number {
    return (cell / this.width) | 0;
  }

  suppose(stats: Stats, forecast = this.forecast): void {
    if (stats !== this.stats || forecast !== this.forecast) this.isFresh = false;
    this.stats = stats;
    this.forecast = forecast;
  }

  /** Returns what was there. */
  put(slot: number, candidate: TrialPiece | undefined): TrialPiece | undefined {
    this.isFresh = false;
    return this.set(slot, candidate);
  }

  swap(one: number, other: number): void {
    this.put(one, this.put(other, this.slots[one]));
  }

  strength(): number {
    this.refresh();
    return this.firepower.strength(this.stats, this.forecast);
  }

  /** The strength with other stats. */
  strengthUnder(stats: Stats): number {
    const { tried, rating } = this;
    tried.clear();
    for (const cell of this.cells) tried.add(this.rowOf(cell), this.rate(cell, stats, rating), 1);
    return tried.strength(stats, this.forecast);
  }

  /** The strength with something else in a slot, or in each of two. */
  strengthWith(
    slot: number,
    candidate: TrialPiece | undefined,
    other = -1,
    second?: TrialPiece,
  ): number {
    const { tried, touched, rating, stats } = this;
    this.refresh();
    this.change++;
    this.touchedCount = 0;
    const old = this.setAndTouch(slot, candidate);
    const otherOld = other < 0 ? undefined : this.setAndTouch(other, second);
    tried.copy(this.firepower);
    for (let index = 0; index < this.touchedCount; index++) {
      const cell = touched[index] as number;
      const lane = this.rowOf(cell);
      tried.add(lane, this.ratings[cell] as Rating, -1);
      tried.add(lane, this.rate(cell, stats, rating), 1);
    }
    if (other >= 0) this.set(other, otherOld);
    this.set(slot, old);
    return tried.strength(stats, this.forecast);
  }

  private refresh(): void {
    if (this.isFresh) return;
    const { cells, slots, firepower } = this;
    this.isFresh = true;
    this.withSynergies = cells.filter((cell) => slots[cell]?.synergyAreas);
    firepower.clear();
    for (const cell of cells)
      firepower.add(this.rowOf(cell), this.rate(cell, this.stats, this.ratings[cell] as Rating), 1);
  }

  private set(slot: number, candidate: TrialPiece | undefined): TrialPiece | undefined {
    const old = this.slots[slot];
    this.slots[slot] = candidate;
    if (old !== undefined && old.auras.length > 0) this.shine(slot, old, -1);
    if (candidate !== undefined && candidate.auras.length > 0) this.shine(slot, candidate, 1);
    return old;
  }

  private setAndTouch(slot: number, candidate: TrialPiece | undefined): TrialPiece | undefined {
    const { slots, withSynergies, relations } = this;
    const old = this.set(slot, candidate);
    if (this.areas[slot] === undefined) return old;
    this.touch(slot);
    for (let index = 0; index < withSynergies.length; index++) {
      const cell = withSynergies[index] as number;
      const own = slots[cell];
      const areas = relations[cell * slots.length + slot] as number;
      if (own === undefined || (own.synergyAreas & areas) === 0) continue;
      for (const { per } of own.synergies)
        if (matches(per, own, old) !== matches(per, own, candidate)) this.touch(cell);
    }
    return old;
  }

  private touch(cell: number): void {
    if (this.touchedIn[cell] === this.change) return;
    this.touchedIn[cell] = this.change;
    this.touched[this.touchedCount++] = cell;
  }

  private shine(cell: number, { auras }: TrialPiece, sign: number): void {
    const areas = this.areas[cell];
    if (areas === undefined) return;
    for (const { area, plane, boost, add } of auras) {
      for (const lit of areas[area] as number[]) {
        const at = (lit * PLANES + plane) * BOOSTS.length + boost;
        this.auras[at] = (this.auras[at] as number) + sign * add;
        const there = this.slots[lit];
        if (there !== undefined && (plane === 0 || plane === there.plane)) this.touch(lit);
      }
    }
  }

  private rate(cell: number, stats: Stats, rating: Rating): Rating {
    const { slots, auras, boosts } = this;
    const candidate = slots[cell];
    rating.aimed = rating.roaming = rating.focused = rating.healing = rating.rules = 0;
    if (candidate === undefined) return rating;
    const { trajectory, hooks, modifiers } = candidate.weapon;
    if (trajectory !== undefined) {
      const shared = cell * PLANES * BOOSTS.length;
      const own = shared + candidate.plane * BOOSTS.length;
      for (let boost = 0; boost < BOOSTS.length; boost++)
        boosts[boost] = (auras[shared + boost] as number) + (auras[own + boost] as number);
      for (const { area, per, boost, add } of candidate.synergies)
        for (const near of this.areas[cell]?.[area] as number[])
          if (matches(per, candidate, slots[near])) boosts[boost] = (boosts[boost] as number) + add;
      rate(candidate, boosts, stats, this.forecast, rating);
    }
    if (hooks.length + modifiers.length > 0) {
      const { read, guessed } = this.forecast.rulesOf(candidate.weapon);
      rating.rules = read + guessed;
    }
    return rating;
  }
}
