import type { Bay, Piece } from '../bay/bay.ts';
import { TICKS_PER_SECOND, type Stats } from '../content/terms.ts';
import type { DefenseAction } from './actions.ts';
import { columnPrice, offerPrice, rerollPrice } from './offers.ts';
import { canReroll, canTake } from './shop.ts';
import type { RunState } from './state.ts';
import { phaseOf } from './waves.ts';

/** Any change to the bay settles new stats, so the list of moves holds for as long as they do. */
const movesByStats = new WeakMap<Stats, readonly DefenseAction[]>();

/** By slot. There are hundreds in all, so they are kept while the pieces are moved about. */
const movesByPiece = new WeakMap<Piece, readonly DefenseAction[]>();

function movesOf(bay: Bay, piece: Piece): readonly DefenseAction[] {
  let moves = movesByPiece.get(piece);
  if (!moves) {
    moves = bay.slots.map((_, slot) => ({ type: 'move', piece: piece.uid, to: bay.spotOf(slot) }));
    movesByPiece.set(piece, moves);
  }
  return moves;
}

function listMoves(bay: Bay): DefenseAction[] {
  const open = bay.open();
  const moves: DefenseAction[] = [];
  for (const from of open) {
    const piece = bay.slots[from];
    if (!piece) continue;
    const own = movesOf(bay, piece);
    for (const to of open) if (bay.canMove(from, to)) moves.push(own[to] as DefenseAction);
  }
  return moves;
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
  const moves = movesByStats.get(state.stats) ?? listMoves(state.bay);
  movesByStats.set(state.stats, moves);
  return phaseActions(state).concat(moves);
}
