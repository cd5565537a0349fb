import { InputError } from '@game/kernel';
import { loadPack, type PackFile, type PackUnderTest } from '@game/pack-tools';
import { findGame, gameNameFor, type GameSelection } from '../input/games.ts';
import type { InputOptions } from '../input/options.ts';
import { readPacks } from '../input/packs.ts';

/** Loads the pack at `path` on top of the `--pack`s. `files` holds them all, and `name` is the game's ID or module. */
export async function loadPackAt(
  input: InputOptions,
  path: string,
  flags: GameSelection,
): Promise<PackUnderTest & { name: string; files: readonly PackFile[] }> {
  const files = await readPacks(input, [...(flags.pack ?? []), path]);
  const file = files.at(-1) as PackFile;
  const name = gameNameFor(file.document, flags);
  const others = files.slice(0, -1).map(({ document }) => document);
  return { ...(await loadPack(await findGame(input, name), file, others)), name, files };
}

/** Whether the fault lies with the module of `--game`, as when it takes no packs. */
export function blamesGame(error: Error, { game }: GameSelection): boolean {
  return error instanceof InputError && error.problems.some(({ file }) => file && file === game);
}
