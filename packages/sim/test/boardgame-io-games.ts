// Ordinary boardgame.io games, typed with its own `Game`.
import type { Game } from 'boardgame.io';
import { ActivePlayers, INVALID_MOVE, PlayerView } from 'boardgame.io/core';
import { fromBoardgameIo } from '../src/boardgame-io.ts';

export const start = <G>(game: Game<G>, numPlayers = 2, seed = 1) =>
  fromBoardgameIo(game, { numPlayers }).engine.start(seed, {});
export const listing = (...entries: unknown[]) => ({ enumerate: () => entries as [] });
export const move = (name: string, ...args: unknown[]) => ({ move: name, args });
export const event = (name: string, ...args: unknown[]) => ({ event: name, args });
export const idle: Game = { moves: { wait: () => {} }, ai: listing(move('wait')) };

export const ending = (gameover: unknown): Game => ({
  moves: { end: ({ events }) => events.endGame(gameover) },
  ai: listing(move('end')),
});

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) =>
  [...line].map(Number),
);

/** It lists every cell, taken or not. */
export const noughtsAndCrosses: Game<{ cells: (string | null)[] }> = {
  setup: () => ({ cells: Array(9).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    mark({ G, playerID }, cell: number) {
      if (G.cells[cell] !== null) return INVALID_MOVE;
      G.cells[cell] = playerID;
      return undefined;
    },
  },
  endIf({ G: { cells }, ctx }) {
    if (LINES.some((line) => line.every((cell) => cells[cell] === ctx.currentPlayer)))
      return { winner: ctx.currentPlayer };
    return cells.includes(null) ? undefined : { draw: true };
  },
  ai: { enumerate: (G) => G.cells.map((_, cell) => ({ move: 'mark', args: [cell] })) },
};

export const calls = (move: string, ...args: unknown[]) =>
  args.map((arg) => ({ move, args: [arg] }));

/** Both choose at once, and player 1 wins by matching. Nothing in `G` is hidden. */
export function pennies(picks: number): Game<{ picks: number[][] }> {
  return {
    setup: () => ({ picks: [[], []] }),
    turn: { activePlayers: { ...ActivePlayers.ALL, maxMoves: picks } },
    moves: { pick: ({ G, playerID }, side: number) => void G.picks[+playerID]!.push(side) },
    endIf: ({ G }) =>
      G.picks.flat().length === 2 * picks && { winner: G.picks[0]![0] === G.picks[1]![0] ? 1 : 0 },
    ai: { enumerate: () => calls('pick', 0, 1) },
  };
}

interface Guess {
  secret?: { coin: number };
  seen?: number;
  notes: number;
  won?: boolean;
}

/** One player guesses a hidden coin. */
export const guessing: Game<Guess> = {
  maxPlayers: 1,
  setup: ({ random }) => ({ secret: { coin: random.Die(2) }, notes: 0 }),
  playerView: PlayerView.STRIP_SECRETS,
  moves: {
    guess: ({ G }, coin: number) => void (G.won = coin === G.secret!.coin),
    peek: ({ G }) => void (G.seen = G.secret?.coin),
    note: ({ G }) => void G.notes++,
  },
  endIf: ({ G }) => G.won !== undefined && { won: G.won },
  ai: { enumerate: () => calls('guess', 1, 2) },
};
