import { completeGame, type LoadedGame } from '@game/kernel';
import { keepNewest } from '@game/kernel/engine';
import type { Executor, Setup } from '@game/sim';
import type { Loader, StampedGame } from './loader.ts';
import { programSetup } from './program.ts';
import { recipeOf, type GameRecipe, type Recipe } from './recipe.ts';
import { hasBot, setupOf } from './setup.ts';

/** Where the runs of a setup are played. Workers make it again from `recipe`. */
export type Pool = (recipe: Recipe, setup: Setup) => Executor | Promise<Executor>;

/** Enough for the game before a change and after it, the latter by itself and following the former. */
const GAMES_KEPT = 3;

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
    const { game, stamp = [], external } = await this.load(recipe);
    if (external) return programSetup(game, recipe);
    let [{ bots }, stamps] = [game, stamp];
    for (const name of new Set(recipe.bots ?? [recipe.bot])) {
      const own =
        name === undefined || hasBot(game, name) ? undefined : await this.loader.bot?.(name);
      if (own)
        [bots, stamps] = [
          { ...bots, [name as string]: own.bot },
          [...stamps, ...(own.stamp ?? [])],
        ];
    }
    return { ...setupOf({ ...game, bots }, recipe, this.loader), stamp: stamps };
  }

  /** A setup that plays in the pool. */
  async setup(recipe: Recipe): Promise<Setup> {
    const setup = await this.prepare(recipe);
    return { ...setup, executor: await this.pool?.(recipeOf(recipe), setup) };
  }

  /** The game, with what its loader knows of where it came from. */
  load({ game, packs = [], earlier }: GameRecipe): Promise<StampedGame> {
    const key = JSON.stringify([game, packs, earlier]);
    const loaded =
      this.#games.get(key) ??
      (earlier ? this.#following({ game, packs }, earlier) : this.loader.game(game, packs));
    return keepNewest(this.#games, key, loaded, GAMES_KEPT);
  }

  /** The recipe `after`, which follows `before` if it has another version of one of its packs and its bots care. */
  async succeeding(before: Recipe, after: Recipe): Promise<Recipe> {
    const [old, now] = [await this.game(before), await this.game(after)];
    const isEdit = old.packs.some(({ id, hash }) =>
      now.packs.some((pack) => pack.id === id && pack.hash !== hash),
    );
    return isEdit && now.following
      ? { ...after, earlier: { game: before.game, packs: before.packs } }
      : after;
  }

  async #following(recipe: GameRecipe, earlier: GameRecipe): Promise<StampedGame> {
    const [loaded, old] = [await this.load(recipe), await this.game(earlier)];
    return { ...loaded, game: completeGame({ ...loaded.game, ...loaded.game.following?.(old) }) };
  }
}
