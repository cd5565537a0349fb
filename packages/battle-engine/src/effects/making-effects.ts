// Effects that make cards.
import type { Phrase } from '@game/kernel';
import { flagField as flag } from '@game/kernel/engine';
import type { Pile, Effects, PilePlace, CardDefinition } from '../content/definitions.ts';
import { rollCards, filterOf } from '../content/pools.ts';
import { PILES } from '../content/terms.ts';
import { m } from '../messages/index.ts';
import { kindOfCard, narrowed } from '../text/cards.ts';
import { UNITS } from '../text/units.ts';
import type { Words } from '../text/words.ts';
import { packApi } from './pack-api.ts';
import { cardFilter } from '../content/fields.ts';
import { cardOf, placeField, someCards } from './current-card.ts';

const { field, effectKind } = packApi;
const count = field.amount({ min: 0 });

/** Says where new cards go, and what is then done to each. */
export function adding(
  cards: Phrase,
  { to, place, effects }: { to: Pile | 'deck'; place?: PilePlace; effects?: Effects },
  words: Words,
): Phrase {
  const { addTo, places, shuffleInto, setAside } = m.cardEffects;
  const template =
    to === 'aside'
      ? setAside
      : to !== 'draw'
        ? addTo
        : place && place !== 'random'
          ? places[place]
          : shuffleInto;
  const clause = words.say(template, { cards, pile: words.pile(to) });
  const then = effects ? words.about('chosen').effects(effects) : [];
  return then.length > 0 ? words.say(m.cardEffects.andThen, { clause, then }) : clause;
}

const making = {
  place: placeField,
  effects: field.doc(field.optional(field.effects()), 'Run for each new card, as the current one.'),
};

const addCard = effectKind({
  doc: 'Makes cards for this battle.',
  fields: {
    card: field.doc(
      field.optional(field.card()),
      'Without it, a random one of those that rewards offer.',
    ),
    ...cardFilter,
    to: field.pile('hand'),
    count: field.orElse(count, 1),
    free: field.doc(flag, 'Makes it cost 0.'),
    ...making,
  },
  run(effect, battle) {
    if (!battle.hasRoomForCard || !battle.nextTime(effect.count)) return;
    const card = effect.card ?? rollCards(battle, battle.random, filterOf(effect, battle), 1)[0];
    const added = card && battle.addCard(card, effect.to, effect.place);
    if (added && effect.free) battle.changeCost(added, -added.cost);
    if (added && effect.effects) battle.run(effect.effects, added);
  },
  forecast: (_effect, _battle, forecast) => forecast.note('cards'),
  describe(effect, words) {
    const { card, count, free } = effect;
    const unit = card
      ? UNITS.copiesOf(words.name(card))
      : UNITS.randomCards(kindOfCard(effect, words));
    const clause = adding(narrowed(words.quantity(count, unit), effect, words), effect, words);
    return free ? words.say(m.cardEffects.atCost0, { clause }) : clause;
  },
});

const discover = effectKind({
  doc: 'Offers different random cards, and makes the one that the player picks, for this battle.',
  fields: {
    choices: field.doc(field.orElse(count, 3), 'How many are offered, up to 9.'),
    ...cardFilter,
    optional: field.doc(flag, 'Whether the player may pick none.'),
    to: field.pile('hand'),
    ...making,
  },
  run(effect, battle) {
    const roll = (): readonly CardDefinition[] =>
      rollCards(
        battle,
        battle.random,
        filterOf(effect, battle),
        Math.min(9, battle.number(effect.choices)),
      );
    const card = battle.chooseNewCard(roll, effect.optional);
    const added = card && battle.hasRoomForCard && battle.addCard(card, effect.to, effect.place);
    if (added && effect.effects) battle.run(effect.effects, added);
  },
  forecast: (_effect, _battle, forecast) => forecast.note('cards'),
  describe(effect, words) {
    const cards = narrowed(
      words.quantity(effect.choices, UNITS.randomCards(kindOfCard(effect, words))),
      effect,
      words,
    );
    const then = adding(words.about('chosen').card(), effect, words);
    return words.say(effect.optional ? m.cardEffects.mayDiscover : m.cardEffects.discover, {
      cards,
      then,
    });
  },
});

/** More would fill any battle. */
const MOST_COPIES = 2000;

const copyCard = effectKind({
  doc: 'Copies the current card, with its count, its changed cost, its variables and its grants.',
  fields: {
    to: field.orElse(field.oneOf([...PILES, 'deck']), 'hand'),
    count: field.orElse(count, 1),
    ...someCards,
    ...making,
  },
  run(effect, battle) {
    const card = cardOf(effect, battle);
    if (!card) return;
    for (let left = Math.min(MOST_COPIES, battle.number(effect.count)); left > 0; left--) {
      const copy = battle.copyCard(card, effect.to, effect.place);
      if (copy && effect.effects) battle.run(effect.effects, copy);
    }
  },
  describe(effect, words) {
    const { count } = effect;
    const template =
      count.value || count.plus !== 1 ? m.cardEffects.copiesOf : m.cardEffects.aCopyOf;
    return adding(
      words.say(template, { card: words.card(), n: words.number(count) }),
      effect,
      words,
    );
  },
});

export const makingEffects = { addCard, discover, copyCard };
