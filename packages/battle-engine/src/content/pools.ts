// What chance may offer. A pack's content joins these by its rarity alone.
import type { Random } from '@game/kernel';
import { memo, weakMemo, type Expression } from '@game/kernel/engine';
import type { BattleReader } from '../effects/contract.ts';
import type {
  CardDefinition,
  CardRarity,
  CardType,
  CharacterDefinition,
  PotionDefinition,
  RelicDefinition,
  RelicRarity,
} from './definitions.ts';

type Owner = Pick<BattleReader, 'content' | 'character' | 'banned'>;

interface Rated {
  readonly rarity: string;
  readonly character: CharacterDefinition | undefined;
}

type Odds = Readonly<Record<string, number>>;

/** By rarity. */
type ByRarity<T> = ReadonlyMap<string, readonly T[]>;

const ITEM_ODDS: Odds = { common: 55, uncommon: 32, rare: 13 };

/** By registry and then character, that character's share of it. Without a character it is everyone's. */
const pools = weakMemo((all: readonly Rated[]) =>
  memo((character: CharacterDefinition | undefined) => {
    const pool = new Map<string, Rated[]>();
    for (const each of all) {
      if (character && each.character && each.character !== character) continue;
      const list = pool.get(each.rarity) ?? [];
      pool.set(each.rarity, list);
      list.push(each);
    }
    return pool;
  }),
);

function byRarity<T extends Rated>(
  all: readonly T[],
  character?: CharacterDefinition,
): ByRarity<T> {
  return pools(all)(character) as Map<string, T[]>;
}

/** Without upgrades, and without curses and statuses unless that is the type. */
const byType = weakMemo((pool: ByRarity<CardDefinition>) =>
  memo((cardType: CardType | undefined): ByRarity<CardDefinition> => {
    const fits = ({ isUpgrade, type }: CardDefinition): boolean =>
      !isUpgrade && (cardType ? type === cardType : type !== 'curse' && type !== 'status');
    return new Map([...pool].map(([rarity, cards]) => [rarity, cards.filter(fits)]));
  }),
);

/** Different ones. The rarity is drawn first, so adding content leaves the odds of each rarity alone. */
function roll<T extends Rated>(
  pool: ByRarity<T>,
  odds: Odds,
  fits: ((each: T) => boolean) | undefined,
  count: number,
  random: Random,
): T[] {
  const left: { weight: number; items: readonly T[] }[] = [];
  for (const rarity in odds) {
    const items = pool.get(rarity) ?? [];
    left.push({ weight: odds[rarity] as number, items: fits ? items.filter(fits) : items });
  }
  const rolled: T[] = [];
  const weightOf = ({ weight, items }: (typeof left)[number]): number =>
    items.length > 0 ? weight : 0;
  while (rolled.length < count && left.some(weightOf)) {
    const share = random.weighted(left, weightOf);
    const index = random.between(0, share.items.length - 1);
    if (rolled.push(share.items[index] as T) < count) share.items = share.items.toSpliced(index, 1);
  }
  return rolled;
}

export interface CardFilter {
  readonly cardType?: CardType;
  readonly rarity?: CardRarity;
  /** Multiplies the odds of a rare card, and less so of an uncommon one. */
  readonly luck?: number;
  readonly except?: CardDefinition;
  readonly pool?: 'rewards' | 'all';
  /** The only ones that may come. */
  readonly among?: readonly CardDefinition[];
}

/** An effect's filter, with its `where` worked out. */
export function filterOf(
  effect: CardFilter & { readonly where?: Expression },
  battle: BattleReader,
): CardFilter {
  const { cardType, rarity, pool, where } = effect;
  if (!where) return effect;
  return {
    cardType,
    rarity,
    pool,
    among: battle.content.cards.all.filter((card) => !card.isUpgrade && battle.passes(where, card)),
  };
}

/** Curses and statuses come only if they are asked for, and then in any rarity. */
export function rollCards(
  { content, character, banned }: Owner,
  random: Random,
  filter: CardFilter,
  count: number,
): CardDefinition[] {
  const { cardType, rarity, luck = 1, except, pool, among } = filter;
  const harmful = cardType === 'curse' || cardType === 'status';
  const usual: Odds = harmful
    ? { common: 1, uncommon: 1, rare: 1, special: 1 }
    : { common: 58, uncommon: 17 * (1 + luck), rare: 8 * luck };
  const fits = (card: CardDefinition): boolean =>
    !banned.cards.includes(card) &&
    card !== except &&
    card.upgrade !== (except ?? null) &&
    (among?.includes(card) ?? true);
  if (pool === 'all') {
    const all = content.cards.all.filter(
      (card) =>
        !card.isUpgrade &&
        (cardType ?? card.type) === card.type &&
        (rarity ?? card.rarity) === card.rarity,
    );
    return roll(new Map([['any', all]]), { any: 1 }, fits, count, random);
  }
  return roll(
    byType(byRarity(content.cards.all, character))(cardType),
    rarity ? { [rarity]: 1 } : usual,
    except || among || banned.cards.length > 0 ? fits : undefined,
    count,
    random,
  );
}

export function rollRelics(
  { content, character, banned, relics }: Owner & Pick<BattleReader, 'relics'>,
  random: Random,
  rarity: RelicRarity | undefined,
  count: number,
): RelicDefinition[] {
  const odds = rarity ? { [rarity]: 1 } : ITEM_ODDS;
  return roll(
    byRarity(content.relics.all, character),
    odds,
    (relic) => !relics.includes(relic) && !banned.relics.includes(relic),
    count,
    random,
  );
}

export function rollPotions(
  { content, character, banned }: Owner,
  random: Random,
  count: number,
): PotionDefinition[] {
  return roll(
    byRarity(content.potions.all, character),
    ITEM_ODDS,
    banned.potions.length > 0 ? (potion) => !banned.potions.includes(potion) : undefined,
    count,
    random,
  );
}
