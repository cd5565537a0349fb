import { basename } from 'node:path';
import { Document, type LoadedGame, type Json } from '@game/kernel';
import { setupOf, type Prepared } from '@game/lab';
import { readDocument } from '../input/files.ts';
import { loadGameWith } from '../input/games.ts';
import type { InputOptions } from '../input/options.ts';
import { readPacks } from '../input/packs.ts';
import { findModule, importBot, importGame } from './modules.ts';

/** A file by its name, and with its data if it is not to be read from disk. */
export interface Source {
  readonly file: string;
  readonly data?: Json;
}

/** A game with its packs, named by data alone. */
export interface GameRecipe extends InputOptions {
  /** A stock game's ID, or the module of the user's own. */
  readonly game: { readonly stock: string } | { readonly module: string };
  readonly packs: readonly Source[];
}

/** All that a worker needs to make a setup for itself. */
export interface Recipe extends GameRecipe {
  /** A name, or a module. */
  readonly bot: string;
  readonly scenario?: Source & { readonly name?: string };
  /** Laid over the game's or the scenario's own. */
  readonly options: Readonly<Record<string, unknown>>;
}

interface Loaded {
  readonly game: LoadedGame;
  /** The files of its code packs, and of the game if it is the user's own. */
  readonly modules: readonly string[];
}

let lastLoaded: { readonly key: string; readonly loaded: Promise<Loaded> } | undefined;
/** Node imports a module once, so its first hash is that of the code which plays. */
const hashes = new Map<string, string>();

async function load(recipe: GameRecipe): Promise<Loaded> {
  const { cwd, game, packs } = recipe;
  const onDisk = packs.flatMap(({ file, data }) => (data === undefined ? file : []));
  const read = await readPacks(recipe, onDisk);
  const documents = [
    ...read.map(({ document }) => document),
    ...packs.flatMap(({ file, data }) => (data === undefined ? [] : new Document(data, file))),
  ];
  const modules = read.flatMap(({ module }) => module ?? []);
  if ('stock' in game) return { game: await loadGameWith(game.stock, documents), modules };
  return {
    game: await importGame(recipe, game.module, documents),
    modules: modules.concat(findModule(cwd, game.module) ?? []),
  };
}

/** Many targets play one game, so the last one loaded is kept. */
function loadOnce(recipe: GameRecipe): Promise<Loaded> {
  const { cwd, encoding, allowCode, game, packs } = recipe;
  const key = JSON.stringify([cwd, encoding, allowCode, game, packs]);
  if (lastLoaded?.key !== key) lastLoaded = { key, loaded: load(recipe) };
  return lastLoaded.loaded;
}

export async function loadGame(recipe: GameRecipe): Promise<LoadedGame> {
  return (await loadOnce(recipe)).game;
}

export function forgetGame(): void {
  lastLoaded = undefined;
  hashes.clear();
}

async function stampOf(module: string): Promise<string> {
  const hash = hashes.get(module) ?? (await import('./module-hash.ts')).moduleHash(module);
  hashes.set(module, hash);
  return `module ${basename(module)} with its imports (${hash})`;
}

export function documentOf(input: InputOptions, { file, data }: Source): Document {
  return data === undefined ? readDocument(input, file) : new Document(data, file);
}

/** Its `stamp` names each module of the user's own. */
export async function prepare(recipe: Recipe): Promise<Prepared> {
  const { cwd, bot, scenario, options } = recipe;
  const { game, modules } = await loadOnce(recipe);
  const own = Object.hasOwn(game.bots, bot) ? undefined : await importBot(recipe, bot);
  const setup = setupOf(own ? { ...game, bots: { [bot]: own } } : game, {
    bot,
    scenarios: scenario && documentOf(recipe, scenario),
    scenarioName: scenario?.name,
    options,
  });
  const stamp = await Promise.all(modules.concat((own && findModule(cwd, bot)) ?? []).map(stampOf));
  return { ...setup, stamp };
}
