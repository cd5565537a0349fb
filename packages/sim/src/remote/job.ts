import type { CalibrationData, Engine, InputErrorCode, Problem } from '@game/kernel';
import type { Span } from '../batch/batch.ts';
import type { Packed } from './packing.ts';

/** Data alone: a worker makes the setup from the recipe, with its own copy of the code. */
export interface Job<Recipe> extends Span {
  readonly recipe: Recipe;
  readonly stamp: readonly string[];
  /** What the bot is known to have measured, which no worker need measure again. */
  readonly calibrations?: CalibrationData;
}

export type Answer =
  | { readonly results: Packed; readonly ms: number; readonly calibrations?: CalibrationData }
  | { readonly code: InputErrorCode; readonly problems: readonly Problem[] };

/** The engine's version and each pack's hash and a setup's own `stamp`, in words that a refusal can quote. */
export function stampOf(
  { game, mode, rulesVersion, packs }: Engine,
  stamp: readonly string[] = [],
): string[] {
  return [
    `${game} ${mode} engine ${rulesVersion}`,
    ...packs.map(({ id, version, hash }) => `pack ${id} ${version} (${hash})`),
    ...stamp,
  ];
}
