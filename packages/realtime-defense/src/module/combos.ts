// The shop, for the search for loops of gold.
import type { Accepted, ComboReport, ComboRequest, Definition, Json } from '@game/kernel';
import { accepted, ComboSearch, hasRules, searchShops } from '@game/kernel/engine';
import type { LoopMove, ShopTrial } from '@game/kernel/engine';
import { canMerge } from '../bay/bay.ts';
import type { Content } from '../content/definitions.ts';
import { PLAYER } from '../content/terms.ts';
import { drillEngine, type DrillOptions } from '../drill/drill.ts';
import type { DefenseAction } from '../run/actions.ts';
import { LiveDefense } from '../run/game.ts';
import { MOST_OFFERS } from '../run/offers.ts';
import { perform, type DefenseRefusal } from '../run/perform.ts';
import type { RunState } from '../run/state.ts';
import { phaseOf } from '../run/waves.ts';

type Move = LoopMove<DefenseAction>;

const MOST_ACTIONS = 300_000;
const GOLD = 1000;
/** Two purchases, a merge and a sale. */
const DEPTH = 4;

/** A real game also builds its view after each action, which takes ten times as long. */
class Shopping extends LiveDefense {
  override apply(action: DefenseAction): Accepted | DefenseRefusal {
    return perform(this.state, action) ?? accepted(true);
  }

  override clone(): this {
    return new Shopping(this.state.clone()) as this;
  }
}

const move = (name: string, action: DefenseAction): Move => ({ action, name, written: action });

/** `kept` is how many pieces were there from the start. Those are not for sale. */
function trades({ offers, bay }: RunState, kept: number): Move[] {
  const bought = bay.slots.flatMap((piece, slot) =>
    piece && piece.uid >= kept ? { piece, slot } : [],
  );
  const moves = [move('buy', { type: 'buy', offer: offers.findIndex(Boolean) })];
  for (const [at, { piece }] of bought.entries()) {
    const kind = `${piece.weapon.id} ${piece.tier}`;
    const equal = bought.slice(at + 1).find((other) => canMerge(piece, other.piece));
    moves.push(move(`sell ${kind}`, { type: 'sell', piece: piece.uid }));
    if (equal)
      moves.push(
        move(`merge ${kind}`, { type: 'move', piece: piece.uid, to: bay.spotOf(equal.slot) }),
      );
  }
  return moves;
}

function resourcesOf({ gold, hp, stats, bay, runtime }: RunState): Record<string, number> {
  const held: Record<string, number> = { gold, hp, maxHp: stats.maxHp };
  const weapons = bay.slots.flatMap((piece) => (piece ? `${piece.weapon.id} ${piece.tier}` : []));
  for (const name of weapons.sort()) held[name] = (held[name] ?? 0) + 1;
  for (const { id, value = 0, grant } of runtime?.badges('fighter', PLAYER, true) ?? [])
    if (!grant) held[id] = value;
  return held;
}

/** A shop that offers nothing but `goods`. Without those, it is only rerolled. */
function open(
  content: Content,
  held: readonly Definition[],
  goods: Definition | undefined,
): ShopTrial<LiveDefense> | undefined {
  const ids = (section: string): string[] =>
    held.filter((each) => each.section === section).map(({ id }) => id);
  // Items are bought, because what one does on being gained may be what matters.
  const items = ids('items').map((item) => ({ item }));
  const sold = goods && { [goods.section === 'items' ? 'item' : 'weapon']: goods.id };
  const shelf = Array.from({ length: sold ? MOST_OFFERS - items.length : 0 }, () => ({ ...sold }));
  const bay = ids('weapons').map((weapon, at) => ({ row: 2 * at, col: 0, weapon }));
  const offers = [...items, ...shelf];
  const options = { gold: GOLD, bay, shop: offers.length > 0 ? { offers } : {}, seconds: 1 };
  const drill = drillEngine(content).start(0, options as DrillOptions) as LiveDefense;
  const game = new Shopping(drill.state);
  const last = game.state.offers.at(-1);
  const opening = items.map((_, offer) => ({ type: 'buy', offer }) as const);
  if (!opening.every((action) => game.apply(action).ok)) return undefined;
  return {
    game,
    depth: DEPTH,
    moves({ state }) {
      if (phaseOf(state) !== 'shop') return [];
      return goods ? trades(state, bay.length) : [move('reroll', { type: 'reroll' })];
    },
    resources: ({ state }) => resourcesOf(state),
    key: () => '',
    // A real shop offers it again sooner or later.
    restock({ state }) {
      if (goods && !state.offers.some(Boolean)) state.offers = state.offers.map(() => last);
    },
    scenario: (actions, { state }) => ({
      game: 'defense',
      ...(options as Record<string, Json>),
      actions: [...opening, ...actions],
      expect: { gold: state.gold },
    }),
  };
}

/** A pack's loops of gold: trades at a profit, and rerolls that pay. */
export function findCombos(content: Content, request: ComboRequest): ComboReport {
  const search = new ComboSearch(content, request, MOST_ACTIONS);
  const { items, weapons } = content;
  const active = items.all.filter((item) => hasRules(item) || item.effects?.steps.length);
  const unlimited = items.all.filter(({ limit, inShop }) => inShop && limit === undefined);
  // An item is never sold back, so the cheapest stands for all but the pack's own that do something.
  const [cheapest] = unlimited.toSorted((a, b) => a.price - b.price);
  const bought = unlimited.filter(
    (item) => item === cheapest || (search.isOwn(item) && active.includes(item)),
  );
  searchShops(search, {
    holdings: [...active, ...weapons.all.filter(hasRules)],
    goods: [undefined, ...weapons.all.filter(({ inShop }) => inShop), ...bought],
    open: (held, sold) => open(content, held, sold),
  });
  return search.report();
}
