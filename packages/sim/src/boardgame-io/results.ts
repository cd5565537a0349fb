// boardgame.io lets `ctx.gameover` be anything. These are the forms that games commonly give it.
import { isRecord, refuse } from '@game/kernel';
import { quote } from './data.ts';
import type { Rules } from './rules.ts';
import type { State } from './types.ts';

const DRAW = 0.5;

const bySeat = <T>(seats: number, of: (seat: number) => T): T[] =>
  Array.from({ length: seats }, (_, seat) => of(seat));

const arePayoffs = (values: unknown, seats: number): values is number[] =>
  Array.isArray(values) && values.length === seats && values.every(Number.isFinite);

/** From `scores`, a list or an object by player, or a lone player's `score`. */
export function scoresOf(gameover: unknown, seats: number): number[] | undefined {
  if (!isRecord(gameover)) return undefined;
  const { score, scores = typeof score === 'number' && seats === 1 ? [score] : score } = gameover;
  if (typeof scores !== 'object' || !scores) return undefined;
  const listed = bySeat(seats, (seat) => (scores as Record<number, unknown>)[seat]);
  return arePayoffs(listed, seats) ? listed : undefined;
}

/** For each seat, 1 if it is named and else 0. Nothing if a name is no player's. */
function named(players: unknown, seats: number): number[] | undefined {
  const ids = [players].flat().map((id) => (typeof id === 'number' ? `${id}` : id));
  const all: unknown[] = bySeat(seats, String);
  if (!ids.every((id) => all.includes(id))) return undefined;
  return all.map((id) => Number(ids.includes(id)));
}

function payoffsIn(gameover: unknown, seats: number): number[] | undefined {
  const drawn = bySeat(seats, () => (seats > 1 ? DRAW : 0));
  if (gameover === 'draw') return drawn;
  // A bare number could as well be a score.
  if (!isRecord(gameover)) return typeof gameover === 'string' ? named(gameover, seats) : undefined;
  const { winners, winner = winners, losers, loser = losers, draw } = gameover;
  const { win = winner, victory = win, won = victory } = gameover;
  if (draw === true || winner === 'draw') return drawn;
  if (winner !== undefined && winner !== null && (typeof winner !== 'boolean' || seats > 1))
    return named(winner, seats);
  if (loser !== undefined && loser !== null) return named(loser, seats)?.map((lost) => 1 - lost);
  if (typeof won === 'boolean') return bySeat(seats, () => Number(won));
  return winner === null && seats === 1
    ? drawn
    : (scoresOf(gameover, seats) ?? (winner === null ? drawn : undefined));
}

/** Of a game that has ended. */
export function payoffsOf({ options, seats }: Rules, state: State): readonly number[] {
  const { gameover } = state.ctx;
  if (!options.results)
    return (
      payoffsIn(gameover, seats) ??
      refuse(
        `The game ended with ${quote(gameover)}, which does not say who won.`,
        'End it with { winner: playerID }, { draw: true } or { scores }, or give fromBoardgameIo a "results" option.',
      )
    );
  const payoffs: unknown = options.results(state);
  if (arePayoffs(payoffs, seats)) return payoffs;
  return refuse(`"results" gave ${quote(payoffs)}.`, `Return a list of ${seats} finite numbers.`);
}
