// What each Web Worker runs.
import { replayRun } from '@game/sim';
import { answerPage, serveRuns } from '@game/sim/web';
import { prepare, type Recipe } from './recipe.ts';

/** Asks for the replay of one run. */
export interface Recording {
  readonly record: Recipe;
  readonly seed: string;
  readonly run: number;
}

const serve = serveRuns(prepare);

answerPage(self, async (message) => {
  const { record, seed, run } = message as Partial<Recording>;
  return record ? replayRun(await prepare(record), seed as string, run as number) : serve(message);
});
