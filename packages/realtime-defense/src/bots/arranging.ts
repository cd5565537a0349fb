import type { Random } from '@game/kernel';
import type { Bay, Piece } from '../bay/bay.ts';
import { turnsOf, type Footprint } from '../bay/footprint.ts';
import { shift, shiftsOfMove } from '../bay/moving.ts';
import type { DefenseAction, Move } from '../run/actions.ts';
import type { TrialBay } from './trial-bay.ts';
import type { Ammo, Kind, TrialPiece } from './trial-piece.ts';

type Spots = Partial<Record<'row' | 'col' | 'bench', number>>;

export type Layout = readonly { readonly kind: Kind; readonly at: Footprint }[];

/** A move must add this share of strength to be worth making. */
const LEAST_GAIN = 0.003;
/** The places that are tried for a shape before one wave. The next wave tries others. */
const MOST_PLACES = 18;

export function alike(one: Ammo | undefined, other: Ammo | undefined): boolean {
  return one?.weapon === other?.weapon && one?.tier === other?.tier;
}

/** Moves a piece, and those in its way to free cells. False if one of those is large, or finds none. */
export function push(trial: TrialBay, piece: TrialPiece, to: Footprint): boolean {
  const { cells, footprints } = trial;
  const isInWay = (cell: number): boolean => (cells[cell] ?? piece) !== piece;
  if (to.cells.some((cell) => isInWay(cell) && cells[cell]?.kind.size !== 1)) return false;
  const left = piece.at?.cells ?? footprints.cells;
  trial.move(piece);
  for (const cell of to.cells) {
    const other = cells[cell];
    if (!other) continue;
    const free = left.find((each) => !cells[each] && !to.cells.includes(each));
    if (free === undefined) return false;
    trial.move(other, footprints.at(other.kind.weapon, free));
  }
  trial.move(piece, to);
  return true;
}

/** Where a piece is strongest of some places, if above a bar. `before` starts each change that is tried. */
export function bestPlace(
  trial: TrialBay,
  piece: TrialPiece,
  places: readonly Footprint[],
  bar = -Infinity,
  before?: () => void,
): { readonly at: Footprint; readonly strength: number } | undefined {
  let best: ReturnType<typeof bestPlace>;
  for (const at of places) {
    before?.();
    const strength = push(trial, piece, at) ? trial.strengthTried() : -Infinity;
    trial.undo();
    if (strength > (best?.strength ?? bar)) best = { at, strength };
  }
  return best;
}

/** Moves each piece that can be turned to where it helps most, of one share of its places. */
function placeShapes(trial: TrialBay, share: number): void {
  for (const piece of trial.pieces.filter(({ kind }) => turnsOf(kind.weapon).length > 1)) {
    const all = trial.footprints.all(piece.kind.weapon);
    const shares = Math.ceil(all.length / MOST_PLACES);
    const places = all.filter((_, index) => index % shares === share % shares);
    const best = bestPlace(trial, piece, places, trial.strength() * (1 + LEAST_GAIN));
    if (best && push(trial, piece, best.at)) trial.keep();
  }
}

/** Swaps what is in two cells, if that brings the strength above a bar. */
function swaps(trial: TrialBay, here: number, there: number, bar: number): boolean {
  const { cells, footprints } = trial;
  const one = cells[here];
  const other = cells[there];
  if (one?.kind === other?.kind) return false;
  if (one && other) trial.move(other);
  if (one) trial.move(one, footprints.at(one.kind.weapon, there, one.was?.turn));
  if (other) trial.move(other, footprints.at(other.kind.weapon, here, other.was?.turn));
  const helps = trial.strengthTried() > bar;
  if (helps) trial.keep();
  else trial.undo();
  return helps;
}

/** Places the shapes, and then goes through the pairs of other cells and makes each swap that helps. */
export function improve(trial: TrialBay): void {
  placeShapes(trial, trial.forecast.wave);
  const { cells, footprints } = trial;
  const open = footprints.cells.filter((cell) => (cells[cell]?.kind.size ?? 1) === 1);
  let bar = trial.strength() * (1 + LEAST_GAIN);
  for (let first = 0; first < open.length; first++)
    for (let second = first + 1; second < open.length; second++)
      if (swaps(trial, open[first] as number, open[second] as number, bar))
        bar = trial.strength() * (1 + LEAST_GAIN);
}

export function layoutOf({ pieces }: TrialBay): Layout {
  return pieces.map(({ kind, at }) => ({ kind, at: at as Footprint }));
}

/** The same, with the pieces of one cell in cells drawn by lot. */
export function shuffled(trial: TrialBay, random: Random): Layout {
  const { cells, footprints } = trial;
  const drawn = footprints.cells.filter((cell) => (cells[cell]?.kind.size ?? 1) === 1);
  random.shuffle(drawn);
  return layoutOf(trial).map(({ kind, at }) => ({
    kind,
    at: kind.size > 1 ? at : (footprints.at(kind.weapon, drawn.pop() as number) as Footprint),
  }));
}

/** The moves to a layout of the bay's own pieces, large ones first. Equal ones stand in for each other, so none merge. */
export function movesToward(real: Bay, layout: Layout): Move[] {
  const bay = real.clone();
  const moves: Move[] = [];
  const isSettled = (slot: number): boolean =>
    layout.some(({ kind, at }) => at === bay.footprintOf(slot) && alike(kind, bay.slots[slot]));
  for (const { kind, at } of layout.toSorted((a, b) => b.kind.size - a.kind.size)) {
    const from = alike(kind, bay.covering(at.slot))
      ? bay.ownerOf(at.slot)
      : bay.slots.findIndex((each, slot) => alike(kind, each) && !isSettled(slot));
    if (from < 0 || (from === at.slot && bay.slots[from]?.turn === at.turn)) continue;
    const shifts = shiftsOfMove(bay, from, at.slot, at.turn);
    if (!shifts) continue;
    const { uid, turn } = bay.slots[from] as Piece;
    const move = { type: 'move', piece: uid, to: bay.spotOf(at.slot) } as const;
    moves.push(turn === at.turn ? move : { ...move, turn: at.turn });
    shift(bay, shifts);
  }
  return moves;
}

export function isListed({ piece, to, turn }: Move, actions: readonly DefenseAction[]): boolean {
  const spot: Spots = to;
  return actions.some((action) => {
    if (action.type !== 'move' || action.piece !== piece || action.turn !== turn) return false;
    const { row, col, bench }: Spots = action.to;
    return row === spot.row && col === spot.col && bench === spot.bench;
  });
}
