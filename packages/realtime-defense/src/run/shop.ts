import { ContentFault } from '@game/kernel';
import type { Refusal } from '@game/kernel';
import { refusal } from '@game/kernel/engine';
import { mergeInto, removePiece } from '../bay/arranging.ts';
import { canMerge, type Piece, type Spot } from '../bay/bay.ts';
import { turnsOf } from '../bay/footprint.ts';
import { firstFit, roomFor, shift, twinAt, type Shift } from '../bay/moving.ts';
import type { WeaponDefinition } from '../content/definitions.ts';
import { PLAYER } from '../content/terms.ts';
import { EVENTS, TRIGGERS } from '../effects/triggers.ts';
import { columnPrice, mayGain, rerollPrice, restock, rollItem, sellPriceOf } from './offers.ts';
import { goodsDetails, isStocked, offerPrice } from './offers.ts';
import { gainGold } from './player.ts';
import type { Offer, RunState } from './state.ts';
import { gainItem, settle } from './stats.ts';

type Result = Refusal | undefined;

function offerAt(state: RunState, index: number): Offer | undefined {
  return Number.isInteger(index) ? state.offers[index] : undefined;
}

function tooDear(state: RunState, price: number): Result {
  return price > state.gold
    ? refusal('notEnoughGold', `It costs ${price} gold, and there is ${state.gold}.`)
    : undefined;
}

/** Where bought ammo goes, and how other pieces make room. With a `twin` there, it merges. */
interface Landing {
  readonly to: number;
  readonly turn?: number;
  readonly twin?: true;
  readonly shifts?: readonly Shift[];
}

function landingOf(
  { bay }: RunState,
  ammo: { weapon: WeaponDefinition; tier: number },
  spot?: Spot,
  turn = 0,
): Landing | undefined {
  if (spot === undefined) {
    const fit = firstFit(bay, ammo.weapon, bay.open(), turn);
    const to = fit ? -1 : bay.slots.findIndex((piece) => piece && canMerge(ammo, piece));
    return to < 0 ? fit : { to, twin: true };
  }
  const to = bay.slotOf(spot);
  if (to === undefined) return undefined;
  if (twinAt(bay, ammo, to) >= 0) return { to: bay.ownerOf(to), twin: true };
  // Cells are seldom free in just the shape of a large piece, so others make room for one.
  const shifts = roomFor(bay, ammo.weapon, to, turn);
  return shifts && (shifts.length === 0 || ammo.weapon.shape) ? { to, turn, shifts } : undefined;
}

export function canTake(state: RunState, offer: Offer): boolean {
  if (offer.item) return mayGain(state, offer.item);
  const { benchSize, slots } = state.bay;
  // The end of the bench is nearly always free, which saves the search.
  return (benchSize > 0 && !slots.at(-1)) || landingOf(state, offer) !== undefined;
}

export function buy(state: RunState, index: number, to?: Spot, turn = 0): Result {
  const offer = offerAt(state, index);
  if (!offer) return refusal('noSuchOffer', 'The shop has no such offer.');
  if (offer.weapon && !turnsOf(offer.weapon).includes(turn))
    return refusal('invalidAction', 'It cannot be turned so.');
  const landing = offer.weapon && landingOf(state, offer, to, turn);
  const slot = landing?.to;
  const fits = offer.item ? mayGain(state, offer.item) : slot !== undefined;
  const price = offerPrice(state, offer);
  const refused =
    tooDear(state, price) ?? (fits ? undefined : refusal('noRoom', 'There is no room for it.'));
  if (refused) return refused;
  state.gold -= price;
  state.offers = state.offers.with(index, undefined);
  if (offer.item) gainItem(state, offer.item);
  else if (landing?.twin) mergeInto(state, slot as number, true);
  else {
    shift(state.bay, landing?.shifts ?? []);
    const { uid } = state.bay.put(slot as number, offer.weapon, offer.tier, landing?.turn);
    settle(state, []);
    state.emit?.({ type: 'bought', piece: uid, weapon: offer.weapon.id, tier: offer.tier });
  }
  if (state.runtime) {
    const details = {
      ...goodsDetails(offer.item ?? offer.weapon),
      piece: state.bay.slots[slot ?? -1]?.uid,
    };
    state.raise(EVENTS.bought, PLAYER, undefined, price, details);
  }
  return undefined;
}

