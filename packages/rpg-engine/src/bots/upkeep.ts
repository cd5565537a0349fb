import { weakMemo } from '@game/kernel/engine';
import type { Content, ItemDefinition } from '../content/definitions.ts';
import { MOST_ALLIES, STATS } from '../content/fields.ts';
import { heldItems, pieceOf, potionRoom } from '../hero/bag.ts';
import { companionOf, companionsMet, partyWith, wornBy } from '../hero/companions.ts';
import { worthOf } from '../hero/currency.ts';
import { addedCopies } from '../hero/pieces.ts';
import { placedGear, wornGear } from '../hero/stats.ts';
import type { SagaAction } from '../saga/actions.ts';
import { LiveSaga } from '../saga/game.ts';
import type { Bounty, Gear } from '../saga/progress.ts';
import type { SagaState } from '../saga/state.ts';
import { askingPrice, potionsOnSale } from '../town/town.ts';
import { questsOffered } from '../world/quests.ts';
import { gearWorth } from './appraisal.ts';
import { bestOf } from './best.ts';
import { rate } from './rating.ts';
import { setbacks } from './setbacks.ts';

/** A piece is bought only if it adds this share of the hero's strength. */
const WORTH_BUYING = 0.015;
/** A step of enhancement is worth the gold of this many of a realm's plain enemies, while things go well. */
const WORTH_ENHANCING = 14;
/** Or of so many, times what it adds to a piece, if that is more. */
const WORTH_BY_GAIN = 38;
const DEARER_FOR_COMPANION = 1.5;
const DEARER_AFTER_DEFEAT = 0.15;
/** Once this share of battles has been lost, no gold is saved. */
const STRUGGLING = 0.08;

/** A piece of this realm is judged with the step of enhancement that it would soon get. */
function prospectOf(state: SagaState, gear: Gear): number {
  const isCurrent = state.content.equipment.get(gear.equipment).realm === state.region.definition;
  const canEnhance = state.balance.rules.equipment.enhancement.max > 0;
  return gearWorth(state, gear.plus === 0 && isCurrent && canEnhance ? { ...gear, plus: 1 } : gear);
}

function gainFrom(state: SagaState, gear: Gear): number {
  const { slot } = state.content.equipment.get(gear.equipment);
  const worn = placedGear(state.progress.worn).find(([place]) => place.startsWith(slot));
  return prospectOf(state, gear) - (worn ? prospectOf(state, worn[1]) : 0);
}

const hasEquipmentRules = weakMemo(({ passives, statuses, program }: Content) =>
  [STATS.slots, STATS.wearable, STATS.removable].some(
    (stat) =>
      program.audiences.has(stat) ||
      [...passives.all, ...statuses.all].some(({ modifiers }) =>
        modifiers.some(({ of }) => of === stat),
      ),
  ),
);

/** Where packs add or bar slots, only trying a piece on tells what comes off. */
function gainOnTrial(state: SagaState, { uid }: Gear): number {
  const worth = (wearer: SagaState): number =>
    wornGear(wearer).reduce((sum, gear) => sum + gearWorth(state, gear), 0);
  const trial = new LiveSaga(state).clone();
  return trial.apply({ type: 'equip', uid }).ok ? worth(trial.state) - worth(state) : 0;
}

export function changeGear(state: SagaState): SagaAction | undefined {
  const gain = hasEquipmentRules(state.content) ? gainOnTrial : gainFrom;
  const better = state.progress.bag.find((gear) => gain(state, gear) > 0);
  return better && { type: 'equip', uid: better.uid };
}

/** Takes the companion who was met last, and hands over what the hero has no use for. */
export function changeCompanion(state: SagaState): SagaAction | undefined {
  const { progress, content } = state;
  const ally = companionsMet(state).at(-1);
  if (!ally) return undefined;
  if (!progress.party?.includes(ally.id))
    return partyWith(state, ally).length > MOST_ALLIES
      ? undefined
      : { type: 'bring', ally: ally.id };
  const better = progress.bag.find((gear) => {
    const { slot } = content.equipment.get(gear.equipment);
    const worn = wornBy(state, ally.id)[slot];
    return (
      ally.slots.includes(slot) && gearWorth(state, gear) > (worn ? gearWorth(state, worn) : 0)
    );
  });
  return better && { type: 'equip', uid: better.uid, ally: ally.id };
}

