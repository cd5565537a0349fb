import { ContentFault, type Turn } from '@game/kernel';
import type { BattleAction } from '../battle/actions.ts';
import type { Battle, LiveBattle } from '../battle/battle.ts';
import { legalActions, perform } from '../battle/legality.ts';
import type { BattleState } from '../battle/state.ts';
import type { Run, RunAction } from '../run/contract.ts';
import { worthOf } from './position.ts';

const ENERGY = 4;
/** Stops a free card from looking endlessly better than one that costs energy. */
const LEAST_COST = 0.5;
const PICKS_LOOKED_AHEAD = 10;

/** The position after an action, with any choice that it opens made by the first option. */
function after(state: BattleState, action: BattleAction): BattleState {
  const next = state.clone();
  perform(next, action);
  for (let picks = 0; next.machine.waiting && picks < PICKS_LOOKED_AHEAD; picks++) {
    perform(next, legalActions(next)[0] as BattleAction);
  }
  return next;
}

/** What an action gains for each point of energy that it uses. */
function gainOf(state: BattleState, before: number, action: BattleAction): number {
  try {
    const next = after(state, action);
    const spent = state.energy - next.energy;
    const refund = action.type === 'play' ? Math.max(0, -spent) * ENERGY : 0;
    const paid = action.type === 'play' ? Math.max(LEAST_COST, spent) : 1;
    return (worthOf(next) - before + refund) / paid;
  } catch (error) {
    // Steering round broken content would hide it from the simulation that is there to find it.
    if (error instanceof ContentFault) return Infinity;
    throw error;
  }
}

function bestInBattle(state: BattleState, actions: readonly BattleAction[]): BattleAction {
  const before = worthOf(state);
  let best = actions.at(-1) as BattleAction;
  let bestGain = best.type === 'endTurn' ? 0 : -Infinity;
  for (const action of actions) {
    const gain = action.type === 'endTurn' ? 0 : gainOf(state, before, action);
    if (gain > bestGain) [best, bestGain] = [action, gain];
  }
  return best;
}

/**
 * Tries each card on a sample of the game, and plays the one that gains most for its energy. It
 * judges by what happens, so it plays packs that it has never seen.
 */
export function greedyBot<G extends Battle | Run>(turn: Turn<G>): Turn<G>['actions'][number] {
  const actions: readonly RunAction[] = turn.actions;
  if (actions.length === 1) return turn.actions[0] as Turn<G>['actions'][number];
  const game: Battle | Run = turn.sample();
  const { state } = ('battle' in game ? game.battle : game) as LiveBattle;
  const choosing = state.isCamp;
  const best = choosing
    ? (actions.find(({ type }) => type === 'take') ?? actions.at(-1))
    : bestInBattle(state, actions as readonly BattleAction[]);
  return best as Turn<G>['actions'][number];
}
