import { dirname, resolve } from 'node:path';
import { InputError, loadGame, peekAtPack, refuse } from '@game/kernel';
import { languagesOf, loadPack, type PackFile, type PackUnderTest } from '@game/pack-tools';
import { findGame, GAME_IDS, gameNameFor, type GameSelection } from '../input/games.ts';
import type { InputOptions } from '../input/options.ts';
import { readPacks } from '../input/packs.ts';
import { findProject } from '../project/find.ts';
import { readProject } from '../project/read.ts';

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

/** A pack to check, and how the lab loads it. */
export type Tested = PackUnderTest & { readonly name: string; readonly added: readonly string[] };

/** What `path` stands for: some or all of a project's own packs, or else one more pack on top of its game. */
export async function packsAt(
  input: InputOptions,
  path: string,
  flags: GameSelection,
): Promise<Tested[]> {
  const { cwd } = input;
  const { game: name = '', pack: added = [] } = flags;
  const found = GAME_IDS.includes(name) || !name ? undefined : findProject(cwd, name);
  const project = found && (await readProject(input, found.file));
  const isWhole = path === project?.settings.game || findProject(cwd, path) !== undefined;
  const own = (project?.ownPacks ?? []).filter(
    ({ document: { file = '' } }) =>
      isWhole || [file, dirname(file)].some((each) => resolve(cwd, each) === resolve(cwd, path)),
  );
  if (!project || (own.length === 0 && !isWhole))
    return [{ ...(await loadPackAt(input, path, flags)), added: [...added, path] }];
  if (own.length === 0) refuse('The game has no pack of its own.', 'Add one to its "packs".', name);
  const game = await loadGame(
    project.entry,
    (await readPacks(input, added)).map(({ document }) => document),
  );
  const languages = languagesOf(project, game);
  const tested = own.flatMap((file) => {
    const pack = game.packs.find(({ id }) => id === peekAtPack(file.document).id);
    return pack ? { game, file, pack, languages, name, added } : [];
  });
  // Loading has checked all that a pack of translations holds.
  const playable = tested.filter(({ file }) => !/\.po$/i.test(file.document.file ?? ''));
  return playable.length > 0 ? playable : tested;
}

/** Whether the fault lies with the module of `--game`, as when it takes no packs. */
export function blamesGame(error: Error, { game }: GameSelection): boolean {
  return error instanceof InputError && error.problems.some(({ file }) => file && file === game);
}
