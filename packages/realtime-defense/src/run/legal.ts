import type { Bay, Piece } from '../bay/bay.ts';
import { TICKS_PER_SECOND } from '../content/terms.ts';
import type { DefenseAction, Move } from './actions.ts';
import { columnPrice, offerPrice, rerollPrice } from './offers.ts';
import { canReroll, canTake } from './shop.ts';
import type { RunState } from './state.ts';
import { phaseOf } from './waves.ts';

interface Moves {
  readonly from: number;
  /** How many slots were open. */
  readonly open: number;
  readonly list: readonly Move[];
}

/** There are hundreds in all, so a piece keeps its own while it stays where it is. */
const movesByPiece = new WeakMap<Piece, Moves>();

function movesFrom(bay: Bay, from: number, open: readonly number[]): readonly Move[] {
  const piece = bay.slots[from];
  if (!piece) return [];
  let moves = movesByPiece.get(piece);
  if (moves?.from !== from || moves.open !== open.length) {
    const list: Move[] = [];
    for (const to of open)
      if (to !== from) list.push({ type: 'move', piece: piece.uid, to: bay.spotOf(to) });
    movesByPiece.set(piece, (moves = { from, open: open.length, list }));
  }
  if (!bay.hasLarge) return moves.list;
  return moves.list.filter(({ to }) => bay.canMove(from, bay.slotOf(to) as number));
}

function shopActions(state: RunState): DefenseAction[] {
  const actions: DefenseAction[] = [{ type: 'startWave' }];
  state.offers.forEach((each, offer) => {
    if (each && offerPrice(state, each) <= state.gold && canTake(state, each))
      actions.push({ type: 'buy', offer });
    if (each) actions.push({ type: 'lock', offer });
  });
  if (canReroll(state) && rerollPrice(state) <= state.gold) actions.push({ type: 'reroll' });
  if ((columnPrice(state) ?? Infinity) <= state.gold) actions.push({ type: 'buyColumn' });
  for (const piece of state.bay.slots) if (piece) actions.push({ type: 'sell', piece: piece.uid });
  return actions;
}

function phaseActions(state: RunState): DefenseAction[] {
  switch (phaseOf(state)) {
    case 'wave':
      return [
        { type: 'advance', ticks: TICKS_PER_SECOND },
        ...state.field.drops.live().map(({ id }): DefenseAction => ({ type: 'collect', drop: id })),
      ];
    case 'shop':
      return shopActions(state);
    case 'levelUp':
      return state.choices.map((_, index) => ({ type: 'pickBonus', index }));
    case 'chest':
      return state.chestItem
        ? [{ type: 'keepItem' }, { type: 'sellItem' }]
        : [{ type: 'openChest' }];
    default:
      return [{ type: 'retire' }, { type: 'goEndless' }];
  }
}

/** The action that moves the run on comes first, and moves come last. `advance` is listed for one second, and `buy` without a spot. */
export function legalActions(state: RunState): DefenseAction[] {
  if (state.stage === 'over') return [];
  const open = state.bay.open();
  return phaseActions(state).concat(...open.map((from) => movesFrom(state.bay, from, open)));
}
