import type { Phrase } from '@game/kernel';
import { flagField as flag } from '@game/kernel/engine';
import type { Pile } from '../content/definitions.ts';
import { anyCard } from '../content/fields.ts';
import { rollCards } from '../content/pools.ts';
import { PILES } from '../content/terms.ts';
import { m } from '../messages/index.ts';
import { kindOfCard } from '../text/cards.ts';
import { UNITS } from '../text/units.ts';
import type { Words } from '../text/words.ts';
import { packApi } from './pack-api.ts';

const { field, effectKind } = packApi;
const count = field.amount({ min: 0 });

const draw = effectKind({
  doc: 'Draws cards.',
  fields: { count },
  run: ({ count }, battle) => battle.draw(battle.number(count)),
  describe: ({ count }, words) =>
    words.say(m.cardEffects.draw, { you: words.you(), cards: words.quantity(count, UNITS.cards) }),
});

/** Says where new cards go. */
function adding(cards: Phrase, to: Pile | 'deck', words: Words): Phrase {
  const slots = { cards, pile: words.pile(to) };
  return to === 'draw'
    ? words.say(m.cardEffects.shuffleInto, slots)
    : words.say(m.cardEffects.addTo, slots);
}

const addCard = effectKind({
  doc: 'Makes cards for this battle.',
  fields: {
    card: field.doc(
      field.optional(field.card()),
      'Without it, a random one of those that rewards offer.',
    ),
    ...anyCard,
    to: field.pile('hand'),
    count: field.orElse(count, 1),
    free: field.doc(flag, 'Makes it cost 0.'),
  },
  run(effect, battle) {
    if (!battle.hasRoomForCard || !battle.nextTime(effect.count)) return;
    const card = effect.card ?? rollCards(battle, battle.random, effect, 1)[0];
    const added = card && battle.addCard(card, effect.to);
    if (added && effect.free) battle.changeCost(added, -added.cost);
  },
  forecast: (_effect, _battle, forecast) => forecast.note('cards'),
  describe(effect, words) {
    const { card, count, to, free } = effect;
    const unit = card
      ? UNITS.copiesOf(words.name(card))
      : UNITS.randomCards(kindOfCard(effect, words));
    const clause = adding(words.quantity(count, unit), to, words);
    return free ? words.say(m.cardEffects.atCost0, { clause }) : clause;
  },
});

const copyCard = effectKind({
  doc: 'Copies the current card, with its count and its changed cost.',
  fields: { to: field.orElse(field.oneOf([...PILES, 'deck']), 'hand') },
  run({ to }, battle) {
    if (battle.card) battle.copyCard(battle.card, to);
  },
  describe: ({ to }, words) =>
    adding(words.say(m.cardEffects.aCopyOf, { card: words.card() }), to, words),
});

const echoCard = effectKind({
  doc: 'Runs the effects of the current card, at the same target or else a random one. It is not paid for, moved or counted as played.',
  fields: {},
  run(_effect, battle) {
    if (battle.card) battle.echoCard(battle.card);
  },
  describe: (_effect, words) => words.say(m.cardEffects.echoCard, { card: words.card() }),
});

const setCost = effectKind({
  doc: 'Sets the cost of the current card.',
  fields: { cost: field.int({ min: 0 }) },
  run({ cost }, battle) {
    if (battle.card) battle.changeCost(battle.card, cost - battle.card.cost);
  },
  describe: ({ cost }, words) =>
    words.say(m.cardEffects.makeCostBattle, { card: words.card(), cost }),
});

const moveCard = effectKind({
  doc: 'Moves the current card.',
  fields: { to: field.pile('discard') },
  run(effect, battle) {
    const { to, from } = effect as typeof effect & { from?: Pile };
    if (battle.card) battle.moveCard(battle.card, to, from);
  },
  describe: ({ to }, words) =>
    words.say(m.cardEffects.moves[to], { card: words.card(), pile: words.pile(to) }),
});

const upgradeCard = effectKind({
  doc: 'Upgrades the current card: until the battle ends, or permanently outside battle.',
  fields: {},
  run(_effect, battle) {
    if (battle.card) battle.upgradeCard(battle.card);
  },
  describe: (_effect, words) => words.say(m.cardEffects.upgradeCard, { card: words.card() }),
});

const changeCost = effectKind({
  doc: 'Changes the cost of the current card.',
  fields: { by: field.amount() },
  run({ by }, battle) {
    if (battle.card) battle.changeCost(battle.card, battle.number(by));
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
  addCard,
  copyCard,
  echoCard,
  setCost,
  moveCard,
  upgradeCard,
  changeCost,
};
