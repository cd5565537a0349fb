import { flagField as flag, targetField } from '@game/kernel/engine';
import type { Pile } from '../content/definitions.ts';
import { PILES } from '../content/terms.ts';
import { m } from '../messages/index.ts';
import { UNITS } from '../text/units.ts';
import { packApi } from './pack-api.ts';
import { cardOf, placeField, someCards } from './current-card.ts';
import { adding } from './making-effects.ts';

const { field, effectKind } = packApi;
const count = field.amount({ min: 0 });

const draw = effectKind({
  doc: 'Draws cards.',
  fields: { count },
  run: ({ count }, battle) => battle.draw(battle.number(count)),
  describe: ({ count }, words) =>
    words.say(m.cardEffects.draw, { you: words.you(), cards: words.quantity(count, UNITS.cards) }),
});

const echoCard = effectKind({
  doc: 'Runs the effects of the current card, at the same target or else a random one. It is not paid for, moved or counted as played.',
  fields: someCards,
  run(effect, battle) {
    const card = cardOf(effect, battle);
    if (card) battle.echoCard(card);
  },
  describe: (_effect, words) => words.say(m.cardEffects.echoCard, { card: words.card() }),
});

const AIMS = ['opponent', 'randomOpponent'] as const;

const playCard = effectKind({
  doc: 'Plays the current card in full and for free, if it is playable: it is counted, sets off hooks and is put away. One that is being played is played again.',
  fields: {
    ...someCards,
    at: field.doc(
      field.orElse(targetField(field.oneOf(AIMS), AIMS, 'fighter'), 'opponent'),
      'Its target. Without a living one, a random enemy.',
    ),
    to: field.doc(
      field.optional(field.oneOf(PILES)),
      'Where it then goes, even if it could not be played.',
    ),
  },
  run(effect, battle) {
    const card = cardOf(effect, battle);
    if (card) battle.playCard(card, effect.at, effect.to);
  },
  describe({ at, to }, words) {
    const clause = words.say(m.cardEffects.playCard, {
      card: words.card(),
      at: at === 'opponent' ? [] : words.say(m.cardEffects.at, { who: words.who(at) }),
    });
    if (!to) return clause;
    const then = words.say(m.cardEffects.moves[to], {
      card: words.say(m.parties.cardWords.chosen),
      pile: words.pile(to),
    });
    return words.say(m.cardEffects.andThen, { clause, then });
  },
});

const setCost = effectKind({
  doc: 'Sets the cost of the current card.',
  fields: { cost: count, ...someCards },
  run(effect, battle) {
    const card = cardOf(effect, battle);
    if (card) battle.changeCost(card, battle.number(effect.cost) - card.cost);
  },
  describe: ({ cost }, words) =>
    words.say(m.cardEffects.makeCostBattle, { card: words.card(), cost: words.number(cost) }),
});

const moveCard = effectKind({
  doc: 'Moves the current card.',
  fields: { to: field.pile('discard'), place: placeField, ...someCards },
  run(effect, battle) {
    const { to, from, place } = effect as typeof effect & { from?: Pile };
    const card = cardOf(effect, battle);
    if (card) battle.moveCard(card, to, from, place);
  },
  describe: ({ to, place }, words) =>
    to === 'draw' && place
      ? adding(words.card(), { to, place }, words)
      : words.say(m.cardEffects.moves[to], { card: words.card(), pile: words.pile(to) }),
});

const shuffle = effectKind({
  doc: 'Shuffles piles into the draw pile. It sets off `shuffled` hooks once, and no others.',
  fields: { from: field.orElse(field.list(field.oneOf(PILES)), ['discard']) },
  run: ({ from }, battle) => battle.shuffle(from),
  describe({ from }, words) {
    const cards = words.join(
      from.filter((pile) => pile !== 'draw').map((pile) => words.pile(pile)),
      m.combatEffects.and,
    );
    return words.say(cards.length > 0 ? m.cardEffects.shuffleInto : m.cardEffects.shuffle, {
      cards,
      pile: words.pile('draw'),
    });
  },
});

const upgradeCard = effectKind({
  doc: 'Upgrades the current card: until the battle ends, or permanently outside battle.',
  fields: { lasting: field.doc(flag, 'Makes it permanent in a battle too.'), ...someCards },
  run(effect, battle) {
    const card = cardOf(effect, battle);
    if (card) battle.upgradeCard(card, effect.lasting);
  },
  describe: ({ lasting }, words) =>
    words.say(lasting ? m.cardEffects.upgradeForGood : m.cardEffects.upgradeCard, {
      card: words.card(),
    }),
});

const changeCard = effectKind({
  doc: 'Turns the current card into another, until the battle ends.',
  fields: { into: field.card(), ...someCards },
  run(effect, battle) {
    const card = cardOf(effect, battle);
    if (card) battle.changeCard(card, effect.into);
  },
  describe: ({ into }, words) =>
    words.say(m.cardEffects.changeCard, { card: words.card(), into: words.name(into) }),
});

const changeCost = effectKind({
  doc: 'Changes the cost of the current card.',
  fields: { by: field.amount(), ...someCards },
  run(effect, battle) {
    const card = cardOf(effect, battle);
    if (card) battle.changeCost(card, battle.number(effect.by));
  },
  describe({ by }, words) {
    const { negative, size } = words.signed(by);
    return words.say(negative ? m.cardEffects.makeCostLess : m.cardEffects.makeCostMore, {
      card: words.card(),
      n: words.number(size),
    });
  },
});

export const cardEffects = {
  draw,
  echoCard,
  playCard,
  setCost,
  moveCard,
  shuffle,
  upgradeCard,
  changeCard,
  changeCost,
};