export function healingOf({ effects }: ItemDefinition): number {
  return effects ? rate(effects).healing : 0;
}

/** Places in the belt are scarcer than gold, so a price counts only above the usual, and then by its root. */
function potionWorth(item: ItemDefinition): number {
  return Math.min(1, healingOf(item)) / Math.sqrt(Math.max(1, item.price));
}

function bountyAction({ progress, content, balance }: SagaState): SagaAction | undefined {
  const levelOf = ({ enemy }: Bounty): number => content.enemies.get(enemy).level;
  const isLocal = (bounty: Bounty): boolean =>
    balance.realmOf(levelOf(bounty)) === balance.realmOf(progress.level);
  if (progress.bounty) return isLocal(progress.bounty) ? undefined : { type: 'dropBounty' };
  const bounty = bestOf(progress.board, levelOf);
  return bounty && isLocal(bounty) ? { type: 'takeBounty', enemy: bounty.enemy } : undefined;
}

/** How to spend gold on equipment, if any of it is worth the price. */
function equipmentAction(state: SagaState, spare: number): SagaAction | undefined {
  const { progress, ledger, balance, region, content } = state;
  const offer = progress.stock.find(
    (gear) => gainFrom(state, gear) > WORTH_BUYING && askingPrice(state, gear) <= spare,
  );
  if (offer) return { type: 'buyGear', uid: offer.uid };
  const struggling = ledger.defeats > STRUGGLING * ledger.battles;
  // One defeat may be bad luck. Each after it makes strength worth more.
  const need = 1 + DEARER_AFTER_DEFEAT * Math.max(0, setbacks(state) - 1);
  const step = Math.max(WORTH_ENHANCING, WORTH_BY_GAIN * balance.rules.equipment.enhancement.gain);
  const fair = need * step * worthOf(balance, 'gold', 1, region.middleLevel);
  const budget = struggling ? spare : Math.min(spare, fair);
  // Equipment of an earlier realm will soon be replaced.
  const ally = companionOf(state);
  // A companion's piece does less, so it is taken to cost more.
  const lent = ally ? placedGear(wornBy(state, ally.id)).map(([, gear]) => gear) : [];
  const affordable = [...wornGear(state), ...lent].filter(
    (gear) =>
      content.equipment.get(gear.equipment).realm === region.definition &&
      (balance.enhancementPrice(pieceOf(state, gear)) ?? Infinity) *
        (lent.includes(gear) ? DEARER_FOR_COMPANION : 1) <=
        budget,
  );
  const piece = bestOf(affordable, ({ plus }) => -plus);
  return piece && { type: 'enhance', uid: piece.uid };
}

/** An added potion takes no place, so nothing is gained by making room. */
function isKept({ progress }: SagaState, { id, kind }: ItemDefinition): boolean {
  return kind === 'keepsake' || (kind === 'potion' && addedCopies(progress, id) > 0);
}

/** The next thing to do in town: sell, take work, fill the belt, then spend on equipment. */
export function townAction(
  state: SagaState,
  actions: readonly SagaAction[],
): SagaAction | undefined {
  const { bag, gold } = state.progress;
  const potion = bestOf(potionsOnSale(state), potionWorth);
  const staple = potion ? healingOf(potion) : 0;
  const junk = heldItems(state).find(
    ({ item }) => !isKept(state, item) && (healingOf(item) < staple || healingOf(item) === 0),
  );
  if (actions.some(({ type }) => type === 'sellJunk')) return { type: 'sellJunk' };
  if (junk) return { type: 'sell', item: junk.item.id };
  if (bag[0]) return { type: 'sellGear', uid: bag[0].uid };
  const [quest] = questsOffered(state);
  if (quest) return { type: 'takeQuest', quest: quest.id };
  const bounty = bountyAction(state);
  if (bounty) return bounty;
  const price = potion ? askingPrice(state, potion) : 0;
  if (potion && staple > 0 && potionRoom(state) > 0 && price <= gold)
    return { type: 'buy', item: potion.id };
  return equipmentAction(state, gold - price * state.balance.rules.campaign.potionsCarried);
}
