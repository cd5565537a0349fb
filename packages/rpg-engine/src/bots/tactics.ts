import type { Bot } from '@game/kernel';
import type { SagaAction } from '../saga/actions.ts';
import type { Saga } from '../saga/game.ts';
import type { SagaState } from '../saga/state.ts';
import { bestOf } from './best.ts';
import { Lookahead } from './lookahead.ts';
import { DANGER, Evaluator, TOLL } from './position.ts';
import { rate } from './rating.ts';
import { sampledState } from './sample.ts';

/** From this round on, only moves that do damage are considered, so that no fight is endless. */
export const LONG_FIGHT = 25;

/** Of a side effect's rating, the share that lies beyond the round that was played. */
const STILL_TO_COME = 0.6;

/**
 * Tries each move on a copy, with chance at its likeliest, and takes the one that leaves the best position.
 * If `isBrief`, side effects are rated and not played out.
 */
export function chooseMove(
  state: SagaState,
  actions: readonly SagaAction[],
  withPotions: boolean,
  isBrief = false,
): SagaAction {
  const first = actions[0] as SagaAction;
  if (actions.length === 1) return first;
  const { content, hero, battle } = state;
  const hurried = (battle?.round ?? 0) >= LONG_FIGHT;
  const evaluator = new Evaluator(state);
  const lookahead = new Lookahead(state, evaluator, first);
  if (lookahead.firstWinsUnhurt) return first;
  const health = hero.hp / hero.maxHp;
  const evaluate = (action: SagaAction): number => {
    if (action.type === 'flee' || (action.type === 'use' && !withPotions)) return -Infinity;
    const effects =
      action.type === 'skill'
        ? content.skills.get(action.skill).effects
        : action.type === 'use'
          ? content.items.get(action.item).effects
          : undefined;
    // An order to an ally shows its worth in the round that follows.
    if (action.type === 'choose' && evaluator.allies.length > 0) return lookahead.gainOf(action, 1);
    if (!effects)
      return hurried && action.type === 'defend' ? -Infinity : lookahead.gainOf(action, 0);
    const { healing, others, damage, guesses, utility } = rate(effects);
    if (hurried && action.type === 'skill' && damage === 0) return -Infinity;
    // A potion is kept until it is needed, and then drunk as soon as none of it would be wasted.
    const isDue = health <= DANGER || (evaluator.isThreatened && health + healing <= 1);
    const price = action.type === 'use' && !isDue ? healing * evaluator.hpBar + 0.5 : 0;
    if (price > 0 && healing > 0 && damage + others === 0) return -Infinity;
    const gain =
      others > 0 && !isBrief
        ? lookahead.gainWithSideEffects(action, guesses > 0)
        : lookahead.gainOf(action, 0) +
          (others > 0 ? STILL_TO_COME * evaluator.inTimeLeft(utility, damage) : 0);
    // In a close fight, the round spent on a heal costs more than a plain blow, so one that seems to break even is a loss.
    const healed =
      action.type === 'skill' && evaluator.isThreatened ? Math.min(healing, 1 - health) : 0;
    return gain - price - healed * evaluator.hpBar * (1 - 1 / TOLL);
  };
  return bestOf(actions, evaluate) as SagaAction;
}

/** Fights a battle for the player, and leaves their potions alone. Outside battle it has no opinion. */
export const autoBattle: Bot<Saga> = (turn) => {
  const state = sampledState(turn);
  return state.battle ? chooseMove(state, turn.actions, false) : (turn.actions[0] as SagaAction);
};
