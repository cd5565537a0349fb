import { inArea, type Bay, type Piece } from '../bay/bay.ts';
import type { Placement, Rules } from '../content/definitions.ts';
import { AREAS, BOOSTS, CLASSES, type Area, type Stats } from '../content/terms.ts';
import { rate, strengthOf, type Forecast, type Rating } from './appraisal.ts';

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

/** Stands, as HP a second for each tier, for what a piece's hooks and modifiers do. */
const RULE_WORTH = 1;

/**
 * The bay as a bot would like it. A change has only the cells that it touches rated anew, which
 * makes it cheap to try hundreds. Its slots are numbered as the bay's are.
 */
export class TrialBay {
  readonly slots: (TrialPiece | undefined)[];
  readonly columns: number;
  readonly cells: readonly number[];
  readonly bench: readonly number[];
  private readonly width: number;
  /** By slot and area, the cells in it; and by slot, the cells that may have it in one of theirs. */
  private readonly areas: (readonly number[])[][] = [];
  private readonly watchers: (readonly number[])[] = [];
  /** By slot, plane and boost, what auras add there. */
  private readonly auras: Float64Array;
  private readonly boosts = new Float64Array(BOOSTS.length);
  private readonly ratings: Rating[];
  private readonly stale: Uint8Array;

  constructor(
    bay: Bay,
    private forecast: Forecast,
    private stats: Stats,
  ) {
    this.slots = bay.slots.map(() => undefined);
    this.columns = bay.columns;
    this.width = bay.width;
    this.cells = freeSlots(bay).filter((slot) => bay.isCell(slot));
    this.bench = freeSlots(bay).filter((slot) => !bay.isCell(slot));
    this.auras = new Float64Array(bay.slots.length * PLANES * BOOSTS.length);
    this.stale = new Uint8Array(bay.slots.length);
    this.ratings = this.cells.map((cell) => ({
      lane: this.rowOf(cell),
      aimed: 0,
      roaming: 0,
      healing: 0,
    }));
    for (const cell of this.cells) {
      const inside = (area: Area): number[] =>
        this.cells.filter((other) =>
          inArea(
            area,
            this.rowOf(other) - this.rowOf(cell),
            (other % bay.width) - (cell % bay.width),
          ),
        );
      this.areas[cell] = AREAS.map(inside);
      this.watchers[cell] = [...new Set(this.areas[cell].flat())];
    }
  }

  rowOf(cell: number): number {
    return Math.floor(cell / this.width);
  }

  suppose(stats: Stats, forecast = this.forecast): void {
    this.stats = stats;
    this.forecast = forecast;
    this.stale.fill(1);
  }

  /** Returns what was there. */
  put(slot: number, candidate: TrialPiece | undefined): TrialPiece | undefined {
    const { slots, stale } = this;
    const old = slots[slot];
    slots[slot] = candidate;
    const watchers = this.watchers[slot];
    if (watchers === undefined) return old;
    if (old) this.shine(slot, old, -1);
    if (candidate) this.shine(slot, candidate, 1);
    stale[slot] = 1;
    if (old?.weapon === candidate?.weapon) return old;
    for (let index = 0; index < watchers.length; index++) {
      const cell = watchers[index] as number;
      const watcher = slots[cell];
      if (watcher !== undefined && watcher.synergies.length > 0) stale[cell] = 1;
    }
    return old;
  }

  swap(one: number, other: number): void {
    this.put(one, this.put(other, this.slots[one]));
  }

  strength(): number {
    const { cells, stale, ratings } = this;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index] as number;
      if (stale[cell] === 0) continue;
      stale[cell] = 0;
      this.rate(cell, ratings[index] as Rating);
    }
    return strengthOf(ratings, this.stats, this.forecast);
  }

  /** The strength with something else in a slot. */
  strengthWith(slot: number, candidate: TrialPiece | undefined): number {
    const old = this.put(slot, candidate);
    const strength = this.strength();
    this.put(slot, old);
    return strength;
  }

  private shine(cell: number, { auras }: TrialPiece, sign: number): void {
    for (const { area, plane, boost, add } of auras) {
      for (const lit of this.areas[cell]?.[area] as number[]) {
        const at = (lit * PLANES + plane) * BOOSTS.length + boost;
        this.auras[at] = (this.auras[at] as number) + sign * add;
        this.stale[lit] = 1;
      }
    }
  }

  private rate(cell: number, rating: Rating): void {
    const { slots, auras, boosts } = this;
    const candidate = slots[cell];
    rating.aimed = rating.roaming = rating.healing = 0;
    if (candidate === undefined) return;
    const { trajectory, hooks, modifiers } = candidate.weapon;
    const worth = hooks.length + modifiers.length > 0 ? RULE_WORTH * candidate.tier : 0;
    rating.healing = worth;
    if (trajectory === undefined) return;
    const shared = cell * PLANES * BOOSTS.length;
    const own = shared + candidate.plane * BOOSTS.length;
    for (let boost = 0; boost < BOOSTS.length; boost++)
      boosts[boost] = (auras[shared + boost] as number) + (auras[own + boost] as number);
    for (const { area, per, boost, add } of candidate.synergies) {
      for (const near of this.areas[cell]?.[area] as number[]) {
        const other = slots[near]?.weapon;
        const counts = other
          ? per === 'any' || per === other.class || (per === 'same' && other === candidate.weapon)
          : per === 'empty';
        if (counts) boosts[boost] = (boosts[boost] as number) + add;
      }
    }
    rate(candidate, boosts, this.stats, this.forecast, rating);
    rating.healing += worth;
  }
}
