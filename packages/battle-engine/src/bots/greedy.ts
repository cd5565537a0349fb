import { stageOf } from '../run/legality.ts';
import { bestExit, prospectsOf, type Prospect } from './between-battles.ts';
import { botOf, type CardBot } from './bot.ts';
import { RunEvaluator } from './run-evaluator.ts';
import { byRollout } from './tactics.ts';

/**
 * Plays each card for what it usually does, and drafts by what cards and relics do for a
 * typical deck. It judges by what happens, so it plays packs that it has never seen.
 */
export const greedyBot: CardBot = botOf('greedyBot', {
  inBattle: byRollout,
  betweenBattles(run, random, memory) {
    const evaluator = new RunEvaluator(run.state, memory);
    if (stageOf(run.state) === 'map') return bestExit(run, evaluator);
    return (prospectsOf(run, evaluator, random, 1)[0] as Prospect).action;
  },
});
