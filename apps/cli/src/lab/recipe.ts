import type { LoadedGame } from '@game/catalog';
import { didYouMean, Document, type Engine, type Json } from '@game/kernel';
import type { Setup } from '@game/sim';
import { readDocument, refuse } from '../input/files.ts';
import { loadGameWith } from '../input/games.ts';
import { readPacks } from '../input/packs.ts';
import { importBot, importGame } from './modules.ts';

/** A game with its packs, named by data alone. */
export interface GameRecipe {
  readonly cwd: string;
  /** A stock game's ID, or the module of the user's own. */
  readonly game: { readonly stock: string } | { readonly module: string };
  readonly packs: readonly string[];
  /** A pack that is in no file, such as the tuner's. It goes on top. */
  readonly trialPack?: Json;
}

/** All that a worker thread needs to make a setup for itself. */
export interface Recipe extends GameRecipe {
  /** A name, or a module. */
  readonly bot: string;
  readonly scenario?: { readonly file: string; readonly name?: string; readonly data?: Json };
  /** Laid over the game's or the scenario's own. */
  readonly options: Readonly<Record<string, unknown>>;
}

export interface Prepared extends Setup {
  /** How many runs suit it, if the usual number does not. */
  readonly usualRuns?: number;
}

let lastLoaded: { readonly key: string; readonly game: Promise<LoadedGame> } | undefined;

async function load({ cwd, game, packs, trialPack }: GameRecipe): Promise<LoadedGame> {
  const documents = (await readPacks(cwd, packs)).map(({ document }) => document);
  if (trialPack) documents.push(new Document(trialPack, 'the tuned pack'));
  return 'stock' in game
    ? loadGameWith(game.stock, documents)
    : importGame(cwd, game.module, documents);
}

/** Many targets play one game, so the last one loaded is kept. */
export function loadGame(recipe: GameRecipe): Promise<LoadedGame> {
  const key = JSON.stringify([recipe.cwd, recipe.game, recipe.packs, recipe.trialPack]);
  if (lastLoaded?.key !== key) lastLoaded = { key, game: load(recipe) };
  return lastLoaded.game;
}

export function forgetGame(): void {
  lastLoaded = undefined;
}

function positionOf(
  game: LoadedGame,
  cwd: string,
  { file, name, data }: NonNullable<Recipe['scenario']>,
): { engine: Engine; options: unknown } {
  const all = game.scenarios(data ? new Document(data, file) : readDocument(cwd, file));
  if (name === undefined && all.length > 1)
    refuse(`The file holds ${all.length} scenarios.`, 'Name one with --scenario.', file);
  const names = all.flatMap((each) => each.name ?? []);
  return (
    (name === undefined ? all[0] : all.find((each) => each.name === name)) ??
    refuse(`No scenario is named "${name}".`, didYouMean(name ?? '', names), file)
  );
}

/** Keeps options that are no object, such as a number, when there is nothing to lay over them. */
function withChanges(options: unknown, changes: object): unknown {
  return Object.keys(changes).length > 0 ? { ...(options as object), ...changes } : options;
}

export async function prepare(recipe: Recipe): Promise<Prepared> {
  const { cwd, bot: botName, scenario, options: changes } = recipe;
  const game = await loadGame(recipe);
  const bot = Object.hasOwn(game.bots, botName)
    ? game.bots[botName]
    : await importBot(cwd, botName);
  if (!bot) refuse(`There is no bot "${botName}".`, didYouMean(botName, Object.keys(game.bots)));
  if (scenario) {
    const { engine, options } = positionOf(game, cwd, scenario);
    return { engine, options: withChanges(options, changes), bot, botName };
  }
  const { runs, options = {}, rotation } = game.batch ?? {};
  return {
    engine: game.engines.run,
    options: withChanges(options, changes),
    rotation: rotation?.map((turn) => ({ ...turn, ...changes })),
    bot,
    botName,
    usualRuns: runs,
  };
}
