import { weakMemo } from '@game/kernel/engine';
import { fitMaxima, modified, NO_CONTEXT } from '../battle/stats.ts';
import { endStatuses } from '../battle/statuses.ts';
import type { Content, ItemDefinition } from '../content/definitions.ts';
import { PLAIN_ENEMY, STATS } from '../content/fields.ts';
import { TRIGGERS } from '../effects/triggers.ts';
import { gearPrice, itemPrice, makeGear, rollQuality } from '../hero/bag.ts';
import { companionsMet, outfit, wornBy } from '../hero/companions.ts';
import { isRemoved, obtainable } from '../hero/pieces.ts';
import { placedGear, refill, wornGear } from '../hero/stats.ts';
import type { Gear } from '../saga/progress.ts';
import type { SagaState } from '../saga/state.ts';
import { postBounties } from '../world/quests.ts';
import { sleep } from '../world/sky.ts';

const PIECES_IN_STOCK = 4;

export function isOnSale({ progress }: SagaState, { id, kind, level }: ItemDefinition): boolean {
  return (
    kind === 'potion' &&
    level !== undefined &&
    level <= progress.level &&
    !isRemoved(progress, 'items', id)
  );
}

const potionsOf = weakMemo(({ items }: Content) =>
  items.all.filter(({ kind }) => kind === 'potion'),
);

export function potionsOnSale(state: SagaState): ItemDefinition[] {
  return potionsOf(state.content).filter((item) => isOnSale(state, item));
}

/** What the shop asks for a potion or a piece. */
export function askingPrice(state: SagaState, goods: ItemDefinition | Gear): number {
  const isGear = 'uid' in goods;
  const base = isGear ? gearPrice(state, goods) : itemPrice(state, goods);
  if (!state.usage.has(STATS.price)) return base;
  const details = isGear ? { equipment: goods.equipment } : { item: goods.id };
  return modified(state, state.hero, STATS.price, base, { ...NO_CONTEXT, details });
}

export function restock(state: SagaState): void {
  const pool = [...obtainable(state, state.region.equipment)];
  state.random('shop').shuffle(pool);
  state.progress.stock = pool
    .slice(0, PIECES_IN_STOCK)
    .map((piece) => makeGear(state, piece, rollQuality(state, PLAIN_ENEMY, 0, 'shop')));
  state.progress.usedServices = undefined;
  postBounties(state);
}

/** Free, so that no hero is ever stuck. Only a win since the last one brings new stock, so it cannot be slept for. */
export function rest(state: SagaState): void {
  endStatuses(state, state.hero, ({ lingers }) => lingers);
  fitMaxima(state);
  refill(state);
  state.emit?.({ type: 'rested' });
  sleep(state);
  if (state.progress.streak > 0) restock(state);
  state.progress.streak = 0;
  state.fire(TRIGGERS.rested, state.hero.slot);
}

const lentGear = new WeakMap<object, readonly Gear[]>();

/** The hero's, the companions' and the bag's. */
export function ownedGear(state: SagaState): Gear[] {
  const { companions, bag } = state.progress;
  if (companions && !lentGear.has(companions))
    lentGear.set(
      companions,
      companionsMet(state).flatMap(({ id }) =>
        placedGear(wornBy(state, id)).map(([, gear]) => gear),
      ),
    );
  return wornGear(state).concat((companions && lentGear.get(companions)) ?? [], bag);
}

export function enhance(state: SagaState, gear: Gear): void {
  const { progress } = state;
  const better = { ...gear, plus: gear.plus + 1 };
  const [place] = placedGear(progress.worn).find(([, worn]) => worn === gear) ?? [];
  const { slot, tempers } = state.content.equipment.get(gear.equipment);
  const wearer = companionsMet(state).find(({ id }) => wornBy(state, id)[slot] === gear);
  if (place) progress.worn = { ...progress.worn, [place]: better };
  else if (wearer) outfit(state, wearer.id, slot, better);
  else progress.bag = progress.bag.map((each) => (each === gear ? better : each));
  state.count('deed', 'enhance');
  state.versioned.afterGearChange(state);
  state.emit?.({ type: 'enhanced', gear: better });
  for (const { plus, perk } of tempers)
    if (plus === better.plus) state.emit?.({ type: 'tempered', passive: perk.id });
}
