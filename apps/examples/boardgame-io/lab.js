import { fromBoardgameIo } from '@game/sim/boardgame-io';
import { GOODS, NightMarket, SETUP, worth } from './game.js';

export default fromBoardgameIo(NightMarket, {
  numPlayers: 2,
  setupData: SETUP,
  // Every stall that the game lists can be taken, so none needs trying first.
  trustEnumerate: true,

  // The deck is the goods that nobody has seen, in any order.
  redraw({ G }, random) {
    const seen = [...G.market, ...G.baskets.flat()];
    const unseen = GOODS.filter(
      ({ kind, coins }) => !seen.some((goods) => goods.kind === kind && goods.coins === coins),
    );
    return { G: { ...G, secret: { deck: random.Shuffle(unseen) } } };
  },

  metrics: ({ G }) => ({ lead: G.coins[0] - G.coins[1] }),

  bots: {
    greedy({ actions, view: { G, playerID } }) {
      const gain = ({ args: [stall] }) => worth(G, playerID, G.market[stall]);
      return actions.reduce((best, action) => (gain(action) > gain(best) ? action : best));
    },
  },
});
