import type { Json } from '../json.ts';

/** Actions that can be repeated without end, at no net cost. */
export interface Combo {
  /** `turn` for plays within one turn, and `shop` for a loop of gold. */
  readonly kind: 'turn' | 'shop' | (string & {});
  /** The full IDs of all that it needs, and of no more. */
  readonly pieces: readonly string[];
  /** What a round adds, by a word such as `damage`, `block`, `energy` or `gold`, or by a full ID. */
  readonly gains: Readonly<Record<string, number>>;
  /** The actions of one round, as a scenario has them. */
  readonly round: readonly Json[];
  /** A scenario that plays several rounds, and passes. */
  readonly scenario: Json;
}

export interface ComboRequest {
  /** The ID of the pack whose combos are wanted. Those that do without it are left out. */
  readonly pack: string;
  /** Asked often. Once it says so, the search returns what it has. */
  shouldStop?(): boolean;
}

export interface ComboReport {
  readonly combos: readonly Combo[];
  /** Whether the search stopped before it had tried all that it meant to. */
  readonly cutShort: boolean;
}
