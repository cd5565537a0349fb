import { NONE, roundDown, routine, type Script } from '@game/kernel';
import { PLAYER } from '../battle/combatant.ts';
import type { Errand } from '../battle/errands.ts';
import { statOf, STATS } from '../battle/numbers.ts';
import { changeGold, gainCard, gainPotion, gainRelic, potionSlots } from '../battle/possessions.ts';
import type { CardDefinition } from '../content/definitions.ts';
import { rollCards, rollPotions, rollRelics, type CardFilter } from '../content/pools.ts';
import type { BattleContext } from '../effects/contract.ts';
import type { Offer, RunState } from './progress.ts';

const MARKUP: Readonly<Record<string, number>> = { uncommon: 1.5, rare: 2.4 };
/** Prices stray by up to this percent. */
const HAGGLE = 10;
const MOST_CHOICES = 9;

export const REMOVAL: Script<BattleContext> = routine('removal', {
  choose(battle) {
    for (const card of battle.chooseCards(battle.pile('deck'), 1, 1) ?? []) battle.removeCard(card);
  },
});

function cardsFor(
  { table, chance, progress }: RunState,
  purpose: string,
  filter: CardFilter,
  count: number,
): CardDefinition[] {
  const { content } = table;
  const random = chance.get(purpose);
  const upgraded = (content.acts.all.indexOf(progress.act) * content.rules.upgradesPerAct) / 100;
  return rollCards(table.reader(undefined, PLAYER), random, filter, count).map((card) =>
    card.upgrade && random.next() < upgraded ? card.upgrade : card,
  );
}

function stock(run: RunState, { cards, relics, potions }: Errand & { type: 'shop' }): Offer[] {
  const { table, chance, progress } = run;
  const { rules } = table.content;
  const random = chance.get('shop');
  const owner = table.reader(undefined, PLAYER);
  const priced = (
    base: number,
    { rarity }: { rarity: string },
  ): { price: number; taken: false } => ({
    price: roundDown(
      (base * (MARKUP[rarity] ?? 1) * random.between(100 - HAGGLE, 100 + HAGGLE)) / 100,
    ),
    taken: false,
  });
  return [
    ...cardsFor(run, 'shop', { luck: 2 }, cards).map((card): Offer => ({
      kind: 'card',
      options: [card],
      ...priced(rules.cardPrice, card),
    })),
    ...rollRelics(owner, random, undefined, relics).map((relic): Offer => ({
      kind: 'relic',
      options: [relic],
      ...priced(rules.relicPrice, relic),
    })),
    ...rollPotions(owner, random, potions).map((potion): Offer => ({
      kind: 'potion',
      options: [potion],
      ...priced(rules.potionPrice, potion),
    })),
    {
      kind: 'removal',
      price: roundDown(rules.removalPrice + progress.removals * rules.removalGrowth),
      taken: false,
    },
  ];
}

/** What an errand puts on offer, or nothing if it is not one that does. */
export function offersOf(run: RunState, errand: Errand): readonly Offer[] | undefined {
  const { table, chance } = run;
  const free = { price: 0, taken: false };
  const any = (offer: Offer & { options: readonly unknown[] }): Offer[] =>
    offer.options.length > 0 ? [offer] : [];
  switch (errand.type) {
    case 'rewardGold': {
      const amount = changeGold(table, chance.get('gold').between(errand.min, errand.max));
      return amount > 0 ? [{ kind: 'gold', amount, price: 0, taken: true }] : [];
    }
    case 'rewardCard': {
      const count = Math.min(MOST_CHOICES, statOf(table, errand.count, STATS.cardChoices));
      return any({ kind: 'card', options: cardsFor(run, 'rewards', errand, count), ...free });
    }
    case 'rewardRelic': {
      const { content, character, relics } = table.reader(undefined, PLAYER);
      const shown = run.progress.offers.flatMap((offer) =>
        offer.kind === 'relic' ? offer.options : [],
      );
      const owner = { content, character, relics: [...relics, ...shown] };
      return any({
        kind: 'relic',
        options: rollRelics(owner, chance.get('relics'), errand.rarity, errand.count),
        ...free,
      });
    }
    case 'rewardPotion':
      return any({
        kind: 'potion',
        options: rollPotions(table.reader(undefined, PLAYER), chance.get('potions'), 1),
        ...free,
      });
    case 'shop':
      return stock(run, errand);
    default:
      return undefined;
  }
}

/** With the player's discounts as they stand now. */
export function priceOf({ table }: RunState, { price }: Offer): number {
  return price === 0 ? 0 : statOf(table, price, STATS.prices);
}

export type OfferRefusal = 'notOnOffer' | 'notEnoughGold' | 'beltFull';

export function whyNotTake(
  run: RunState,
  offer: Offer | undefined,
  option: number,
): OfferRefusal | undefined {
  const { table } = run;
  if (!offer || offer.taken || offer.kind === 'gold') return 'notOnOffer';
  const there =
    offer.kind === 'removal'
      ? option === 0 && table.deck.visible('deck').length > 0
      : Number.isInteger(option) && offer.options[option];
  if (!there || (offer.kind === 'relic' && table.player.traits.find(offer.options[option])))
    return 'notOnOffer';
  if (priceOf(run, offer) > table.purse.gold) return 'notEnoughGold';
  return offer.kind === 'potion' && table.purse.potions.length >= potionSlots(table)
    ? 'beltFull'
    : undefined;
}

/** The caller has asked `whyNotTake`. */
export function take(run: RunState, offer: Offer, option: number): void {
  const { table, progress } = run;
  changeGold(table, -priceOf(run, offer));
  const chosen = <T>(options: readonly T[]): T => options[option] as T;
  let left: Offer = offer;
  if (offer.kind === 'card') gainCard(table, chosen(offer.options));
  else if (offer.kind === 'relic') gainRelic(table, chosen(offer.options));
  else if (offer.kind === 'potion') gainPotion(table, chosen(offer.options));
  else {
    progress.removals++;
    table.machine.queue(REMOVAL, PLAYER, NONE);
  }
  if ('options' in offer)
    left = { ...offer, options: offer.options.slice(option, option + 1) } as Offer;
  progress.offers = progress.offers.map((each) =>
    each === offer ? { ...left, taken: true } : each,
  );
}
