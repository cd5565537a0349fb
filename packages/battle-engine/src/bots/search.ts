import { stageOf } from '../run/legality.ts';
import { bestExit, prospectsOf } from './between-battles.ts';
import { botOf, type CardBot } from './bot.ts';
import { bestAfterFights } from './drafting.ts';
import { RunEvaluator } from './run-evaluator.ts';
import { lookAhead } from './lookahead.ts';

const STEPS = 1000;

export interface SearchOptions {
  /**
   * Its budget of actions tried on samples, of which a decision gets more the more is at stake: 1,000 by default.
   * However few, it tries each legal action once.
   */
  readonly steps?: number;
}

/** A search bot with a budget of its own. */
export function createSearchBot({ steps = STEPS }: SearchOptions = {}): CardBot {
  if (!Number.isSafeInteger(steps) || steps < 1)
    throw new RangeError(`steps must be a whole number from 1, not ${steps}.`);
  return botOf('searchBot', {
    inBattle: (state, random) => lookAhead(state, steps, random),
    betweenBattles(run, random, memory) {
      const { state } = run;
      const stage = stageOf(state);
      const evaluator = new RunEvaluator(state, memory);
      if (stage === 'map') return bestExit(run, evaluator);
      const prospects = prospectsOf(run, evaluator, random, 3);
      return bestAfterFights(state, prospects, evaluator, steps, random);
    },
  });
}

/** Plans whole turns and plays on from the best plans, and drafts by fighting with the real deck. */
export const searchBot: CardBot = createSearchBot();
