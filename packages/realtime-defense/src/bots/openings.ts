// The ways to fit new ammo into a trial bay. They hold until that bay changes, so they are kept.
import { memo } from '@game/kernel/engine';
import type { Footprint } from '../bay/footprint.ts';
import type { Content, ItemDefinition } from '../content/definitions.ts';
import { TOP_TIER } from '../content/terms.ts';
import { bestPlace } from './arranging.ts';
import type { TrialBay } from './trial-bay.ts';
import { kindOf, TrialPiece, type Kind } from './trial-piece.ts';

/** Only so many of its weakest pieces are ever thought of as ones to sell. */
const MOST_SPARED = 5;

export interface Merge {
  readonly moved: TrialPiece;
  readonly kept: TrialPiece;
  readonly strength: number;
}

/** With none of the three, the ammo takes free cells. */
export interface Opening {
  readonly strength: number;
  /** The piece that it merges with. */
  readonly twin?: TrialPiece;
  /** What must be sold or merged first. */
  readonly sold?: readonly TrialPiece[];
  readonly merge?: Merge;
}

export class Openings {
  readonly version: number;
  readonly now: number;
  readonly free: readonly number[];
  /** The merge of two of its pieces that leaves it strongest. */
  readonly merge: Merge | undefined;
  readonly of = memo((kind: Kind) => this.find(kind));
  /** The strength with each item that has been weighed. */
  readonly items = new Map<ItemDefinition, number>();
  private spared: readonly TrialPiece[] | undefined;

  constructor(
    readonly trial: TrialBay,
    private readonly content: Content,
  ) {
    this.version = trial.version;
    this.now = trial.strength();
    this.free = trial.footprints.cells.filter((cell) => !trial.cells[cell]);
    for (const moved of trial.pieces) {
      for (const kept of trial.pieces) {
        if (kept.kind !== moved.kind || kept === moved || kept.kind.tier === TOP_TIER) continue;
        trial.move(moved);
        this.raise(kept);
        const strength = trial.weigh();
        if (!this.merge || strength > this.merge.strength) this.merge = { moved, kept, strength };
      }
    }
  }

  private raise(piece: TrialPiece): void {
    const { kind, at } = piece;
    const raised = kindOf(this.content, { weapon: kind.weapon, tier: kind.tier + 1 });
    this.trial.move(piece);
    this.trial.move(new TrialPiece(raised), at);
  }

  /** Those that do least for each cell that they fill. */
  private weakest(): readonly TrialPiece[] {
    const { trial, now } = this;
    return (this.spared ??= trial.pieces
      .map((piece) => {
        trial.move(piece);
        return { piece, loss: (now - trial.weigh()) / piece.kind.size };
      })
      .sort((a, b) => a.loss - b.loss)
      .slice(0, MOST_SPARED)
      .map(({ piece }) => piece));
  }

  /** The greatest strength with a new piece over a cell, once `clear` has made room. */
  private strengthOver(cell: number, piece: TrialPiece, clear?: () => void): number {
    const { footprints } = this.trial;
    const { weapon, size } = piece.kind;
    if (size === 1 && weapon.holds.length === 0) {
      clear?.();
      this.trial.move(piece, footprints.at(weapon, cell));
      return this.trial.weigh();
    }
    const places = footprints.all(weapon).filter(({ cells }) => cells.includes(cell));
    return bestPlace(this.trial, piece, places, 0, clear)?.strength ?? 0;
  }

  private find(kind: Kind): Opening[] {
    const { trial, free, merge } = this;
    const piece = new TrialPiece(kind);
    const slotOf = ({ at }: TrialPiece): number => (at as Footprint).slot;
    const found: Opening[] = [];
    for (const twin of kind.tier < TOP_TIER ? trial.pieces : []) {
      if (twin.kind !== kind) continue;
      this.raise(twin);
      found.push({ strength: trial.weigh(), twin });
    }
    const lacking = kind.size - free.length;
    if (lacking <= 0) {
      for (const cell of kind.size > 1 ? free.slice(0, 2) : free)
        found.push({ strength: this.strengthOver(cell, piece) });
      return found;
    }
    for (const sold of this.waysToFree(lacking)) {
      const sell = (): void => sold.forEach((each) => trial.move(each));
      found.push({ strength: this.strengthOver(slotOf(sold[0] as TrialPiece), piece, sell), sold });
    }
    if (merge && merge.moved.kind.size >= lacking) {
      const join = (): void => {
        trial.move(merge.moved);
        this.raise(merge.kept);
      };
      found.push({ strength: this.strengthOver(slotOf(merge.moved), piece, join), merge });
    }
    return found;
  }

  /** Any one weak piece for a cell, and the very weakest for more. */
  private waysToFree(cells: number): TrialPiece[][] {
    if (cells === 1) return this.weakest().map((piece) => [piece]);
    let freed = 0;
    const sold = this.weakest().filter(({ kind }) => (freed += kind.size) - kind.size < cells);
    return freed >= cells ? [sold] : [];
  }
}
