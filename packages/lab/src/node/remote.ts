// Recipes that go to another machine, where nothing is known of this one's files.
import { existsSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { refuse } from '@game/kernel';
import { documentOf } from '../loader.ts';
import { recipeOf, type GameRecipe, type Recipe, type Source } from '../recipe.ts';
import type { NodeHost } from './host.ts';

/** Data travels whole. Code is only named, for each worker to import from its own folder. */
export interface RemoteRecipe extends Recipe {
  /** The stock bots are part of the program, so its version counts too. */
  readonly version: string;
  /** Unique to the command, if it plays code of the user's own. Workers import that afresh for each. */
  readonly command?: string;
}

function checkInside(cwd: string, name: string): string {
  const way = relative(cwd, resolve(cwd, name));
  if (way.split(sep)[0] === '..' || isAbsolute(way))
    refuse('Workers import code only from their own folder.', 'Move or install it there.', name);
  return way;
}

function specifierOf(cwd: string, name: string): string {
  const isPath = isAbsolute(name) || name.startsWith('.') || existsSync(resolve(cwd, name));
  return isPath && /[./\\]/.test(name) ? `./${checkInside(cwd, name).replaceAll(sep, '/')}` : name;
}

async function remotePack({ files, settings }: NodeHost, pack: Source): Promise<Source> {
  const [read] = pack.data === undefined ? await files.readPacks([pack.file]) : [];
  if (!read) return pack;
  return read.module === undefined
    ? { file: pack.file, data: read.document.data }
    : { file: specifierOf(settings.cwd, pack.file) };
}

export async function sendRecipe(host: NodeHost, recipe: Recipe): Promise<RemoteRecipe> {
  const { cwd } = host.settings;
  const { earlier, bot, bots, perPlayer, scenario, options } = recipe;
  const remoteGame = async ({ game, packs = [] }: GameRecipe): Promise<GameRecipe> => ({
    game: specifierOf(cwd, game),
    packs: await Promise.all(packs.map((pack) => remotePack(host, pack))),
  });
  return {
    version: host.version,
    ...(await remoteGame(recipe)),
    earlier: earlier && (await remoteGame(earlier)),
    bot: bot && specifierOf(cwd, bot),
    bots: bots?.map((name) => specifierOf(cwd, name)),
    perPlayer,
    scenario: scenario && { ...scenario, data: documentOf(scenario, host.files).data },
    options,
  };
}

export function checkVersion({ version }: NodeHost, remote: Pick<RemoteRecipe, 'version'>): void {
  if (remote.version !== version)
    refuse(
      `A worker refused the job: it is version ${version}, and the command is ${remote.version}.`,
      'Install one version everywhere.',
    );
}

/** Anyone who can write to the server can send one, so it may name nothing outside the worker's folder. */
export function receiveRecipe({ settings }: NodeHost, remote: RemoteRecipe): Recipe {
  const recipe = recipeOf(remote);
  const { game, packs, earlier, bot, bots = [], scenario } = recipe;
  const unread = [...packs, ...(earlier?.packs ?? []), ...(scenario ? [scenario] : [])].filter(
    ({ data }) => data === undefined,
  );
  for (const name of [game, earlier?.game, bot, ...bots, ...unread.map(({ file }) => file)])
    if (name !== undefined) checkInside(settings.cwd, name);
  return recipe;
}
