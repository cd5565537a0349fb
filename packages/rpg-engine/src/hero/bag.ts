import type { Piece } from '@game/balance';
import { didYouMean } from '@game/kernel';
import { cap, roundDown } from '@game/kernel/engine';
import type { EquipmentDefinition, ItemDefinition } from '../content/definitions.ts';
import { PLAIN_ENEMY } from '../content/fields.ts';
import type { Gear, Progress } from '../saga/progress.ts';
import type { SagaState } from '../saga/state.ts';
import { pay } from './currency.ts';
import { addedCopies, isRemoved, obtainable } from './pieces.ts';
import { luckOf } from './stats.ts';

/** The enemy type whose luck with qualities a gift has, if the rule set has that type. */
const GIFT_TYPE = 'elite';

/** A `prize` is a quest's, which is given once. A `gift` is anything else that no enemy dropped. */
export type Origin = 'loot' | 'gift' | 'prize';

export function itemPrice({ balance, region }: SagaState, item: ItemDefinition): number {
  return roundDown(balance.potionPrice(item.realm?.key ?? region.id) * item.price);
}

export function pieceOf({ content }: SagaState, { equipment, quality, plus }: Gear): Piece {
  return { realm: content.equipment.get(equipment).realm.key, quality, plus };
}

export function resale({ balance }: SagaState, price: number): number {
  return roundDown(price * balance.rules.prices.resale);
}

type HeldItems = readonly { readonly item: ItemDefinition; readonly count: number }[];

const held = new WeakMap<Progress['items'], HeldItems>();

/** In the order of their IDs. */
export function heldItems({ content, progress: { items } }: SagaState): HeldItems {
  let list = held.get(items);
  if (!list) {
    const ids = Object.keys(items).sort();
    list = ids.map((id) => ({ item: content.items.get(id), count: items[id] as number }));
    held.set(items, list);
  }
  return list;
}

export function potionsCarried(state: SagaState): number {
  let carried = 0;
  for (const { item, count } of heldItems(state))
    if (item.kind === 'potion') carried += count - addedCopies(state.progress, item.id);
  return carried;
}

export function bagIsFull({ progress, balance }: SagaState): boolean {
  return progress.bag.length >= balance.rules.campaign.bagSize;
}

export function potionRoom(state: SagaState): number {
  return Math.max(0, state.balance.rules.campaign.potionsCarried - potionsCarried(state));
}

function changed(counts: Progress['items'], id: string, by: number): Progress['items'] {
  const { [id]: had = 0, ...others } = counts;
  return had + by > 0 ? { ...others, [id]: cap(had + by) } : others;
}

export function changeItems({ progress }: SagaState, { id }: ItemDefinition, by: number): void {
  progress.items = changed(progress.items, id, by);
  const { added } = progress;
  if (by >= 0 || !added?.items.includes(id)) return;
  // Added copies go first.
  let gone = -by;
  progress.added = { ...added, items: added.items.filter((each) => each !== id || gone-- <= 0) };
}

export function changeWaiting({ progress }: SagaState, { id }: ItemDefinition, by: number): void {
  const waiting = changed(progress.waiting ?? {}, id, by);
  progress.waiting = Object.keys(waiting).length > 0 ? waiting : undefined;
}

export function sellItems(
  state: SagaState,
  item: ItemDefinition,
  count: number,
  overflow = false,
): void {
  state.emit?.({ type: 'itemSold', item: item.id, count, overflow });
  pay(state, 'gold', cap(count * resale(state, itemPrice(state, item))), 'sales');
}

/** Potions that there is no room for wait, or are sold. */
export function giveItem(
  state: SagaState,
  item: ItemDefinition,
  count: number,
  origin: Origin = 'gift',
): void {
  if (count > 0 && (origin === 'loot' || state.versioned.countsGifts))
    state.count('collect', item.id, count);
  // It has been counted, so a quest that asks for it can still be done.
  if (isRemoved(state.progress, 'items', item.id)) return;
  const kept = item.kind === 'potion' ? Math.min(count, potionRoom(state)) : count;
  if (kept > 0) {
    changeItems(state, item, kept);
    state.emit?.({ type: 'itemGained', item: item.id, count: kept });
  }
  if (count <= kept) return;
  if (state.versioned.potionWaits(state, item, origin === 'prize')) {
    changeWaiting(state, item, count - kept);
    state.emit?.({ type: 'itemWaiting', item: item.id, count: count - kept });
  } else sellItems(state, item, count - kept, true);
}

export function gearPrice(state: SagaState, gear: Gear): number {
  return state.balance.equipmentPrice(pieceOf(state, gear));
}

export function sellGear(state: SagaState, gear: Gear, overflow = false): void {
  state.progress.bag = state.progress.bag.filter(({ uid }) => uid !== gear.uid);
  state.emit?.({ type: 'gearSold', gear, overflow });
  pay(state, 'gold', resale(state, gearPrice(state, gear)), 'sales');
}

export function makeGear(
  state: SagaState,
  { id }: EquipmentDefinition,
  quality: string | undefined,
): Gear {
  const known = state.balance.rules.loot.qualities.map((each) => each.id);
  if (quality !== undefined && !known.includes(quality))
    throw new RangeError(`There is no quality "${quality}". ${didYouMean(quality, known)}`);
  return {
    uid: state.progress.nextUid++,
    equipment: id,
    quality: quality ?? (known[0] as string),
    plus: 0,
  };
}

export function rollQuality(
  state: SagaState,
  type: string,
  luck: number,
  purpose: string,
): string | undefined {
  return state.balance.rollLoot(
    [{ item: null, dropRate: 1 }],
    { type, luck },
    state.random(purpose),
  )[0]?.quality;
}

/** A full bag sells a piece to make room, if it has one to spare. */
export function giveGear(
  state: SagaState,
  piece: EquipmentDefinition,
  quality: string | undefined,
  origin: Origin,
): void {
  const { progress } = state;
  const gear = makeGear(state, piece, quality);
  progress.bag = [...progress.bag, gear];
  state.ledger.finds++;
  state.emit?.({ type: 'gearGained', gear });
  if (progress.bag.length <= state.balance.rules.campaign.bagSize) return;
  const surplus = state.versioned.surplusGear(state, origin === 'prize' ? gear : undefined);
  if (surplus) sellGear(state, surplus, true);
}

export function giveEquipment(
  state: SagaState,
  level: number,
  origin: Origin,
  piece?: EquipmentDefinition,
  quality?: string,
): void {
  const pool = obtainable(state, piece ? [piece] : state.layout.regionOf(level).equipment);
  if (pool.length === 0) return;
  const type = state.balance.rules.enemyTypes[GIFT_TYPE] ? GIFT_TYPE : PLAIN_ENEMY;
  giveGear(
    state,
    state.random('loot').pick(pool),
    quality ?? rollQuality(state, type, luckOf(state), 'loot'),
    origin,
  );
}
