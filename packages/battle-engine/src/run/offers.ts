// Rolling rewards and a shop's stock.
import { roundDown } from '@game/kernel/engine';
import { PLAYER } from '../battle/combatant.ts';
import type { RunCommand } from '../battle/run-commands.ts';
import { statOf } from '../battle/numbers.ts';
import { changeGold } from '../battle/possessions.ts';
import type { CardDefinition } from '../content/definitions.ts';
import { rollCards, rollPotions, rollRelics, type CardFilter } from '../content/pools.ts';
import { STATS } from '../content/terms.ts';
import type { Offer, RunState } from './progress.ts';
import { rollNewRelics } from './stale-offers.ts';
import type { RelicOption } from '../content/relic-options.ts';

const MARKUP: Readonly<Record<string, number>> = { uncommon: 1.5, rare: 2.4 };
/** Prices stray by up to this percent. */
const PRICE_SPREAD = 10;
const MOST_CHOICES = 9;

/** What a shop asks on average. */
export function listPrice(base: number, rarity: string): number {
  return base * (MARKUP[rarity] ?? 1);
}

function cardsFor(
  { battle, chance, progress }: RunState,
  purpose: string,
  filter: CardFilter,
  count: number,
): CardDefinition[] {
  const { content } = battle;
  const random = chance.get(purpose);
  const upgraded = (content.acts.all.indexOf(progress.act) * content.rules.upgradesPerAct) / 100;
  return rollCards(battle.reader(undefined, PLAYER), random, filter, count).map((card) =>
    card.upgrade &&
    random.next() < upgraded &&
    !battle.resources.banned.cards.includes(card.upgrade)
      ? card.upgrade
      : card,
  );
}

function optionsIn({ battle }: RunState, where: RelicOption['in']): Offer[] {
  const relics = battle.player.relics.filter(({ trait }) => trait.options.length > 0);
  return relics.flatMap(({ trait: relic }) =>
    relic.options.flatMap((option, index): Offer[] => {
      if (option.in !== where) return [];
      const reader = battle.reader(relic, PLAYER);
      if (!reader.offers(relic, option)) return [];
      const price = where === 'shop' && option.price ? Math.max(0, reader.number(option.price)) : 0;
      return [{ kind: 'option', relic, index, forgoes: where !== 'shop', price, taken: false }];
    }),
  );
}

/** Its last offer is the removal of a card. */
export function stock(
  run: RunState,
  { cards, relics, potions }: Record<'cards' | 'relics' | 'potions', number>,
): Offer[] {
  const { battle, chance, progress } = run;
  const { rules } = battle.content;
  const random = chance.get('shop');
  const owner = battle.reader(undefined, PLAYER);
  const priced = (
    base: number,
    { rarity }: { rarity: string },
  ): { price: number; taken: false } => ({
    price: roundDown(
      (listPrice(base, rarity) * random.between(100 - PRICE_SPREAD, 100 + PRICE_SPREAD)) / 100,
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

export function offersOf(
  run: RunState,
  command: Extract<RunCommand, { type: `reward${string}` | 'shop' }>,
): readonly Offer[] {
  const { battle, chance } = run;
  const free = { price: 0, taken: false };
  const any = (offer: Offer & { options: readonly unknown[] }): Offer[] =>
    offer.options.length > 0 ? [offer] : [];
  switch (command.type) {
    case 'rewardGold': {
      const { min, max } = command;
      const amount = changeGold(battle, chance.get('gold').between(min, Math.max(min, max)));
      return amount > 0 ? [{ kind: 'gold', amount, price: 0, taken: true }] : [];
    }
    case 'rewardCard': {
      const count = Math.min(MOST_CHOICES, statOf(battle, command.count, STATS.cardChoices));
      const luck = command.luck * (statOf(battle, 100, STATS.rewardLuck) / 100);
      const cards = any({
        kind: 'card',
        options: cardsFor(
          run,
          'rewards',
          luck === command.luck ? command : { ...command, luck },
          count,
        ),
        ...free,
      });
      return cards.length > 0 ? [...cards, ...optionsIn(run, 'cardReward')] : cards;
    }
    case 'rewardRelic':
      return any({
        kind: 'relic',
        options: rollNewRelics(run, command.rarity, command.count),
        ...free,
      });
    case 'rewardPotion':
      return any({
        kind: 'potion',
        options: command.potion
          ? [command.potion].filter((potion) => !battle.resources.banned.potions.includes(potion))
          : rollPotions(battle.reader(undefined, PLAYER), chance.get('potions'), 1),
        ...free,
      });
    case 'shop':
      return [...stock(run, command), ...optionsIn(run, 'shop')];
  }
}
