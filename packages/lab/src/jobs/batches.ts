// Jobs that play a fixed number of runs.
import { refuse, type LoadedGame, type Seed } from '@game/kernel';
import { withPiece } from '@game/sim';
import { changedPacks } from '../pack-versions.ts';
import { findPiece } from '../pieces.ts';
import { recipeOf, type Change, type Recipe } from '../recipe.ts';
import type { Setups } from '../setups.ts';

export interface SimRequest extends Recipe {
  readonly seed: Seed;
  /** The default is 1,000, or for whole runs the game's `batch.runs`. */
  readonly runs?: number;
  /** Whether to fill the report's tables. It makes runs a little slower. */
  readonly tables?: boolean;
}

export interface CompareRequest extends SimRequest {
  /** How the second side differs. A pack replaces the first side's of the same ID. */
  readonly change?: Change;
  /** Pieces that the second side starts with, and those that it never has. */
  readonly add?: readonly string[];
  readonly remove?: readonly string[];
}

const DEFAULT_RUNS = 1000;

export function batchOf(
  game: LoadedGame,
  { seed, runs, tables, scenario }: SimRequest,
): Pick<SimRequest, 'seed' | 'tables'> & { runs: number } {
  return { seed, tables, runs: runs ?? (scenario ? undefined : game.batch?.runs) ?? DEFAULT_RUNS };
}

/** Both sides take the start options that the pieces belong with, unless the request has others. */
export async function sidesOf(setups: Setups, request: CompareRequest): Promise<[Recipe, Recipe]> {
  const packs = await changedPacks(setups.loader, request.packs, request.change?.packs);
  const after = await setups.succeeding(request, { ...recipeOf(request, request.change), packs });
  let [shared, options] = [{}, after.options ?? {}];
  for (const change of ['add', 'remove'] as const) {
    for (const name of request[change] ?? []) {
      if (after.scenario && change === 'remove')
        refuse('--remove is for whole runs.', 'Edit a copy of the scenario.');
      const piece = findPiece(await setups.game(after), name);
      if (!after.scenario) shared = { ...piece.options, ...shared };
      options = withPiece(options, change, piece);
    }
  }
  return [
    { ...request, options: { ...shared, ...request.options } },
    { ...after, options: { ...shared, ...options } },
  ];
}
