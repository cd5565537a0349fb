import type { Random } from '@game/kernel';
import { cap, roundDown, type Scope } from '@game/kernel/engine';
import type { ItemDefinition, WeaponDefinition } from '../content/definitions.ts';
import { PLAYER, RARITIES, type AnyStat, type Rarity } from '../content/terms.ts';
import type { BonusChoice, Offer, RunState } from './state.ts';

const AMMO_CHANCE = 0.6;
/** How often ammo on offer is of a kind that the player has, so that merges come about. */
const OWNED_CHANCE = 0.35;
const FAVOUR = 3;
const BONUS_CHOICES = 3;
export const MOST_OFFERS = 12;
/** Two pieces make one of the next tier, which is sold for a little less than both. */
const TIER_PRICE = [1, 1.9, 3.6, 6.8];

/** How far the run has come, with luck counted as waves: 25 luck is worth two. */
function rarityProgress({ wave, stats }: RunState): number {
  return Math.max(0, wave - 1 + stats.luck * 0.08);
}

function rarityWeight(rarity: Rarity, state: RunState): number {
  const far = rarityProgress(state);
  const weights = {
    common: 100,
    uncommon: 12 + 6 * far,
    rare: 3.5 * (far - 2),
    legendary: 1.4 * (far - 6),
  };
  return Math.max(0.01, weights[rarity]);
}

/** What hooks and modifiers know some goods by. */
export function goodsDetails({ section, id }: ItemDefinition | WeaponDefinition): Scope {
  return section === 'items' ? { item: id, weapon: undefined } : { item: undefined, weapon: id };
}

/** A price or a count after its modifiers: whole, and at least 0. */
function whole(state: RunState, stat: AnyStat, base: number, details?: Scope): number {
  return state.runtime ? Math.max(0, roundDown(state.modified(stat, base, PLAYER, details))) : base;
}

function offerWeight(state: RunState, goods: ItemDefinition | WeaponDefinition): number {
  return state.runtime ? state.modified('offerWeight', 1, PLAYER, goodsDetails(goods)) : 1;
}

/** Whether shops and chests can offer it. */
export function isStocked(state: RunState, goods: ItemDefinition | WeaponDefinition): boolean {
  const removed: readonly object[] = state.removed[goods.section === 'items' ? 'items' : 'weapons'];
  return goods.inShop && !removed.includes(goods) && offerWeight(state, goods) > 0;
}

/** What an offer costs at this moment. */
export function offerPrice(state: RunState, offer: Offer): number {
  return whole(
    state,
    'price',
    offer.price,
    state.runtime && goodsDetails(offer.item ?? offer.weapon),
  );
}

/** The rarity comes first, so a pack that adds many of one does not crowd out the others. */
function rollAmong<T extends { rarity: Rarity }>(
  all: readonly T[],
  state: RunState,
  random: Random,
  weightOf: (each: T) => number,
): T | undefined {
  const rarities = RARITIES.filter((rarity) => all.some((each) => each.rarity === rarity));
  if (rarities.length === 0) return undefined;
  const rarity = random.weighted(rarities, (each) => rarityWeight(each, state));
  return random.weighted(
    all.filter((each) => each.rarity === rarity),
    weightOf,
  );
}

export function mayGain({ items }: RunState, item: ItemDefinition): boolean {
  return item.limit === undefined || items.filter((held) => held === item).length < item.limit;
}

/** Takes back what is on offer but can no longer be held. An open chest is shut, to be opened anew. */
export function withdrawOffers(state: RunState): void {
  state.offers = state.offers.map((offer) =>
    offer?.item && !mayGain(state, offer.item) ? undefined : offer,
  );
  if (!state.chestItem || mayGain(state, state.chestItem)) return;
  state.chestItem = undefined;
  state.chests++;
}

/** One that the player may gain, and that is not among the offers. */
export function rollItem(
  state: RunState,
  random: Random,
  offers = state.offers,
): ItemDefinition | undefined {
  const barred = offers.map((offer) => offer?.item);
  return rollAmong(
    state.content.items.all.filter(
      (item) => mayGain(state, item) && !barred.includes(item) && isStocked(state, item),
    ),
    state,
    random,
    (item) => offerWeight(state, item),
  );
}

