import type { CardGame, Content } from '@game/battle-engine';
import { addPictures, gameHooks } from '@game/ui';
import pictures from '../pictures.json';
import type { CardsSkin } from '../skin.ts';
import type { CardsDriver } from './driver.ts';

// Every component imports this file, so none is drawn without its pictures.
addPictures(pictures);

export const { useLoadedGame, useSkin, useDriver, useDriverState, useShownEvents } = gameHooks<
  CardGame,
  CardsDriver,
  CardsSkin
>();

export function useContent(): Content {
  return useLoadedGame().content;
}
