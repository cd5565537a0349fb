import { GAMES } from '@game/catalog';
import { packsFor, didYouMean, type GameEntry, type LoadedGame, type Document } from '@game/kernel';
import { InputError, loadGame, refuse, type GameModule } from '@game/kernel';
import { importNamed } from './code.ts';
import type { InputOptions } from './options.ts';
import { readPacks } from './packs.ts';

const ENTRIES: ReadonlyMap<string, GameEntry> = new Map(Object.entries(GAMES));

export const GAME_IDS: readonly string[] = [...ENTRIES.keys()];

function entryOf(id: unknown, file: string | undefined): GameEntry {
  return (
    ENTRIES.get(String(id)) ??
    refuse(
      `There is no game ${JSON.stringify(id)}.`,
      `${didYouMean(String(id), GAME_IDS)} For a game of your own, add --game MODULE.`,
      file,
    )
  );
}

export function checkGameId(id: unknown, file?: string): string {
  entryOf(id, file);
  return String(id);
}

export function loadGameWith(id: string, packs: readonly Document[]): Promise<LoadedGame> {
  return loadGame(entryOf(id, undefined), packs);
}

/**
 * Loads a stock game's ID, or else a module, with these packs. `name` must come from the user's own
 * flags: an ID that a file gives goes through `checkGameId` first, so that no file can run code.
 */
export async function openGame(
  input: InputOptions,
  name: string,
  packs: readonly Document[],
): Promise<LoadedGame> {
  const module =
    ENTRIES.get(name) ??
    (await importNamed(input, name, 'game')) ??
    refuse(
      'There is no such module.',
      `Check the path, install the package, or name a stock game: ${GAME_IDS.join(', ')}.`,
      name,
    );
  return loadGame(module as GameModule, packs, name);
}

/** `--game` and `--pack`. */
export interface GameSelection {
  readonly game?: string;
  readonly pack?: readonly string[];
}

/** Refuses a file that says it is for another game. */
function checkSameGame({ engine }: LoadedGame, id: unknown, file: string | undefined): void {
  if (id === undefined || id === engine.game) return;
  const message = `This is for the game ${JSON.stringify(id)}, but --game is "${engine.game}".`;
  throw new InputError('wrongGame', [{ file, message, fix: 'Name its game with --game.' }]);
}

/** Loads `--game`, or else the stock game `id`, with every `--pack`. `file` is what gave the ID. */
export async function selectGame(
  input: InputOptions,
  flags: GameSelection,
  id?: unknown,
  file?: string,
): Promise<LoadedGame> {
  const name = flags.game ?? checkGameId(id, file);
  const packs = (await readPacks(input, flags.pack)).map(({ document }) => document);
  const game = await openGame(input, name, packs);
  checkSameGame(game, id, file);
  return game;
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
