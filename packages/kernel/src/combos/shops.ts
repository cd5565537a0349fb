// Loops of gold, in the shops of any game.
import type { Game } from '../game/game.ts';
import type { Definition } from '../registry.ts';
import { LoopSearch } from './loops.ts';
import { comboOf, subsets, type ComboSearch, type ComboTrial } from './search.ts';

/** Its `resources` hold `gold`, and its `pieces` are those held and the goods. */
export type ShopTrial<G extends Game> = Omit<
  ComboTrial<G>,
  'rounds' | 'roundsShown' | 'rising' | 'totals' | 'pieces'
>;

export interface Shops<G extends Game> {
  /** What a player can bring that may change a shop. */
  readonly holdings: readonly Definition[];
  /** What there is to trade in or to visit, each searched apart. `undefined` is a shop's services. */
  readonly goods: readonly (Definition | undefined)[];
  /** Nothing, if a player cannot hold these together. One may be there twice. */
  open(held: readonly Definition[], goods: Definition | undefined): ShopTrial<G> | undefined;
}

/** True for a loop, and otherwise the changes of gold that were seen, if the shop opened. */
type Visit = true | string | undefined;

const GOLD = {
  rounds: 30,
  roundsShown: 5,
  rising: 'gold',
} as const;

/** What setting a shop up costs, in actions. */
const OPENING_COST = 10;

/** Adds the loops of gold that need nothing, one piece or two pieces in hand. */
export function searchShops<G extends Game>(search: ComboSearch, shops: Shops<G>): void {
  const { effort, combos, changesRules, ambient } = search;
  const isOwn = (each: Definition | undefined): boolean => !!each && search.isOwn(each);
  const rank = (good: Definition | undefined): number => (!good ? 0 : isOwn(good) ? 1 : 2);
  const goods = shops.goods.toSorted((a, b) => rank(a) - rank(b));

  const visit = (held: readonly Definition[], good: Definition | undefined): Visit => {
    const shop = effort.spend(OPENING_COST) && effort.unlessFault(() => shops.open(held, good));
    if (!shop) return undefined;
    const named = [...held, ...(good ? [good] : [])];
    const blamed = named.some(isOwn) ? named : [...ambient, ...named];
    const trial: ComboTrial<G> = {
      ...shop,
      ...GOLD,
      pieces: blamed.map(({ id }) => id),
      totals: (game) => ({ gold: shop.resources(game)?.gold ?? 0 }),
    };
    const loops = new LoopSearch(trial, effort);
    const loop = loops.find();
    if (loop && (changesRules || named.some(isOwn))) combos.push(comboOf('shop', trial, loop));
    return loop ? true : [...loops.changes].sort().join();
  };

  const holdings = shops.holdings.filter((each) => !search.isStock(each));
  if (!changesRules && !holdings.some(isOwn) && !goods.some(isOwn)) return;
  const plain = new Map<Definition | undefined, Visit>();
  for (const good of goods) {
    const trace = visit([], good);
    if (trace !== true) plain.set(good, trace);
    // Rules that make one stock good pay make most of them pay.
    else if (changesRules && rank(good) === 2) return;
  }

  /** Those that change some shop, and yet make no loop. One loop is enough to show what each does. */
  const fallingShort = (sets: readonly (readonly Definition[])[]): (readonly Definition[])[] => {
    const [open, mattering] = [new Set(sets), new Set<readonly Definition[]>()];
    // By goods first, so that a search which is cut short has tried every set with some.
    for (const [good, before] of plain)
      for (const held of open) {
        if (effort.isCutShort) return [];
        const trace = visit(held, good);
        if (trace === true && (held.some(isOwn) || !isOwn(good))) open.delete(held);
        else if (trace !== before && trace !== undefined) mattering.add(held);
      }
    return [...open].filter((held) => mattering.has(held));
  };
  const partial = fallingShort(holdings.map((each) => [each])).flat();
  const pairs = [...partial.map((each) => [each, each]), ...subsets(partial, 2)];
  fallingShort(pairs.filter((pair) => pair.some(isOwn)));
}
