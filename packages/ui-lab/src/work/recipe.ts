import { GAMES, type GameId } from '@game/catalog';
import { type LoadedGame } from '@game/kernel';
import { setupOf, type Choice, type Prepared } from '@game/lab';
import { openPack, type PackSource } from '@game/ui/packs';

/** All that a worker needs to make a setup for itself. */
export interface Recipe {
  readonly game: GameId;
  readonly packs: readonly PackSource[];
  readonly choice: Choice;
}

/** Enough for the game before an edit and after it. */
const GAMES_KEPT = 2;
const loaded = new Map<string, Promise<LoadedGame>>();

export function loadGame(id: GameId, packs: readonly PackSource[]): Promise<LoadedGame> {
  const key = JSON.stringify([id, packs]);
  const game = loaded.get(key) ?? Promise.all(packs.map(openPack)).then<LoadedGame>(GAMES[id].load);
  loaded.delete(key);
  loaded.set(key, game);
  for (const old of [...loaded.keys()].slice(0, -GAMES_KEPT)) loaded.delete(old);
  return game;
}

export async function prepare({ game, packs, choice }: Recipe): Promise<Prepared> {
  return setupOf(await loadGame(game, packs), choice);
}
