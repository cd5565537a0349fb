// One decision in battle, by trying each action once.
import { END_TURN, type BattleAction } from '../battle/actions.ts';
import { legalActions, perform } from '../battle/legality.ts';
import type { BattleState } from '../battle/state.ts';
import { unlessFault } from './bench.ts';
import { playHand } from './habit.ts';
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

/** The action that ends best when the rest of the turn is played by habit. */
export function tryEach(state: BattleState): BattleAction {
  if (mustEndTurn(state)) return END_TURN;
  const judge = new Judge(state, CARE);
  const worthOf = (action: BattleAction): number => {
    const next = state.clone();
    if (action.type !== 'endTurn') {
      perform(next, action);
      answerAll(next, judge.profiles);
      if (next.turn === state.turn) playHand(next, judge.profiles);
    }
    return next.turn === state.turn ? judge.afterEnemies(next) : judge.worth(next);
  };
  let best = END_TURN;
  let bestWorth = -Infinity;
  // From the back, so that a card or potion that changes nothing is left alone.
  for (const action of distinctActions(state).reverse()) {
    const worth = unlessFault(() => worthOf(action), Infinity);
    if (worth >= bestWorth && (worth > bestWorth || best.type === 'play'))
      [best, bestWorth] = [action, worth];
  }
  return best;
}
