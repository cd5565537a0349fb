import { joinPhrases, type Phrase } from '@game/kernel';
import type { CardRarity, CardType } from '../content/definitions.ts';
import { CARD_TYPE_NAMES, RARITY_NAMES } from './glossary.ts';
import type { Words } from './words.ts';

/** "Rare Attack ", to stand before "card". Nothing if any card will do. */
export function kindOfCard(
  { cardType, rarity }: { cardType?: CardType; rarity?: CardRarity },
  words: Words,
): Phrase {
  const space = words.language === 'zh' ? '' : ' ';
  const kind = joinPhrases(
    [
      rarity ? words.say(RARITY_NAMES[rarity]) : [],
      cardType ? words.say(CARD_TYPE_NAMES[cardType]) : [],
    ],
    space,
  );
  return kind.length > 0 && space ? [...kind, { text: space }] : kind;
}
