import { loadChaosSaga } from '@game/catalog/rpg';
import { narratorOf } from '../narrator/narrator.ts';
import type { Playable } from '../play/playable.ts';
import { SavedGame } from '../play/saved-game.ts';
import { SagaScreen } from './play-screen.ts';

export const playSaga: Playable = (terminal, packs, flags) => {
  // Before the save is opened, so that a mistyped address sets no run aside.
  const narrator = narratorOf(flags, terminal.host.env);
  const run = SavedGame.open(terminal, loadChaosSaga(packs).engines.run, flags);
  return { run, screen: new SagaScreen(terminal, run, narrator) };
};
