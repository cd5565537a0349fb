import type { Game } from '@game/kernel';
import type { Screen } from '../terminal/screen.ts';
import type { Terminal } from '../terminal/terminal.ts';
import type { PlayFlags, SavedGame } from './saved-game.ts';

export interface GameScreen extends Screen {
  /** Called once the player has left, before the last save. Returns parting lines. */
  close?(): readonly string[];
}

export interface Sitting {
  readonly run: SavedGame<Game>;
  readonly screen: GameScreen;
}

/** What a game gives `game play`: nothing, if the player leaves before a run begins. */
export type Playable = (
  terminal: Terminal,
  packs: readonly unknown[],
  flags: PlayFlags,
) => Sitting | Promise<Sitting | undefined>;
