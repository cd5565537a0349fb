// Values about cards and piles.
import type { Slots } from '@game/kernel';
import { flagField as flag } from '@game/kernel/engine';
import type { CardType, Pile } from '../content/definitions.ts';
import { cardType } from '../content/fields.ts';
import { PILES } from '../content/terms.ts';
import { m } from '../messages/index.ts';
import { withArticle } from '../text/amounts.ts';
import { kindOfCard } from '../text/cards.ts';
import { CARD_TYPE_NAMES } from '../text/glossary.ts';
import type { Words } from '../text/words.ts';
import { packApi } from './pack-api.ts';
import { clauseFor, plain } from './plain-value.ts';

const { field, valueKind } = packApi;

function pileSlots(
  value: { in: Pile | 'deck'; type?: CardType; upgradable: boolean },
  words: Words,
): Slots {
  const kind = kindOfCard({ cardType: value.type }, words);
  return {
    pile: words.pile(value.in),
    kind: value.upgradable ? words.say(m.cardValues.upgradable, { kind }) : kind,
  };
}

const cards = valueKind({
  doc: "How many cards are in a pile, or in the run's deck.",
  fields: {
    in: field.orElse(field.oneOf([...PILES, 'deck']), 'hand'),
    type: field.optional(cardType),
    upgradable: flag,
  },
  read: ({ in: pile, type, upgradable }, battle) =>
    type === undefined && !upgradable
      ? battle.pileSize(pile)
      : battle
          .pile(pile)
          .filter(
            ({ definition }) =>
              (type ?? definition.type) === definition.type && (!upgradable || definition.upgrade),
          ).length,
  describe: (value, words) => words.say(m.cardValues.numberInPile, pileSlots(value, words)),
  describeEach: (value, words) => words.say(m.cardValues.cardIn, pileSlots(value, words)),
  describeTest(value, range, words) {
    const clause = clauseFor(
      {
        any: m.cardValues.holdsAnyCard,
        many: m.cardValues.holdsOrMore,
        few: m.cardValues.holdsAtMost,
        none: m.cardValues.holdsNoCards,
      },
      range,
    );
    return clause === undefined
      ? undefined
      : words.say(clause, { ...pileSlots(value, words), ...range });
  },
});

const played = valueKind({
  doc: 'Cards played this turn, with the one being played.',
  fields: { type: field.optional(field.oneOf(['attack', 'skill'])) },
  read: ({ type }, battle) => battle.thisTurn(type ?? 'played'),
  describe: ({ type }, words) =>
    words.say(m.cardValues.numberCardsPlayed, { kind: kindOfCard({ cardType: type }, words) }),
  describeEach: ({ type }, words) =>
    words.say(m.cardValues.cardPlayedTurn, { kind: kindOfCard({ cardType: type }, words) }),
  describeTest({ type }, range, words) {
    const slots = { kind: kindOfCard({ cardType: type }, words), min: range.min };
    if (range.min === range.max && range.min > 0)
      return words.say(
        range.min === 1 ? m.cardValues.yourFirstCard : m.cardValues.playedExactly,
        slots,
      );
    const clause = clauseFor(
      {
        any: m.cardValues.playedAny,
        many: m.cardValues.playedAtLeast,
        none: m.cardValues.playedNone,
      },
      range,
    );
    return clause === undefined ? undefined : words.say(clause, slots);
  },
});

const cardIs = valueKind({
  doc: 'Whether the card being played, drawn, discarded, exhausted, chosen, gained or priced matches.',
  fields: { type: field.optional(cardType), card: field.optional(field.card()) },
  read({ type, card }, battle) {
    const own = battle.card?.definition;
    return Number(
      own !== undefined &&
        (type ?? own.type) === own.type &&
        (!card || own === card || own === card.upgrade),
    );
  },
  describe: ({ type = 'attack', card }, words) =>
    words.say(m.cardValues.typeCount, {
      type: card ? words.name(card) : words.say(CARD_TYPE_NAMES[type]),
    }),
  describeTest({ type = 'attack', card }, { min }, words) {
    const what = card
      ? words.name(card)
      : words.say(m.cardValues.typedCard, {
          type: withArticle(words.say(CARD_TYPE_NAMES[type]), words),
        });
    return words.say(min >= 1 ? m.cardValues.is : m.cardValues.isNot, { what, it: words.it() });
  },
});

export const cardValues = {
  cards,
  played,
  cardIs,
  energySpent: plain(
    'What the latest card was paid with: the X of an X cost.',
    (battle) => battle.energySpent,
    m.cardValues.energySpent,
  ),
  cardCost: plain(
    "That card's cost, before modifiers.",
    (battle) => battle.card?.cost ?? 0,
    m.cardValues.itsCost,
    {
      many: m.cardValues.costsOrMore,
      none: m.cardValues.costs0,
    },
  ),
  discarded: plain(
    'Cards discarded this turn.',
    (battle) => battle.thisTurn('discarded'),
    m.cardValues.numberCardsDiscarded,
    {
      each: m.cardValues.cardDiscardedTurn,
      any: m.cardValues.youHaveDiscarded,
    },
  ),
};
