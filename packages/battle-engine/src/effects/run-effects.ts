// Effects whose results outlast a battle.
import { rollCards, rollPotions, rollRelics, filterOf } from '../content/pools.ts';
import { relicRarity } from '../content/player-sections.ts';
import { m } from '../messages/index.ts';
import { kindOfCard, narrowed } from '../text/cards.ts';
import { RARITY_NAMES } from '../text/glossary.ts';
import { UNITS, type Unit } from '../text/units.ts';
import type { BattleContext, EffectKind } from './contract.ts';
import { packApi } from './pack-api.ts';
import { cardFilter } from '../content/fields.ts';
import { cardOf, someCards } from './current-card.ts';

const { field, effectKind } = packApi;

const GOLD_GAINED = { of: 'goldGained', target: 'self' } as const;

const gain = { amount: field.amount() };

function gaining(
  doc: string,
  unit: Unit,
  change: (battle: BattleContext, by: number) => void,
): EffectKind<typeof gain> {
  return effectKind({
    doc,
    fields: gain,
    run: ({ amount }, battle) => change(battle, battle.number(amount)),
    forecast: (_effect, _battle, forecast) => forecast.note('steal'),
    describe({ amount }, words) {
      const { negative, size } = words.signed(amount);
      const modified = unit === UNITS.gold && !negative ? GOLD_GAINED : undefined;
      const slots = { you: words.you(), what: words.quantity(size, unit, modified) };
      if (negative && unit === UNITS.gold && words.source?.section === 'enemies')
        return words.say(m.runEffects.steal, slots);
      return words.say(negative ? m.runEffects.lose : m.runEffects.gain, slots);
    },
  });
}

const relic = field.optional(field.relic());
const potion = field.optional(field.potion());

export const runEffects = {
  gold: gaining('Gives gold, or below 0 takes it.', UNITS.gold, (battle, by) =>
    battle.changeGold(by),
  ),
  maxHp: gaining(
    "Raises the player's max HP and heals as much, or below 0 lowers it, whoever owns the effect.",
    UNITS.maxHp,
    (battle, by) => battle.changeMaxHp(by),
  ),
  gainCard: effectKind({
    doc: 'Adds a card to the deck permanently.',
    fields: {
      card: field.doc(field.optional(field.card()), 'Without it, a random one.'),
      ...cardFilter,
    },
    run(effect, battle) {
      const card = effect.card ?? rollCards(battle, battle.random, filterOf(effect, battle), 1)[0];
      if (card) battle.gainCard(card);
    },
    forecast: (_effect, _battle, forecast) => forecast.note('cards'),
    describe: (effect, words) =>
      words.say(m.runEffects.addToDeck, {
        what: effect.card
          ? words.name(effect.card)
          : narrowed(
              words.say(m.runEffects.aRandomCard, { kind: kindOfCard(effect, words) }),
              effect,
              words,
            ),
      }),
  }),
  removeCard: effectKind({
    doc: 'Removes the current card permanently.',
    fields: someCards,
    run(effect, battle) {
      const card = cardOf(effect, battle);
      if (card) battle.removeCard(card);
    },
    describe: (_effect, words) => words.say(m.runEffects.removeFromDeck, { card: words.card() }),
  }),
  transformCard: effectKind({
    doc: 'Turns the current card into a random one, permanently.',
    fields: someCards,
    run(effect, battle) {
      const card = cardOf(effect, battle);
      const [other] = card ? rollCards(battle, battle.random, { except: card.definition }, 1) : [];
      if (!card || !other) return;
      battle.removeCard(card);
      battle.gainCard(other);
    },
    describe: (_effect, words) => words.say(m.runEffects.transformCard, { card: words.card() }),
  }),
  gainRelic: effectKind({
    doc: 'Gives a relic.',
    fields: {
      relic: field.doc(relic, 'Without it, a random one.'),
      rarity: field.optional(relicRarity),
    },
    run(effect, battle) {
      const found = effect.relic ?? rollRelics(battle, battle.random, effect.rarity, 1)[0];
      if (found) battle.setRelic(found, true);
    },
    describe: ({ relic, rarity }, words) =>
      words.say(m.runEffects.gainThing, {
        what: relic
          ? words.name(relic)
          : rarity
            ? words.say(m.runEffects.randomRelicOfRarity, {
                rarity: words.say(RARITY_NAMES[rarity]),
              })
            : words.say(m.runEffects.randomRelic),
      }),
  }),
  loseRelic: effectKind({
    doc: 'Takes a relic.',
    fields: {
      relic: field.doc(relic, 'Without it, a random one that is not a starter or boss relic.'),
    },
    run(effect, battle) {
      const spare = battle.relics.filter(({ rarity }) => rarity !== 'starter' && rarity !== 'boss');
      const lost = effect.relic ?? (spare.length > 0 ? battle.random.pick(spare) : undefined);
      if (lost) battle.setRelic(lost, false);
    },
    describe: ({ relic }, words) =>
      words.say(m.runEffects.lose, {
        you: words.you(),
        what:
          relic === words.source
            ? words.say(m.runEffects.thisRelic)
            : relic
              ? words.name(relic)
              : words.say(m.runEffects.randomRelic),
      }),
  }),
  gainPotion: effectKind({
    doc: 'Gives a potion. With a full belt, a run offers it.',
    fields: { potion: field.doc(potion, 'Without it, a random one.') },
    run(effect, battle) {
      const found = effect.potion ?? rollPotions(battle, battle.random, 1)[0];
      if (found) battle.setPotion(found, true);
    },
    describe: ({ potion }, words) =>
      words.say(m.runEffects.gainThing, {
        what: potion ? words.name(potion) : words.say(m.runEffects.anyPotion),
      }),
  }),
  losePotion: effectKind({
    doc: 'Takes a potion.',
    fields: { potion: field.doc(potion, 'Without it, a random one.') },
    run(effect, battle) {
      const lost =
        effect.potion ??
        (battle.potions.length > 0 ? battle.random.pick(battle.potions) : undefined);
      if (lost) battle.setPotion(lost, false);
    },
    forecast: (_effect, _battle, forecast) => forecast.note('steal'),
    describe: ({ potion }, words) =>
      words.say(m.runEffects.lose, {
        you: words.you(),
        what: potion ? words.name(potion) : words.say(m.runEffects.anyPotion),
      }),
  }),
};
