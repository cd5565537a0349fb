import { NONE, thingKind, type Property, type Model } from '@game/kernel/engine';
import { PLAYER } from '../battle/combatant.ts';
import { makeCard, type CardCopy } from '../battle/deck.ts';
import { costOf, hasKeyword } from '../battle/numbers.ts';
import { isPlayable } from '../battle/playing.ts';
import type { Reader } from '../battle/reader.ts';
import type { BattleState } from '../battle/state.ts';
import type { CardDefinition, CardKeyword } from '../content/definitions.ts';
import { CARD_RARITIES } from '../content/terms.ts';
import { counterOf } from '../effects/counting-effects.ts';
import { m } from '../messages/index.ts';
import { CARD_TYPE_NAMES, RARITY_NAMES } from '../text/glossary.ts';
import { propertiesOf } from './properties.ts';

const TEXT = m.model.card;
const property = propertiesOf<CardCopy>();
const RARITIES = Object.fromEntries(CARD_RARITIES.map((rarity) => [rarity, RARITY_NAMES[rarity]]));

function keyword(name: CardKeyword): Property<Reader, CardCopy> {
  return property(
    'test',
    `Whether it has \`${name}\` now.`,
    TEXT.keywords[name],
    (card, { state }) =>
      card.uid === NONE ? card.definition[name] : hasKeyword(state, card, name),
  );
}

/** By uid, which says nothing of the draw pile's order. */
function liveCards({ deck, isBetweenBattles }: BattleState): number[] {
  const gone = deck.spent.filter(
    (uid) => isBetweenBattles || deck.card(uid).definition.type !== 'power',
  );
  return deck.cards
    .map(({ uid }) => uid)
    .filter((uid) => !gone.includes(uid) && !deck.aside.includes(uid));
}

export const cardKind: Model<Reader>['kinds'][string] = thingKind<Reader, CardCopy>({
  doc: "One copy of a card. `it == 'strike'` holds for its upgrade too. In the `where` of a random card, it is the card as printed.",
  section: 'cards',
  isSubject: true,
  find(key, { state, content }) {
    if (typeof key === 'number') return state.deck.cards[key];
    const printed = content.cards.find(key);
    return printed && { ...makeCard(0, printed, undefined), uid: NONE };
  },
  definition: ({ definition }) => definition,
  isA: (definition, named) => definition === (named as CardDefinition).upgrade,
  holding: {
    own: m.parties.cardWords.this,
    hearsAll: true,
    actorOf: () => PLAYER,
    all: (actor, { state }) => (actor === PLAYER ? liveCards(state) : []),
  },
  properties: {
    type: property(CARD_TYPE_NAMES, 'Its type.', TEXT.type, ({ definition }) => definition.type),
    rarity: property(RARITIES, 'Its rarity.', TEXT.rarity, ({ definition }) => definition.rarity),
    cost: property(
      'number',
      'What it costs now, after modifiers. 0 for an X cost.',
      TEXT.cost,
      (card, { state }) =>
        card.uid === NONE || card.definition.costsX ? card.needs : costOf(state, card),
    ),
    printedCost: property(
      'number',
      'Its cost as printed.',
      TEXT.printedCost,
      ({ definition }) => definition.cost,
    ),
    costsX: property(
      'test',
      'Whether its cost is X.',
      TEXT.costsX,
      ({ definition }) => definition.costsX,
    ),
    pile: property(
      TEXT.piles,
      'Where it is. A power that was played, and a card that was removed, are `played`.',
      TEXT.pile,
      ({ uid }, { state }) => (uid === NONE ? undefined : state.deck.pileOf(uid)),
    ),
    upgraded: property(
      'test',
      'Whether it is an upgrade.',
      TEXT.upgraded,
      ({ definition }) => definition.isUpgrade,
    ),
    upgradable: property(
      'test',
      'Whether it has an upgrade.',
      TEXT.upgradable,
      ({ definition }) => definition.upgrade !== undefined,
    ),
    isMade: property(
      'test',
      'Whether it was made for this battle alone.',
      TEXT.isMade,
      ({ uid, origin }) => uid !== NONE && !origin,
    ),
    isAimed: property(
      'test',
      'Whether it asks for a target.',
      TEXT.isAimed,
      ({ definition }) => definition.needsTarget,
    ),
    isShared: property(
      'test',
      "Whether it is no character's own.",
      TEXT.isShared,
      ({ definition }) => !definition.character,
    ),
    character: property(
      'character',
      'Whose own it is.',
      TEXT.character,
      ({ definition }) => definition.character?.id,
    ),
    printed: property(
      'printedCard',
      'What it is a copy of, before any upgrade. Two copies of one card have the same.',
      TEXT.printed,
      ({ definition: { id, isUpgrade } }) => (isUpgrade ? id.slice(0, -1) : id),
    ),
    counter: property(
      'number',
      'What `count` effects have added to it.',
      TEXT.counter,
      ({ data }) => counterOf(data),
    ),
    playable: property(
      'test',
      'Whether the rules allow it now, whatever it costs.',
      TEXT.playable,
      (card, { state }) =>
        card.uid === NONE ? !card.definition.unplayable : isPlayable(state, card),
    ),
    unplayable: property(
      'test',
      'Whether it is printed as `unplayable`.',
      TEXT.unplayable,
      ({ definition }) => definition.unplayable,
    ),
    retain: keyword('retain'),
    exhaust: keyword('exhaust'),
    ethereal: keyword('ethereal'),
    innate: keyword('innate'),
  },
});
