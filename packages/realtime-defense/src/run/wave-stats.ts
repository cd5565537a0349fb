import type { WeaponDefinition } from '../content/definitions.ts';

export interface PieceStats {
  readonly weapon: WeaponDefinition;
  readonly tier: number;
  damage: number;
}

/** What happened in the current wave, or in the last one while the next has not begun. */
export class WaveStats {
  firings = 0;
  kills = 0;
  /** HP that enemies really lost, and that the player did. */
  dealt = 0;
  taken = 0;
  gold = 0;
  /** By uid. A piece that was merged away keeps its entry. */
  readonly pieces = new Map<number, PieceStats>();

  credit(piece: number, damage: number): void {
    this.dealt = Math.min(Number.MAX_SAFE_INTEGER, this.dealt + damage);
    const entry = this.pieces.get(piece);
    if (entry) entry.damage = Math.min(Number.MAX_SAFE_INTEGER, entry.damage + damage);
  }

  clone(): WaveStats {
    const { pieces, firings, kills, dealt, taken, gold } = this;
    const copy = Object.assign(new WaveStats(), { firings, kills, dealt, taken, gold });
    pieces.forEach(({ weapon, tier, damage }, uid) =>
      copy.pieces.set(uid, { weapon, tier, damage }),
    );
    return copy;
  }
}
