// What becomes of things that the hero has no room for.
import type { ItemDefinition } from '../content/definitions.ts';
import type { Gear } from '../saga/progress.ts';
import type { SagaState } from '../saga/state.ts';
import { isOnSale, ownedGear } from '../town/town.ts';
import { changeItems, changeWaiting, gearPrice, potionRoom, potionsCarried } from './bag.ts';
import { addedCopies, freeSkillSlots } from './pieces.ts';

/** Only a potion that can be bought again, and is no quest's prize, is sold for want of room. */
export function potionWaits(state: SagaState, item: ItemDefinition, isPrize: boolean): boolean {
  return isPrize || !isOnSale(state, item);
}

/**
 * The piece that a full bag sells: the cheapest ordinary one, or else a second copy of a unique one.
 * Without either, the bag stays over its size.
 */
export function surplusGear(state: SagaState, prize: Gear | undefined): Gear | undefined {
  const isUnique = ({ equipment }: Gear): boolean => state.content.equipment.get(equipment).unique;
  const isSecondCopy = (gear: Gear): boolean =>
    ownedGear(state).some(
      (other) =>
        other !== gear &&
        other.equipment === gear.equipment &&
        gearPrice(state, other) >= gearPrice(state, gear),
    );
  const cheapest = state.progress.bag
    .filter((gear) => gear.plus === 0 && gear !== prize)
    .sort((a, b) => gearPrice(state, a) - gearPrice(state, b));
  return cheapest.find((gear) => !isUnique(gear)) ?? cheapest.find(isSecondCopy);
}

/** Lets waiting potions take free places, and puts by what exceeds a limit, which a pack may have lowered. */
export function fitToLimits(state: SagaState): void {
  const { progress, content } = state;
  const limits = state.balance.rules.campaign;
  while (freeSkillSlots(state) < 0) {
    const last = progress.prepared.findLastIndex((id) => !progress.added?.skills.includes(id));
    progress.prepared = progress.prepared.filter((_id, at) => at !== last);
  }

  const dearestFirst = (counts: object = {}): ItemDefinition[] =>
    Object.keys(counts)
      .sort()
      .map((id) => content.items.get(id))
      .sort((a, b) => b.price - a.price);
  const excess = (): number => potionsCarried(state) - limits.potionsCarried;
  for (const item of excess() > 0 ? dearestFirst(progress.items).reverse() : []) {
    const count = Math.min(
      excess(),
      (progress.items[item.id] ?? 0) - addedCopies(progress, item.id),
    );
    if (item.kind !== 'potion' || count === 0) continue;
    const { added } = progress;
    changeItems(state, item, -count);
    changeWaiting(state, item, count);
    // Putting copies by uses none of the added ones.
    progress.added = added;
  }
  for (const item of progress.waiting ? dearestFirst(progress.waiting) : []) {
    const count = Math.min(potionRoom(state), progress.waiting?.[item.id] ?? 0);
    if (count === 0) break;
    changeWaiting(state, item, -count);
    changeItems(state, item, count);
    state.emit?.({ type: 'itemGained', item: item.id, count });
  }
}
