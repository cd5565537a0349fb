import type { BattleAction } from '../battle/actions.ts';
import { legalActions } from '../battle/legality.ts';
import { keptOn } from '../battle/likeness.ts';
import type { BattleState } from '../battle/state.ts';

/** Free cards that draw one another could be played for ever. */
const MOST_PLAYS = 40;
/** A fight that lasts this long cannot be won, and the bot stops defending itself. */
const MOST_TURNS = 150;

export function mustEndTurn({ played, turn, machine }: BattleState): boolean {
  return !machine.waiting && (played >= MOST_PLAYS || turn > MOST_TURNS);
}

function hasTwinAmong(state: BattleState, uid: number, others: readonly number[]): boolean {
  const { definition, cost, data } = state.deck.card(uid);
  for (let i = 0; i < others.length; i++) {
    const other = state.deck.card(others[i] as number);
    const isAlike = other.definition === definition && other.cost === cost && other.data === data;
    if (isAlike && keptOn(state, other.uid) === keptOn(state, uid)) return true;
  }
  return false;
}

/** The legal actions, without those that only repeat another with a copy of the same card. */
export function distinctActions(state: BattleState): BattleAction[] {
  const picksCards = state.machine.waiting?.question?.of === 'cards';
  const uids: number[] = [];
  return legalActions(state).filter((action) => {
    const { type } = action;
    const uid =
      type === 'play' ? action.card : type === 'choose' && picksCards ? action.option : undefined;
    if (uid === undefined || uid === uids[uids.length - 1]) return true;
    return !hasTwinAmong(state, uid, uids) && uids.push(uid) > 0;
  });
}
