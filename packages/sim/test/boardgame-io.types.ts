// A game typed with boardgame.io's own `Game` is accepted, and gives its `G` to the options.
import type { Game } from 'boardgame.io';
import { fromBoardgameIo } from '../src/boardgame-io.ts';

declare const game: Game<{ coins: number[] }, Record<string, unknown>, { start: number }>;

export const coins: number[] = fromBoardgameIo(game, {
  setupData: { start: 3 },
  enumerate: (G, ctx) => [{ move: 'pay', args: [G.coins[ctx.playOrderPos]] }],
  redraw: ({ G }, random) => ({ G: { coins: random.Shuffle(G.coins) } }),
  evaluate: ({ G }, playerID) => G.coins[Number(playerID)] ?? 0,
  // @ts-expect-error There is no such field.
  metrics: ({ G }) => ({ gems: G.gems }),
})
  .engine.start(1, {})
  .view().G.coins;
