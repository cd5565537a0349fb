import type { Text } from '@game/kernel';
import type { Sound } from '@game/ui';
import { m } from './messages/index.ts';

/** Where a run stands, for its backdrop. */
export interface Scenery {
  /** Counted from 0. */
  readonly act: number;
  /** How much of the act's map is behind the player, from 0 to 1. */
  readonly progress: number;
  readonly fighting: boolean;
  readonly boss: boolean;
  /** The run is over, and was won. */
  readonly won: boolean;
}

interface Victory {
  readonly art: string;
  readonly text: Text;
  readonly sound?: Sound;
}

export const PLAIN_VICTORY: Victory = { art: 'laurels-trophy', text: m.endPanel.victoryText };

/** Art and wording that belong to one game's content. Each has a plain default. */
export interface CardsSkin {
  /** An SVG of 16 by 9. The start screen asks for that of a run's beginning. */
  backdrop?(scenery: Scenery): string;
  readonly startTitle?: Text;
  /** What is said when a boss falls, by its ID. */
  readonly epitaphs?: Readonly<Record<string, Text>>;
  readonly victory?: Victory;
  readonly defeat?: Text;
  /** With the enemy that won as `{name}`. */
  readonly defeatBy?: Text;
}
