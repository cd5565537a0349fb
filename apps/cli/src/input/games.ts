import { didYouMean, gameOfPack, InputError, loadGame, packsFor, refuse } from '@game/kernel';
import type { Document, LoadedGame } from '@game/kernel';
import { findProject } from '../project/find.ts';
import { GAME_IDS, findModuleGame, STOCK, type FoundGame } from './modules.ts';
import type { InputOptions } from './options.ts';
import { readPacks } from './packs.ts';

export { GAME_IDS };

/** `--game` and `--pack`. */
export interface GameSelection {
  readonly game?: string;
  readonly pack?: readonly string[];
}

/** Refuses all but a stock game's ID. `file` is what gave it. */
export function checkGameId(id: unknown, file?: string): string {
  if (STOCK.has(String(id))) return String(id);
  const fix = `${didYouMean(String(id), GAME_IDS)} For a game of your own, add --game MODULE.`;
  return refuse(`There is no game ${JSON.stringify(id)}.`, fix, file);
}

/**
 * The stock game of this ID, or else the project or the module. `name` must come from the user's own flags: an ID
 * that a file gives goes through `checkGameId` first, so that no file can run code.
 */
export async function findGame(input: InputOptions, name: string): Promise<FoundGame> {
  const file = STOCK.has(name) ? undefined : findProject(input.cwd, name)?.file;
  if (!file) return findModuleGame(input, name);
  return (await (await import('../project/read.ts')).readProject(input, file)).entry;
}

export async function openGame(
  input: InputOptions,
  name: string,
  packs: readonly Document[],
): Promise<LoadedGame> {
  return loadGame(await findGame(input, name), packs);
}

async function packsOf(input: InputOptions, { pack }: GameSelection): Promise<Document[]> {
  return (await readPacks(input, pack)).map(({ document }) => document);
}

/** Refuses a file that says it is for another game. */
function checkSameGame(game: LoadedGame, id: unknown, file: string | undefined): LoadedGame {
  if (id === undefined || id === game.engine.game) return game;
  const message = `This is for the game ${JSON.stringify(id)}, but --game is "${game.engine.game}".`;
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
  return checkSameGame(await openGame(input, name, await packsOf(input, flags)), id, file);
}

/** For a command that may play several games. Each is loaded once, with the packs that are for it. */
export async function gameLoader(
  input: InputOptions,
  flags: GameSelection,
): Promise<(id: unknown, file?: string) => Promise<LoadedGame>> {
  if (flags.game !== undefined) {
    const game = await selectGame(input, flags);
    return async (id, file) => checkSameGame(game, id, file);
  }
  const packs = await packsOf(input, flags);
  const loaded = new Map<string, Promise<LoadedGame>>();
  return (given, file) => {
    const id = checkGameId(given, file);
    const game = loaded.get(id) ?? openGame(input, id, packsFor(id, packs, GAME_IDS));
    loaded.set(id, game);
    return game;
  };
}

/** The game that a file of scenarios is for, or else `usual`. That game's reader then checks each of them. */
export function gameOfScenarios({ data, file }: Document, usual?: string): unknown {
  const [first] = [data].flat() as ({ game?: unknown } | null | undefined)[];
  if (first === undefined) refuse('The file holds no scenario.', 'Add one.', file);
  return (
    first?.game ??
    usual ??
    refuse('The scenario does not say which game it is for.', `Add "game": "${GAME_IDS[0]}".`, file)
  );
}

/** The name of the game that a pack is loaded with: `--game`, or else the stock game that it names. */
export function gameNameFor(pack: Document, flags: GameSelection): string {
  if (flags.game !== undefined) return flags.game;
  // A code pack that throws says nothing of its game, and any game will report why.
  const id = gameOfPack(pack) ?? (typeof pack.data === 'function' ? GAME_IDS[0] : undefined);
  const fix = `Add "game": one of ${GAME_IDS.join(', ')}.`;
  if (id === undefined) refuse('The pack does not say which game it is for.', fix, pack.file);
  return checkGameId(id, pack.file);
}

/** For a command whose argument is a stock game's ID, unless there is a project or `--game`. */
export function namedGame(
  input: InputOptions,
  flags: GameSelection,
  id: string | undefined,
): Promise<LoadedGame> {
  if (id === undefined && flags.game === undefined)
    refuse('Name a game.', `Give ${GAME_IDS.join(', ')}, the folder of a game, or --game MODULE.`);
  return selectGame(input, flags, id);
}
