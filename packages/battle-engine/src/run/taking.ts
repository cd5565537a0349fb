// Taking and buying what is on offer.
import { routine, type Script } from '@game/kernel/engine';
import { PLAYER } from '../battle/combatant.ts';
import { statOf } from '../battle/numbers.ts';
import { changeGold, gainCard, gainPotion, gainRelic, potionSlots } from '../battle/possessions.ts';
import { STATS } from '../content/terms.ts';
import type { BattleContext } from '../effects/contract.ts';
import type { Offer, RunState } from './progress.ts';

export const REMOVAL: Script<BattleContext> = routine('removal', {
  choose(battle) {
    for (const card of battle.chooseCards(battle.pile('deck'), 1, 1) ?? []) battle.removeCard(card);
  },
});

/** With the player's discounts as they stand now. */
export function priceOf({ battle }: RunState, { price }: Offer): number {
  return price === 0 ? 0 : statOf(battle, price, STATS.prices);
}

export type OfferRefusal = 'notOnOffer' | 'notEnoughGold' | 'beltFull';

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
  changeGold(battle, -priceOf(run, offer));
  const chosen = <T>(options: readonly T[]): T => options[option] as T;
  let left: Offer = offer;
  if (offer.kind === 'card') gainCard(battle, chosen(offer.options));
  else if (offer.kind === 'relic') gainRelic(battle, chosen(offer.options));
  else if (offer.kind === 'potion') gainPotion(battle, chosen(offer.options));
  else {
    progress.removals++;
    battle.machine.queue(REMOVAL, PLAYER);
  }
  if ('options' in offer)
    left = { ...offer, options: offer.options.slice(option, option + 1) } as Offer;
  progress.offers = progress.offers.map((each) =>
    each === offer ? { ...left, taken: true } : each,
  );
}