function rollWeapon(state: RunState, random: Random): WeaponDefinition | undefined {
  const stocked = (weapon: WeaponDefinition): boolean => isStocked(state, weapon);
  const owned = state.bay.slots.flatMap((piece) => piece?.weapon ?? []).filter(stocked);
  if (owned.length > 0 && random.next() < OWNED_CHANCE) return random.pick(owned);
  return rollAmong(
    state.content.weapons.all.filter(stocked),
    state,
    random,
    (weapon) =>
      (weapon.class === state.character?.favours ? FAVOUR : 1) * offerWeight(state, weapon),
  );
}

export function priceOf(state: RunState, { price }: { price: number }, tier = 1): number {
  return cap(
    Math.round(
      price *
        (TIER_PRICE[tier - 1] as number) *
        (1 + ((state.wave - 1) * state.content.rules.pricePerWave) / 100),
    ),
  );
}

/** From the base price, so that holding on to something earns nothing. */
export function sellPriceOf(
  state: RunState,
  goods: ItemDefinition | WeaponDefinition,
  tier = 1,
  piece?: number,
): number {
  const { sellPercent } = state.content.rules;
  const base = cap(
    Math.floor((goods.price * (TIER_PRICE[tier - 1] as number) * sellPercent) / 100),
  );
  return whole(state, 'sellPrice', base, state.runtime && { ...goodsDetails(goods), piece });
}

/** An emptied shop is restocked for nothing. */
export function rerollPrice(state: RunState): number {
  const { wave, rerolls, offers } = state;
  if (!offers.some(Boolean)) return 0;
  return whole(state, 'rerollPrice', cap((1 + Math.floor(wave / 3)) * (rerolls + 2)));
}

export function columnPrice(state: RunState): number | undefined {
  const { bay, content } = state;
  const base = content.rules.columnPrices[Math.max(0, bay.columns - content.rules.columns)];
  return bay.columns < bay.width && base !== undefined
    ? whole(state, 'columnPrice', base)
    : undefined;
}

function rollOffer(state: RunState, random: Random): Offer | undefined {
  const item = random.next() < AMMO_CHANCE ? undefined : rollItem(state, random);
  if (item) return { item, price: priceOf(state, item), locked: false };
  const weapon = rollWeapon(state, random);
  const far = rarityProgress(state);
  const tier = random.weighted(
    [1, 2, 3],
    (each) =>
      [100, 7 * (far - 3), 4 * (far - 10)].map((weight) => Math.max(0, weight))[each - 1] as number,
  );
  return weapon && { weapon, tier, price: priceOf(state, weapon, tier), locked: false };
}

/** Locked offers stay, at the price that they had. */
export function restock(state: RunState): void {
  const random = state.streams.get('shop');
  const wanted = Math.min(MOST_OFFERS, whole(state, 'offers', state.content.rules.offers));
  // An effect may have added an offer beyond the usual ones, and that may be locked.
  const kept = state.runtime ? state.offers.findLastIndex((offer) => offer?.locked) + 1 : 0;
  const length = Math.max(1, wanted, kept);
  state.offers = Array.from({ length }, (_, index) =>
    state.offers[index]?.locked ? state.offers[index] : undefined,
  );
  state.offers.forEach(
    (offer, index) => (state.offers = state.offers.with(index, offer ?? rollOffer(state, random))),
  );
}

export function rollBonuses(state: RunState): BonusChoice[] {
  const random = state.streams.get('levels');
  const bonuses = [...state.content.bonuses.all];
  random.shuffle(bonuses);
  const far = rarityProgress(state);
  return bonuses.slice(0, whole(state, 'bonusChoices', BONUS_CHOICES)).map((bonus) => ({
    bonus,
    quality: random.weighted(
      [1, 2, 3],
      (quality) => [100, 8 + 3 * far, far][quality - 1] as number,
    ),
  }));
}
