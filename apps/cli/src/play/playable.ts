import type { Game } from '@game/kernel';
import type { Screen } from '../terminal/screen.ts';
import type { Terminal } from '../terminal/terminal.ts';
import type { PlayFlags, SavedGame } from './saved-game.ts';

export interface GameScreen extends Screen {
  /** Called once the player has left, before the last save. Returns parting lines. */
  close?(): readonly string[];
}

/** What a game gives `game play`. */
export type Playable = (
  terminal: Terminal,
  packs: readonly unknown[],
  flags: PlayFlags,
) => { readonly run: SavedGame<Game>; readonly screen: GameScreen };
