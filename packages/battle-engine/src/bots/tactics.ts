// One decision in battle, by habit checked on a sample.
import type { Outcome } from '@game/kernel';
import { END_TURN, type BattleAction } from '../battle/actions.ts';
import { legalActions, perform } from '../battle/legality.ts';
import type { BattleState } from '../battle/state.ts';
import { enemyHpOf, unlessFault } from './bench.ts';
import { playHand, usualPlay } from './habit.ts';
import { answerAll } from './picks.ts';
import { Judge } from './position.ts';

/** The points for each of the player's HP. */
const CARE = 2.5;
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
      return card.definition === definition && card.cost === cost && card.data === data;
    });
    if (!isCopy) uids.push(uid);
    return !isCopy;
  });
}

interface Tried {
  readonly action: BattleAction;
  readonly worth: number;
  readonly outcome: Outcome;
}

/** How the round ends if the rest of the turn is played by habit. */
function ending(state: BattleState, action: BattleAction, judge: Judge): Tried {
  const next = state.clone();
  if (action.type !== 'endTurn') {
    perform(next, action);
    answerAll(next, judge.profiles);
    if (next.turn === state.turn) playHand(next, judge.profiles);
  }
  const worth = next.turn === state.turn ? judge.afterEnemies(next) : judge.worth(next);
  return { action, worth, outcome: next.outcome };
}

/**
 * The usual card, unless a potion or ending the turn turns out better. Other cards are considered
 * only when either side is near death, or the usual card gains nothing.
 */
export function byHabit(state: BattleState): BattleAction {
  if (mustEndTurn(state)) return END_TURN;
  const judge = new Judge(state, CARE);
  const usual = state.machine.waiting ? undefined : usualPlay(state, judge.profiles);
  const tried = (action: BattleAction): Tried =>
    unlessFault(() => ending(state, action, judge), {
      action,
      worth: Infinity,
      outcome: 'ongoing',
    });
  const actions = distinctActions(state);
  // Ending the turn is last, and wins a tie: what changes nothing is left alone.
  const idle = tried(actions.pop() as BattleAction);
  const plain = usual && tried(usual);
  const needsThought =
    !plain ||
    plain.worth <= idle.worth ||
    plain.outcome === 'defeat' ||
    enemyHpOf(state) <= judge.pace;
  return actions
    .filter((action) => action !== usual && (action.type !== 'play' || needsThought))
    .map(tried)
    .reduce(
      (best, each) => (each.worth > best.worth ? each : best),
      plain && plain.worth > idle.worth ? plain : idle,
    ).action;
}
