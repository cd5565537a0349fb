import type { Turn } from '@game/kernel';
import type { Battle } from '../battle/battle.ts';
import type { Run } from '../run/contract.ts';
import { stageOf } from '../run/legality.ts';
import { bestExit, prospectsOf } from './between-battles.ts';
import { bestAfterFights, scoutLosses } from './drafting.ts';
import { RunEvaluator } from './run-evaluator.ts';
import { decide } from './greedy.ts';
import { lookAhead } from './lookahead.ts';

const STEPS = 1000;

export interface SearchOptions {
  /**
   * About how many actions it may try on samples for its hardest decisions: 1,000 by default.
   * However few, it tries each legal action once.
   */
  readonly steps?: number;
}

export type CardBot = <G extends Battle | Run>(turn: Turn<G>) => Turn<G>['actions'][number];

/** A search bot with a budget of its own. */
export function createSearchBot({ steps = STEPS }: SearchOptions = {}): CardBot {
  if (!Number.isSafeInteger(steps) || steps < 1)
    throw new RangeError(`steps must be a whole number from 1, not ${steps}.`);
  return (turn) =>
    decide(turn, {
      inBattle: (state) => lookAhead(state, steps, turn.random),
      betweenBattles(run) {
        const { state } = run;
        const stage = stageOf(state);
        const evaluator = new RunEvaluator(state, () => scoutLosses(state, turn.random));
        if (stage === 'map') return bestExit(run, evaluator);
        const prospects = prospectsOf(run, evaluator, turn.random);
        return bestAfterFights(state, prospects, evaluator, steps, turn.random);
      },
    });
}

/** Plans whole turns and plays on from the best plans, and drafts by fighting with the real deck. */
export const searchBot: CardBot = createSearchBot();
