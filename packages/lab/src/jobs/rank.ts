import { bareName, refuse, type LoadedGame, type Piece } from '@game/kernel';
import { piecesOf } from '../pieces.ts';
import type { SimRequest } from './batches.ts';

export interface RankRequest extends Omit<SimRequest, 'runs' | 'tables'> {
  /** The default is the first kind that the game lists. */
  readonly kind?: string;
  readonly rarity?: readonly string[];
  /** In all. The default is 100 for each piece, and at least 1,000. */
  readonly runs?: number;
  /** Ranks by this metric's mean, in place of the win rate. */
  readonly metric?: string;
  /** How many pieces a run gets on average. */
  readonly perRun?: number;
}

const DEFAULT_RUNS = { aPiece: 100, fewest: 1000 };

const isSame = (a: unknown, b: unknown): boolean =>
  typeof a === 'string' && typeof b === 'string' ? bareName(a) === bareName(b) : a === b;

/** Those that go with the request's options, such as one character's and those that any can have. */
export function piecesToRank(
  game: LoadedGame,
  { kind, rarity, scenario, options = {} }: RankRequest,
): Piece[] {
  const pieces = piecesOf(game, kind, rarity).filter((piece) =>
    Object.entries(piece.options ?? {}).every(
      ([name, value]) => options[name] === undefined || isSame(options[name], value),
    ),
  );
  // A scenario says itself who plays.
  if (scenario) return pieces.map(({ options, ...piece }) => piece);
  return pieces.length > 0
    ? pieces
    : refuse('No such piece goes with these options.', 'Choose another kind or rarity.');
}

export function usualRuns(pieces: readonly Piece[]): number {
  return Math.max(DEFAULT_RUNS.fewest, DEFAULT_RUNS.aPiece * pieces.length);
}
