import type { Turn } from '@game/kernel';
import type { Battle, LiveBattle } from '../battle/battle.ts';
import type { BattleState } from '../battle/state.ts';
import type { Run, RunAction } from '../run/contract.ts';
import { stageOf } from '../run/legality.ts';
import type { LiveRun } from '../run/run.ts';
import { bestExit, prospectsOf, type Prospect } from './between-battles.ts';
import { RunEvaluator } from './run-evaluator.ts';
import { lossesSoFar } from './route.ts';
import { byRollout } from './tactics.ts';

/** A bot's way of deciding, given a sample of the game. */
export interface Policy {
  inBattle(state: BattleState): RunAction;
  betweenBattles(run: LiveRun): RunAction;
}

export function decide<G extends Battle | Run>(
  turn: Turn<G>,
  policy: Policy,
): Turn<G>['actions'][number] {
  const sensible = (turn.actions as readonly RunAction[]).filter(({ type }) => type !== 'toss');
  if (sensible.length === 1) return sensible[0] as Turn<G>['actions'][number];
  const game: Battle | Run = turn.sample();
  const { state } = ('battle' in game ? game.battle : game) as LiveBattle;
  const action = state.isBetweenBattles
    ? policy.betweenBattles(game as LiveRun)
    : policy.inBattle(state);
  return action as Turn<G>['actions'][number];
}

/**
 * Plays each card for what it usually does, and drafts by what cards and relics do for a
 * typical deck. It judges by what happens, so it plays packs that it has never seen.
 */
export function greedyBot<G extends Battle | Run>(turn: Turn<G>): Turn<G>['actions'][number] {
  return decide(turn, {
    inBattle: byRollout,
    betweenBattles(run) {
      const evaluator = new RunEvaluator(run.state, () => lossesSoFar(run.state));
      if (stageOf(run.state) === 'map') return bestExit(run, evaluator);
      return (prospectsOf(run, evaluator, turn.random)[0] as Prospect).action;
    },
  });
}
