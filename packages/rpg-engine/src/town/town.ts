import { fitMaxima } from '../battle/stats.ts';
import { endStatuses } from '../battle/statuses.ts';
import type { ItemDefinition } from '../content/definitions.ts';
import { PLAIN_ENEMY } from '../content/fields.ts';
import { makeGear, rollQuality } from '../hero/bag.ts';
import { refill, wornGear } from '../hero/stats.ts';
import type { Gear } from '../saga/progress.ts';
import type { SagaState } from '../saga/state.ts';
import { postBounties } from '../world/quests.ts';
import { sleep } from '../world/sky.ts';

const PIECES_IN_STOCK = 4;

export function isOnSale({ progress }: SagaState, { kind, level }: ItemDefinition): boolean {
  return kind === 'potion' && level !== undefined && level <= progress.level;
}

export function potionsOnSale(state: SagaState): ItemDefinition[] {
  return state.content.items.all.filter((item) => isOnSale(state, item));
}

export function restock(state: SagaState): void {
  const pool = [...state.region.equipment];
  state.random('shop').shuffle(pool);
  state.progress.stock = pool
    .slice(0, PIECES_IN_STOCK)
    .map((piece) => makeGear(state, piece, rollQuality(state, PLAIN_ENEMY, 0, 'shop')));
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
}

export function ownedGear(state: SagaState): Gear[] {
  return [...wornGear(state), ...state.progress.bag];
}

export function enhance(state: SagaState, gear: Gear): void {
  const { progress } = state;
  const better = { ...gear, plus: gear.plus + 1 };
  const { slot } = state.content.equipment.get(gear.equipment);
  if (progress.worn[slot] === gear) progress.worn = { ...progress.worn, [slot]: better };
  else progress.bag = progress.bag.map((each) => (each === gear ? better : each));
  state.count('deed', 'enhance');
  state.versioned.afterGearChange(state);
  state.emit?.({ type: 'enhanced', gear: better });
}
