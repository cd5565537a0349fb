import type { Expression } from '@game/kernel/engine';
import type { Phrase } from '@game/kernel';
import type { CardRarity, CardType } from '../content/definitions.ts';
import { m } from '../messages/index.ts';
import { CARD_TYPE_NAMES, RARITY_NAMES } from './glossary.ts';
import type { Words } from './words.ts';

/** "Rare Attack ", to stand before "card". Nothing if any card will do. */
export function kindOfCard(
  { cardType, rarity }: { cardType?: CardType; rarity?: CardRarity },
  words: Words,
): Phrase {
  return [rarity && RARITY_NAMES[rarity], cardType && CARD_TYPE_NAMES[cardType]].flatMap((name) =>
    name ? words.say(m.cards.beforeCard, { name: words.say(name) }) : [],
  );
}

/** Cards, with the test that they must pass. */
export function narrowed(cards: Phrase, { where }: { where?: Expression }, words: Words): Phrase {
  return where ? words.say(m.cards.narrowed, { cards, test: where.qualify(words) }) : cards;
}
