// What the hero can sell without a second thought.
import { cap, memo, weakMemo } from '@game/kernel/engine';
import type { Content, ItemDefinition } from '../content/definitions.ts';
import { changeItems, gearPrice, heldItems, itemPrice } from '../hero/bag.ts';
import { resale, sellGear, sellItems } from '../hero/bag.ts';
import { companionOf, wornBy } from '../hero/companions.ts';
import { gearStats, placedGear } from '../hero/stats.ts';
import type { Gear, Worn } from '../saga/progress.ts';
import type { SagaState } from '../saga/state.ts';

export interface Junk {
  readonly items: readonly { readonly item: ItemDefinition; readonly count: number }[];
  readonly gear: readonly Gear[];
}

/** Its stats together, as shares of the bare hero's. */
function strengthOf(state: SagaState, gear: Gear): number {
  const bare = state.balance.playerStats(state.progress.level);
  const stats = gearStats(state, gear);
  let sum = 0;
  for (const stat of Object.keys(stats) as (keyof typeof stats)[])
    sum += (stats[stat] ?? 0) / Math.max(1, bare[stat]);
  return sum;
}

/** A perk keeps a weaker piece worth having, until the hero has moved on to a later realm's. */
function outclasses(state: SagaState, better: Gear, gear: Gear): boolean {
  const { equipment, realms } = state.content;
  const [theirs, own] = [equipment.get(better.equipment), equipment.get(gear.equipment)];
  const isPlain = !own.perk && own.luck <= theirs.luck;
  const isDated = realms.all.indexOf(own.realm) < realms.all.indexOf(theirs.realm);
  return (
    own.slot === theirs.slot &&
    (own === theirs || (!own.unique && (isPlain || isDated))) &&
    strengthOf(state, better) >= strengthOf(state, gear)
  );
}

function isJunk(state: SagaState, gear: Gear): boolean {
  if (gear.plus > 0) return false;
  const { progress, content } = state;
  const companion = companionOf(state);
  const wearers: Worn[] = [progress.worn];
  if (companion?.slots.includes(content.equipment.get(gear.equipment).slot))
    wearers.push(wornBy(state, companion.id));
  const wanting = wearers.filter(
    (worn) => !placedGear(worn).some(([, piece]) => outclasses(state, piece, gear)),
  );
  // Of two that are alike, the older stays.
  const betterCopies = progress.bag.filter(
    (other) =>
      other.equipment === gear.equipment &&
      (strengthOf(state, other) - strengthOf(state, gear) || gear.uid - other.uid) > 0,
  );
  return betterCopies.length >= wanting.length;
}

const questsFor = weakMemo(({ quests }: Content) =>
  memo((item: string) =>
    quests.all.filter(({ goals }) =>
      goals.some(({ kind, subject }) => kind === 'collect' && subject === item),
    ),
  ),
);

/** Whether a quest that is yet to be taken would count it. */
function isAwaited({ content, progress }: SagaState, item: ItemDefinition): boolean {
  return questsFor(content)(item.id).some(
    ({ id }) =>
      !progress.questsDone.includes(id) && !progress.quests.some((taken) => taken.id === id),
  );
}

/** Trophies that no quest awaits, and unenhanced pieces that neither the hero nor the companion has a use for. */
export function junkOf(state: SagaState): Junk {
  return {
    items: heldItems(state).filter(({ item }) => item.kind === 'trophy' && !isAwaited(state, item)),
    gear: state.progress.bag.filter((gear) => isJunk(state, gear)),
  };
}

export function junkPrice(state: SagaState, { items, gear }: Junk): number {
  const prices = [
    ...items.map(({ item, count }) => count * resale(state, itemPrice(state, item))),
    ...gear.map((piece) => resale(state, gearPrice(state, piece))),
  ];
  return cap(prices.reduce((sum, price) => sum + price, 0));
}

export function sellJunk(state: SagaState, { items, gear }: Junk): void {
  for (const { item, count } of items) {
    changeItems(state, item, -count);
    sellItems(state, item, count);
  }
  for (const piece of gear) sellGear(state, piece);
}
