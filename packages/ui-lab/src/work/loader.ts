import type { GameEntry } from '@game/kernel';
import { moduleLoader, type Loader } from '@game/lab';
import { openPack } from '@game/ui/packs';

/** The page and its workers must load alike. */
export function loaderOf(games: readonly GameEntry[]): Loader {
  return moduleLoader(Object.fromEntries(games.map((game) => [game.id, game])), openPack);
}
