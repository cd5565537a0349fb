import { bayMemo, type Bay, type Piece } from '../bay/bay.ts';
import { turnsOf } from '../bay/footprint.ts';
import { shiftsOfMove, sizeOf, twinAt } from '../bay/moving.ts';
import { TICKS_PER_SECOND } from '../content/terms.ts';
import type { DefenseAction, Move } from './actions.ts';
import { columnPrice, offerPrice, rerollPrice } from './offers.ts';
import { canReroll, canTake } from './shop.ts';
import { skillLanes } from './skill.ts';
import type { RunState } from './state.ts';
import { phaseOf } from './waves.ts';

interface Moves {
  readonly from: number;
  readonly turn: number;
  /** How many slots were open. */
  readonly open: number;
  readonly list: readonly Move[];
}

/** There are hundreds in all, so a piece keeps its own while it stays as it is. */
const movesByPiece = new WeakMap<Piece, Moves>();

/** Those that keep it within the bay: to each other slot, and each other turn where it stands. */
function movesWithin(bay: Bay, from: number, open: readonly number[]): readonly Move[] {
  const piece = bay.slots[from] as Piece;
  const { uid, weapon, turn } = piece;
  const known = movesByPiece.get(piece);
  if (known?.from === from && known.turn === turn && known.open === open.length) return known.list;
  const list: Move[] = [];
  for (const to of open)
    if (to !== from && (!weapon.shape || bay.cellsOf(weapon, to, turn)))
      list.push({ type: 'move', piece: uid, to: bay.spotOf(to) });
  for (const other of turnsOf(weapon))
    if (other !== turn && bay.cellsOf(weapon, from, other))
      list.push({ type: 'move', piece: uid, to: bay.spotOf(from), turn: other });
  movesByPiece.set(piece, { from, turn, open: open.length, list });
  return list;
}

function movesByEach(bay: Bay): (readonly Move[])[] {
  const open = bay.open();
  let [spare, hasLarge] = [0, false];
  for (const slot of open) {
    if (bay.slots[slot]?.weapon.shape) hasLarge = true;
    else if (!bay.slots[slot] && !bay.isCell(slot)) spare++;
  }
  return open.map((from) => {
    const piece = bay.slots[from];
    if (!piece) return [];
    const list = movesWithin(bay, from, open);
    // Pieces of one cell can always swap, and the bench takes whatever has no other place.
    if (!hasLarge || spare >= sizeOf(piece.weapon)) return list;
    return list.filter(({ to: spot, turn = piece.turn }) => {
      const to = bay.slotOf(spot) as number;
      return twinAt(bay, piece, to) >= 0 || shiftsOfMove(bay, from, to, turn);
    });
  });
}

const movesIn = bayMemo((bay): readonly Move[] => ([] as Move[]).concat(...movesByEach(bay)));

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
        ...skillLanes(state).map((lane): DefenseAction => ({ type: 'useSkill', lane })),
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

/** The action that moves the run on comes first, and moves come last. `advance` is listed for one second, `buy` without a spot, and a turn only where the piece stands. */
export function legalActions(state: RunState): DefenseAction[] {
  if (state.stage === 'over') return [];
  return phaseActions(state).concat(movesIn(state.bay));
}
