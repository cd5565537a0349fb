import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { usualBot } from '@game/lab';
import type { Seed } from '@game/kernel';
import { readDocument, refuse } from '../input/files.ts';
import { flagName, startOptions, type GameFlags } from '../input/flags.ts';
import { checkGameId, GAME_IDS, gameOfScenarios } from '../input/games.ts';
import type { InputOptions } from '../input/options.ts';
import { loadGame, type GameRecipe, type Recipe, type Source } from './recipe.ts';

/** The flags of every lab command. */
export interface LabFlags extends GameFlags {
  readonly pack?: string[];
  readonly game?: string;
  readonly bot?: string;
  readonly seed: string;
  readonly workers?: number;
  readonly redis?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly html?: boolean;
}

export interface BatchFlags extends LabFlags {
  readonly runs?: number;
  readonly scenario?: string;
}

export const USUAL_RUNS = 1000;

/** A seed of digits is reported as the number it was typed as. Both spellings give the same games. */
export function seedOf({ seed }: Pick<LabFlags, 'seed'>): Seed {
  return String(Number(seed)) === seed && Number.isSafeInteger(Number(seed)) ? Number(seed) : seed;
}

export function nameOf({ game }: GameRecipe): string {
  return 'stock' in game ? game.stock : game.module;
}

export function packsOf(files: readonly string[] = []): Source[] {
  return files.map((file) => ({ file }));
}

/** What `game sim` and `game compare` are asked to play: a game's whole runs, or a scenario. */
export async function recipeOf(
  input: InputOptions,
  what: string | undefined,
  flags: BatchFlags,
): Promise<Recipe> {
  if ((what === undefined) === (flags.game === undefined))
    refuse(
      'Name one thing to play.',
      `Give ${GAME_IDS.join(', ')}, a scenario's file, or --game MODULE.`,
    );
  const isFile =
    what !== undefined &&
    !GAME_IDS.includes(what) &&
    (/[./\\]/.test(what) || existsSync(resolve(input.cwd, what)));
  const file = isFile ? what : undefined;
  if (!file && flags.scenario !== undefined)
    refuse(
      '--scenario does not apply to whole runs.',
      'Name a file of scenarios, or leave it out.',
    );
  const game =
    flags.game === undefined
      ? { stock: checkGameId(file ? gameOfScenarios(readDocument(input, file)) : what, file) }
      : { module: flags.game };
  const loaded = { ...input, game, packs: packsOf(flags.pack) };
  const options = startOptions(input, nameOf(loaded), flags);
  // Only a skirmish begins as a whole run does, with a rule set and a difficulty.
  const [unusable] = file && nameOf(loaded) !== 'rpg' ? Object.keys(options) : [];
  if (unusable)
    refuse(`${flagName(unusable)} does not apply to this scenario.`, 'Leave it out.', file);
  return {
    ...loaded,
    bot: flags.bot ?? usualBot(await loadGame(loaded)),
    scenario: file === undefined ? undefined : { file, name: flags.scenario },
    options,
  };
}
