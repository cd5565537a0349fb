import { hashData, type Engine, type InputErrorCode, type Problem } from '@game/kernel';
import type { Span } from '../batch/batch.ts';
import type { RunResult } from '../batch/play.ts';

/** Data alone: a worker makes the setup from the recipe, with its own copy of the code. */
export interface Job<Recipe> extends Span {
  readonly recipe: Recipe;
  readonly stamp: string;
}

export type Answer =
  | { readonly results: readonly RunResult[]; readonly ms: number }
  | { readonly code: InputErrorCode; readonly problems: readonly Problem[] };

/** Equal for two engines that have the same rules and packs. */
export function stampOf({ game, mode, rulesVersion, packs }: Engine): string {
  return hashData([game, mode, rulesVersion, packs.map(({ id, hash }) => [id, hash])]);
}