export function lock(state: RunState, index: number): Result {
  const offer = offerAt(state, index);
  if (!offer) return refusal('noSuchOffer', 'The shop has no such offer.');
  state.offers = state.offers.with(index, { ...offer, locked: !offer.locked });
  return undefined;
}

export function canReroll({ offers }: RunState): boolean {
  return !offers.every((offer) => offer?.locked);
}

export function reroll(state: RunState): Result {
  if (!canReroll(state)) return refusal('allLocked', 'Every offer is locked.');
  const price = rerollPrice(state);
  const refused = tooDear(state, price);
  if (refused) return refused;
  state.gold -= price;
  // Restocking an emptied shop is no reroll.
  const counts = state.offers.some(Boolean);
  if (counts) state.rerolls++;
  restock(state);
  state.emit?.({ type: 'rerolled' });
  if (counts) state.fire(TRIGGERS.rerolled);
  return undefined;
}

export function buyColumn(state: RunState): Result {
  const price = columnPrice(state);
  const refused =
    price === undefined
      ? refusal('noRoom', 'The bay is as wide as it gets.')
      : tooDear(state, price);
  if (refused) return refused;
  state.gold -= price as number;
  state.bay.columns++;
  settle(state, []);
  state.emit?.({ type: 'columnBought' });
  return undefined;
}

function payOut(state: RunState, gold: number): void {
  gainGold(state, gold, false);
  state.emit?.({ type: 'sold', gold });
}

export function sell(state: RunState, slot: number): void {
  const { uid, weapon, tier } = state.bay.slots[slot] as Piece;
  const price = sellPriceOf(state, weapon, tier, uid);
  // While the piece is still there, so that its own hooks hear of it.
  state.raise(EVENTS.sold, PLAYER, undefined, price, { ...goodsDetails(weapon), piece: uid });
  if (state.runtime) state.runHooks();
  if (state.bay.slots[slot]) removePiece(state, slot);
  settle(state, []);
  payOut(state, price);
}

/** When no item can be held any more, a chest holds the price of one; in a game with none, of a weapon. */
export function payForEmptyChest(state: RunState): void {
  const { items, weapons } = state.content;
  const all = items.all.length > 0 ? items.all : weapons.all;
  const goods = all.filter((each) => isStocked(state, each));
  if (goods.length > 0)
    payOut(
      state,
      sellPriceOf(state, state.streams.get('chests').pick<(typeof all)[number]>(goods)),
    );
}

/** Between two waves. Past it, hooks on opening one must be giving the next. */
const MOST_CHESTS = 1000;

function countChest({ runtime }: RunState): void {
  if (!runtime) return;
  const opened = Number(runtime.store.get(`fighter ${PLAYER}`, '#chests') ?? 0) + 1;
  if (opened > MOST_CHESTS)
    throw new ContentFault('runawayEffects', `More than ${MOST_CHESTS} chests followed one wave.`);
  runtime.store.set(`fighter ${PLAYER}`, '#chests', 'battle', opened);
}

export function openChest(state: RunState): void {
  countChest(state);
  state.chests--;
  const random = state.streams.get('chests');
  // Better an item that the shop also shows than an empty chest.
  state.chestItem = rollItem(state, random) ?? rollItem(state, random, []);
  if (state.chestItem) state.emit?.({ type: 'chestOpened', item: state.chestItem.id });
  else state.versioned.payForEmptyChest(state);
  state.raise(EVENTS.chestOpened, PLAYER, undefined, 0, { item: state.chestItem?.id });
}

export function emptyChest(state: RunState, keep: boolean): void {
  const item = state.chestItem;
  state.chestItem = undefined;
  if (item && keep) gainItem(state, item);
  else if (item) payOut(state, sellPriceOf(state, item));
  state.versioned.withdrawOffers(state);
}
