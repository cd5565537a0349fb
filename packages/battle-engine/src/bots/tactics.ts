// One decision in battle, by the rollout policy, checked on a sample.
import type { Outcome } from '@game/kernel';
import { unlessFault } from '@game/kernel/engine';
import { END_TURN, type BattleAction } from '../battle/actions.ts';
import { legalActions, perform } from '../battle/legality.ts';
import { costOf } from '../battle/numbers.ts';
import type { BattleState } from '../battle/state.ts';
import { sandboxOf } from './sandbox.ts';
import { threats } from './card-heuristic.ts';
import { playHand, usualPlay } from './rollout-policy.ts';
import { answerAll } from './picks.ts';
import { PositionEvaluator, tierOf } from './position.ts';
import { cardProfiles } from './status-worth.ts';
import { keptOn } from '../battle/likeness.ts';

/** The points for each of the player's HP. */
const CARE = 6;
/** The HP lost in a round that makes a potion worth a thought. */
const PAINFUL = 8;
/** Free cards that draw one another could be played for ever. */
const MOST_PLAYS = 40;
/** A fight that lasts this long cannot be won, and the bot stops defending itself. */
const MOST_TURNS = 150;

export function mustEndTurn({ played, turn, machine }: BattleState): boolean {
  return !machine.waiting && (played >= MOST_PLAYS || turn > MOST_TURNS);
}

/** The legal actions, without those that only repeat another with a copy of the same card. */
export function distinctActions(state: BattleState): BattleAction[] {
  const picksCards = state.machine.waiting?.question?.of === 'cards';
  const uidOf = (action: BattleAction): number | undefined =>
    action.type === 'play'
      ? action.card
      : action.type === 'choose' && picksCards
        ? action.option
        : undefined;
  const uids: number[] = [];
  return legalActions(state).filter((action) => {
    const uid = uidOf(action);
    if (uid === undefined || uid === uids.at(-1)) return true;
    const { definition, cost, data } = state.deck.card(uid);
    const isCopy = uids.some((other) => {
      const card = state.deck.card(other);
      return (
        card.definition === definition &&
        card.cost === cost &&
        card.data === data &&
        keptOn(state, other) === keptOn(state, uid)
      );
    });
    if (!isCopy) uids.push(uid);
    return !isCopy;
  });
}

interface Tried {
  readonly action: BattleAction;
  readonly worth: number;
  readonly outcome: Outcome;
  readonly hp: number;
}

/** How the round ends if the rest of the turn is played by the rollout policy. */
function ending(state: BattleState, action: BattleAction, evaluator: PositionEvaluator): Tried {
  const next = state.clone();
  if (action.type !== 'endTurn') {
    perform(next, action);
    answerAll(next, evaluator.profiles);
    if (next.turn === state.turn) playHand(next, evaluator.profiles);
  }
  const worth = next.turn === state.turn ? evaluator.afterEnemies(next) : evaluator.worth(next);
  return { action, worth, outcome: next.outcome, hp: next.player.hp };
}

/** A potion must wait for a hard fight's new hand, or for a round that would hurt. */
function isThirsty(state: BattleState, plain: Tried, isHard: boolean): boolean {
  if (plain.outcome !== 'ongoing') return plain.outcome === 'defeat';
  return (isHard && state.played === 0) || state.player.hp - plain.hp >= PAINFUL;
}

/**
 * The usual card, unless another action turns out better when the rollout policy finishes the turn. That is
 * asked of a turn's first card and of ending it, and in a hard fight of the last card too.
 */
export function byRollout(state: BattleState): BattleAction {
  if (mustEndTurn(state)) return END_TURN;
  const { deck, player } = state;
  const profiles = cardProfiles(sandboxOf(state));
  const usual = state.machine.waiting ? undefined : usualPlay(state, profiles);
  const isHard = tierOf(state) !== 'normal' || player.hp * 3 < player.maxHp;
  if (usual?.type === 'play' && state.played > 0) {
    if (!isHard || costOf(state, deck.card(usual.card)) < state.energy) return usual;
  }
  const evaluator = new PositionEvaluator(state, CARE);
  const tried = (action: BattleAction): Tried =>
    unlessFault(() => ending(state, action, evaluator), {
      action,
      worth: Infinity,
      outcome: 'ongoing',
      hp: 0,
    });
  const actions = distinctActions(state);
  const plain = tried(usual ?? (actions.pop() as BattleAction));
  const mayDrink = isThirsty(state, plain, isHard);
  const focus = threats(state).target.slot - 1;
  // Damage is spread only to an enemy that is near death.
  const isStray = ({ card, target = focus }: BattleAction & { type: 'play' }): boolean =>
    target !== focus &&
    profiles(deck.card(card).definition).damage * 2 < state.fighter(target + 1).hp;
  let best = plain;
  for (const action of actions) {
    if (action === usual || (action.type === 'drink' && !mayDrink)) continue;
    if (action.type === 'play' && isStray(action)) continue;
    const each = tried(action);
    // Ending the turn wins a tie: what changes nothing is left alone.
    if (each.worth > best.worth || (each.worth === best.worth && action === END_TURN)) best = each;
  }
  return best.action;
}
