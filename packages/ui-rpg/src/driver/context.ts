import type { RpgGame, Saga, WorldView } from '@game/rpg-engine';
import { addPictures, gameHooks } from '@game/ui';
import pictures from '../pictures.json';
import type { RpgDriver } from './driver.ts';
import { featuresOf, type Features } from '@game/rpg-engine';

// Every component imports this file, so none is drawn without its pictures.
addPictures(pictures);

export const { useLoadedGame, useDriver, useDriverState } = gameHooks<RpgGame, RpgDriver>();

/** A copy of the run, for previews and text. */
/** The parts that this game has. */
export function useFeatures(): Features {
  return featuresOf(useGame());
}

export function useGame(): Saga {
  return useDriverState((state) => state.game);
}

/** For what is only shown outside battle. */
export interface WorldProps {
  readonly world: WorldView;
}
