import type { LoadedGame } from '@game/kernel';
import type { Executor, Setup } from '@game/sim';
import type { Loader, StampedGame } from './loader.ts';
import { recipeOf, type GameRecipe, type Recipe } from './recipe.ts';
import { setupOf } from './setup.ts';

/** Where the runs of a setup are played. Workers make it again from `recipe`. */
export type Pool = (recipe: Recipe, setup: Setup) => Executor | Promise<Executor>;

/** Enough for the game before a change and after it. */
const GAMES_KEPT = 2;

/** Turns recipes into setups, and loads each game once for all that play it. */
export class Setups {
  readonly #games = new Map<string, Promise<StampedGame>>();

  /** Without a `pool`, runs are played in this thread. */
  constructor(
    readonly loader: Loader,
    private readonly pool?: Pool,
  ) {}

  async game(recipe: GameRecipe): Promise<LoadedGame> {
    return (await this.load(recipe)).game;
  }

  /** A setup that plays in this thread, as a worker needs. */
  async prepare(recipe: Recipe): Promise<Setup> {
    const { bot } = recipe;
    const { game, stamp = [] } = await this.load(recipe);
    const isOwn = bot !== undefined && !Object.hasOwn(game.bots, bot);
    const own = isOwn ? await this.loader.bot?.(bot) : undefined;
    const played = isOwn && own ? { ...game, bots: { [bot]: own.bot } } : game;
    const setup = setupOf(played, recipe, this.loader);
    return { ...setup, stamp: [...stamp, ...(own?.stamp ?? [])] };
  }

  /** A setup that plays in the pool. */
  async setup(recipe: Recipe): Promise<Setup> {
    const setup = await this.prepare(recipe);
    return { ...setup, executor: await this.pool?.(recipeOf(recipe), setup) };
  }

  /** The game, with what its loader knows of where it came from. */
  load({ game, packs = [] }: GameRecipe): Promise<StampedGame> {
    const key = JSON.stringify([game, packs]);
    const loaded = this.#games.get(key) ?? this.loader.game(game, packs);
    this.#games.delete(key);
    this.#games.set(key, loaded);
    for (const old of [...this.#games.keys()].slice(0, -GAMES_KEPT)) this.#games.delete(old);
    return loaded;
  }
}
