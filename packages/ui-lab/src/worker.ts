import type { GameEntry } from '@game/kernel';
import { Lab, type Recipe, type ReplayRequest } from '@game/lab';
import { answerPage, serveRuns } from '@game/sim/web';
import { loaderOf } from './work/loader.ts';

/** What the host's Web Worker calls, with the modules of the games that its page has. */
export function serveLab(games: readonly GameEntry[]): void {
  const lab = new Lab(loaderOf(games));
  const serve = serveRuns((recipe: Recipe) => lab.prepare(recipe));
  answerPage(self, (message) => {
    const { replay } = message as { readonly replay?: ReplayRequest };
    return replay ? lab.replay(replay) : serve(message);
  });
}
