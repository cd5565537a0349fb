import { loadSalu } from '@game/catalog/cards';
import type { Playable } from '../play/playable.ts';
import { SavedGame } from '../play/saved-game.ts';
import { History } from './history.ts';
import { askOptions } from './new-run.ts';
import { PlayScreen } from './play-screen.ts';

export const playSalu: Playable = async (terminal, packs, flags) => {
  const { engines, content } = loadSalu(packs);
  const history = new History(terminal.host);
  let run = SavedGame.find(terminal, engines.run, flags);
  if (!(run instanceof SavedGame)) {
    const { previous, options: named } = run;
    // A mistyped flag is refused before any question is asked.
    engines.run.prepare?.(named);
    const options = await askOptions(terminal, content, named);
    if (!options) return undefined;
    run = run.begin(options);
    // It was abandoned just now, or it ended somewhere else, such as in a browser.
    if (previous) history.add(previous);
  }
  return { run, screen: new PlayScreen(terminal, content, run, history) };
};
