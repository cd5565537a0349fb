import { InputError, type LoadedGame } from '@game/kernel';
import { expandTargets } from '@game/lab';
import type { WrittenTarget } from '@game/sim';

/** One for each piece, if it is `adding`. None if those pieces are not loaded, which a check will say. */
export function expanded(game: LoadedGame, target: WrittenTarget): WrittenTarget[] {
  try {
    return expandTargets(game, [target]);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
