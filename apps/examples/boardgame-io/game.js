// Night Market, an ordinary boardgame.io game. It knows nothing of Triptych.
import { INVALID_MOVE, PlayerView } from 'boardgame.io/core';

export const GOODS = ['silk', 'tea', 'salt'].flatMap((kind) =>
  [1, 3, 6, 10, 15].map((coins) => ({ kind, coins })),
);
export const SETUP = { stalls: 5, pairBonus: 4, secondPlayerCoins: 0 };
const PICKS = 3;

/** What taking these goods would earn a player. */
export function worth(G, playerID, goods) {
  const alike = G.baskets[playerID].filter(({ kind }) => kind === goods.kind);
  return goods.coins + alike.length * G.pairBonus;
}

export const NightMarket = {
  name: 'night-market',
  minPlayers: 2,
  maxPlayers: 2,

  validateSetupData: ({ stalls } = SETUP) =>
    stalls >= 2 && stalls <= 9 ? undefined : 'There must be 2 to 9 stalls.',

  setup({ random }, { stalls, pairBonus, secondPlayerCoins } = SETUP) {
    const deck = random.Shuffle(GOODS);
    const market = deck.splice(0, stalls);
    return {
      market,
      pairBonus,
      baskets: [[], []],
      coins: [0, secondPlayerCoins],
      secret: { deck },
    };
  },

  playerView: PlayerView.STRIP_SECRETS,
  turn: { minMoves: 1, maxMoves: 1 },

  moves: {
    take({ G, playerID }, stall) {
      const goods = G.market[stall];
      if (!goods) return INVALID_MOVE;
      G.coins[playerID] += worth(G, playerID, goods);
      G.baskets[playerID].push(goods);
      G.market[stall] = G.secret.deck.pop();
    },
  },

  endIf({ G: { baskets, coins } }) {
    if (baskets[1].length < PICKS) return;
    if (coins[0] === coins[1]) return { draw: true };
    return { winner: coins[0] > coins[1] ? '0' : '1' };
  },

  ai: { enumerate: (G) => G.market.map((_, stall) => ({ move: 'take', args: [stall] })) },
};
