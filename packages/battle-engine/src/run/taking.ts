// Taking and buying what is on offer.
import { routine, type Script, NONE } from '@game/kernel/engine';
import { PLAYER } from '../battle/combatant.ts';
import { statOf } from '../battle/numbers.ts';
import { changeGold, gainCard, gainPotion, gainRelic, potionSlots } from '../battle/possessions.ts';
import { STATS } from '../content/terms.ts';
import type { BattleContext } from '../effects/contract.ts';
import type { Offer, RunState } from './progress.ts';
import { announce } from '../battle/announcing.ts';
import { TRIGGERS } from '../battle/triggers.ts';
import { stock } from './offers.ts';
import type { RelicOption } from '../content/relic-options.ts';

export const REMOVAL: Script<BattleContext> = routine('removal', {
  choose(battle) {
    for (const card of battle.chooseCards(battle.pile('deck'), 1, 1) ?? []) battle.removeCard(card);
  },
});

/** With the player's discounts as they stand now. */
export function priceOf({ battle }: RunState, { price, kind }: Offer): number {
  return price === 0
    ? 0
    : statOf(
        battle,
        price,
        STATS.prices,
        battle.player,
        NONE,
        undefined,
        battle.runtime && { offer: kind },
      );
}

export type OfferRefusal = 'notOnOffer' | 'notEnoughGold' | 'beltFull';

function isOpen({ battle }: RunState, { relic, index }: Offer & { kind: 'option' }): boolean {
  const option = relic.options[index];
  return option !== undefined && battle.reader(relic, PLAYER).offers(relic, option);
}

/** A card reward and the options that stand in its place, of which one can be had. */
function rivalsOf(offers: readonly Offer[], offer: Offer): readonly Offer[] {
  const follows = (each: Offer | undefined): boolean => each?.kind === 'option' && each.forgoes;
  let first = offers.indexOf(offer);
  let last = first;
  while (first > 0 && follows(offers[first])) first--;
  while (follows(offers[last + 1])) last++;
  return offers.slice(first, last + 1);
}

/** What a shop puts in the place of something sold, if it restocks. */
function replacement(run: RunState, { kind, price }: Offer): Offer | undefined {
  if (
    price === 0 ||
    statOf(run.battle, 0, STATS.restock, run.battle.player, NONE, undefined, { offer: kind }) === 0
  )
    return undefined;
  const counts = {
    cards: +(kind === 'card'),
    relics: +(kind === 'relic'),
    potions: +(kind === 'potion'),
  };
  run.revealed = true;
  return stock(run, counts).find((each) => each.kind === kind);
}

export function whyNotTake(
  run: RunState,
  offer: Offer | undefined,
  option: number,
): OfferRefusal | undefined {
  const { battle } = run;
  if (!offer || offer.taken || offer.kind === 'gold') return 'notOnOffer';
  const there =
    offer.kind === 'removal'
      ? option === 0 && battle.deck.visible('deck').length > 0
      : offer.kind === 'option'
        ? option === 0 && isOpen(run, offer)
        : Number.isInteger(option) && offer.options[option];
  if (!there || (offer.kind === 'relic' && battle.player.traits.find(offer.options[option])))
    return 'notOnOffer';
  if (priceOf(run, offer) > battle.resources.gold) return 'notEnoughGold';
  return offer.kind === 'potion' && battle.resources.potions.length >= potionSlots(battle)
    ? 'beltFull'
    : undefined;
}

/** The caller has asked `whyNotTake`. */
export function take(run: RunState, offer: Offer, option: number): void {
  const { battle, progress } = run;
  const price = priceOf(run, offer);
  changeGold(battle, -price);
  const chosen = <T>(options: readonly T[]): T => options[option] as T;
  let left: Offer = offer;
  if (offer.kind === 'card') gainCard(battle, chosen(offer.options));
  else if (offer.kind === 'relic') gainRelic(battle, chosen(offer.options));
  else if (offer.kind === 'potion') gainPotion(battle, chosen(offer.options));
  else if (offer.kind === 'option')
    battle.machine.queue((offer.relic.options[offer.index] as RelicOption).effects, PLAYER);
  else {
    progress.removals++;
    battle.machine.queue(REMOVAL, PLAYER);
  }
  if ('options' in offer)
    left = { ...offer, options: offer.options.slice(option, option + 1) } as Offer;
  const rivals = rivalsOf(progress.offers, offer);
  const next = (battle.runtime && replacement(run, offer)) ?? { ...left, taken: true };
  progress.offers = progress.offers
    .filter((each) => each === offer || !rivals.includes(each))
    .map((each) => (each === offer ? next : each));
  announce(battle, TRIGGERS.offerTaken, { amount: price, details: { offer: offer.kind } });
}
