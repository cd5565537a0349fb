import type { Text } from '@game/kernel';

/** Where a run stands, for its backdrop. */
export interface Scenery {
  /** Counted from 0. */
  readonly act: number;
  /** How much of the act's map is behind the player, from 0 to 1. */
  readonly progress: number;
  readonly fighting: boolean;
  readonly boss: boolean;
}

/** Art and wording that belong to one game's content. Each has a plain default. */
export interface CardsSkin {
  /** An SVG of 16 by 9. The start screen asks for that of a run's beginning. */
  backdrop?(scenery: Scenery): string;
  readonly startTitle?: Text;
  readonly victory?: { readonly art: string; readonly text: Text };
  readonly defeat?: Text;
  /** With the enemy that won as `{name}`. */
  readonly defeatBy?: Text;
}
