import { GAMES } from '@game/catalog';
import { loadGame, refuse, type Document, type GameEntry, type GameModule } from '@game/kernel';
import { importNamed } from './code.ts';
import type { InputOptions } from './options.ts';

export interface FoundGame extends GameEntry {
  /** A project's own packs, as they are written. */
  readonly documents?: readonly Document[];
}

export const STOCK: ReadonlyMap<string, GameEntry> = new Map(Object.entries(GAMES));

export const GAME_IDS: readonly string[] = [...STOCK.keys()];

/** The stock game of this ID, or else the module. `name` must come from the user's own flags. */
export async function findModuleGame(input: InputOptions, name: string): Promise<GameEntry> {
  const module =
    STOCK.get(name) ??
    (await importNamed(input, name, 'game')) ??
    refuse(
      'There is no such module.',
      `Check the path, install the package, or name a stock game: ${GAME_IDS.join(', ')}.`,
      name,
    );
  return { id: name, load: (packs) => loadGame(module as GameModule, packs, name) };
}
