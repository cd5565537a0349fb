import { GAMES } from '@game/catalog';
import { packsFor, didYouMean, type GameEntry, type LoadedGame, type Document } from '@game/kernel';
import { loadGame } from '@game/kernel';
import { refuse } from './files.ts';
import type { InputOptions } from './options.ts';
import { readPacks } from './packs.ts';

const ENTRIES: ReadonlyMap<string, GameEntry> = new Map(Object.entries(GAMES));

export const GAME_IDS: readonly string[] = [...ENTRIES.keys()];

function entryOf(id: unknown, file: string | undefined): GameEntry {
  return (
    ENTRIES.get(String(id)) ??
    refuse(`There is no game ${JSON.stringify(id)}.`, didYouMean(String(id), GAME_IDS), file)
  );
}

export function checkGameId(id: unknown, file?: string): string {
  entryOf(id, file);
  return String(id);
}

export function loadGameWith(id: string, packs: readonly Document[]): Promise<LoadedGame> {
  return loadGame(entryOf(id, undefined), packs);
}

export type GameLoader = (id: unknown, file?: string) => Promise<LoadedGame>;

/** Reads the `--pack` flags, and returns a function that loads each game with them once. */
export async function gameLoader(
  input: InputOptions,
  packs: readonly string[] | undefined,
): Promise<GameLoader> {
  const documents = (await readPacks(input, packs)).map(({ document }) => document);
  const loaded = new Map<GameEntry, Promise<LoadedGame>>();
  return (id, file) => {
    const entry = entryOf(id, file);
    const game = loaded.get(entry) ?? loadGame(entry, packsFor(String(id), documents, GAME_IDS));
    loaded.set(entry, game);
    return game;
  };
}

/** For a command that plays one game, where a pack for another must be a mistake. */
export async function loadOneGame(
  input: InputOptions,
  packs: readonly string[] | undefined,
  id: unknown,
  file?: string,
): Promise<LoadedGame> {
  const game = checkGameId(id, file);
  return loadGameWith(
    game,
    (await readPacks(input, packs)).map(({ document }) => document),
  );
}

/** The game that a file of scenarios is for. That game's reader then checks each of them. */
export function gameOfScenarios({ data, file }: Document): unknown {
  const [first] = [data].flat() as ({ game?: unknown } | null | undefined)[];
  if (first === undefined) refuse('The file holds no scenario.', 'Add one.', file);
  return (
    first?.game ??
    refuse('The scenario does not say which game it is for.', `Add "game": "${GAME_IDS[0]}".`, file)
  );
}
