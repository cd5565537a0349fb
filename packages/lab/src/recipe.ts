// What is played, as plain data that can be sent to a worker.
import type { Seed } from '@game/kernel';

export type Options = Readonly<Record<string, unknown>>;

/** A file by its name, and with its data unless the loader is to read it. */
export interface Source {
  readonly file: string;
  readonly data?: unknown;
}

export interface GameRecipe {
  /** A name that the loader knows, such as a game's ID or the path of its module. */
  readonly game: string;
  readonly packs?: readonly Source[];
  /** The version that this one is compared with. Its bots keep what they measured there. */
  readonly earlier?: Omit<GameRecipe, 'earlier'>;
}

/** All that a worker needs to make a setup for itself. */
export interface Recipe extends GameRecipe {
  /** One of the game's, or a name that the loader knows. The default is `greedy`, or else `random`. */
  readonly bot?: string;
  /** One for each seat, in place of `bot`. */
  readonly bots?: readonly string[];
  /** Start options that list a value for each player, and rotate with them. */
  readonly perPlayer?: readonly string[];
  /** `name` picks one from a list. Without any, whole runs are played. */
  readonly scenario?: Source & { readonly name?: string };
  /** Start options, which override the game's or the scenario's own. */
  readonly options?: Options;
}

/** More packs, another bot, other start options or another game. */
export type Change = Partial<Pick<Recipe, 'game' | 'packs' | 'bot' | 'bots' | 'options'>>;

/** It leaves out any other fields of a request, so that equal recipes are equal as JSON. */
export function recipeOf(
  base: Recipe,
  change: Change = {},
): Required<Pick<Recipe, 'packs'>> & Recipe {
  // Another `bot` takes the first player's place.
  const bots =
    change.bots ?? base.bots?.map((name, at) => (at === 0 ? (change.bot ?? name) : name));
  return {
    game: change.game ?? base.game,
    packs: [...(base.packs ?? []), ...(change.packs ?? [])],
    ...(base.earlier && { earlier: { game: base.earlier.game, packs: base.earlier.packs } }),
    bot: change.bot ?? base.bot,
    ...(bots && { bots }),
    ...(base.perPlayer && { perPlayer: base.perPlayer }),
    scenario: base.scenario,
    options: { ...base.options, ...change.options },
  };
}

/** A seed of digits is reported as the number it was typed as. Both spellings give the same games. */
export function parseSeed(seed: string): Seed {
  return String(Number(seed)) === seed && Number.isSafeInteger(Number(seed)) ? Number(seed) : seed;
}
