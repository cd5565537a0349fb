import { loadSalu } from '@game/catalog/cards';
import type { Playable } from '../play/playable.ts';
import { SavedGame } from '../play/saved-game.ts';
import { PlayScreen } from './play-screen.ts';

export const playSalu: Playable = (terminal, packs, flags) => {
  const { engines, content } = loadSalu(packs);
  const run = SavedGame.open(terminal, engines.run, flags);
  return { run, screen: new PlayScreen(terminal, content, run) };
};
