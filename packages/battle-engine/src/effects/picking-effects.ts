import type { Phrase } from '@game/kernel';
import { flagField as flag, type Read } from '@game/kernel/engine';
import { versionedRules } from '../battle/versioned-rules.ts';
import { cardType } from '../content/fields.ts';
import { PILES } from '../content/terms.ts';
import { m } from '../messages/index.ts';
import { kindOfCard } from '../text/cards.ts';
import { UNITS } from '../text/units.ts';
import type { Words } from '../text/words.ts';
import type { BattleContext, Card } from './contract.ts';
import { packApi } from './pack-api.ts';

const { field, effectKind } = packApi;

const fields = {
  from: field.doc(
    field.orElse(field.oneOf([...PILES, 'deck']), 'hand'),
    "`deck` is the run's, for use outside battle.",
  ),
  top: field.doc(
    field.optional(field.int({ min: 1 })),
    'Offers only this many from the top of the draw pile.',
  ),
  cardType: field.optional(cardType),
  upgradable: flag,
  pick: field.orElse(field.oneOf(['player', 'chance', 'all']), 'player'),
  count: field.orElse(field.amount({ min: 0 }), 1),
  upTo: field.doc(flag, 'Whether the player may pick fewer.'),
  effects: field.effects(),
};

type Picking = Read<typeof fields>;

function picked(
  { from, top, cardType, upgradable, pick, count, upTo }: Picking,
  battle: BattleContext,
): readonly Card[] {
  const cards = (top === undefined ? battle.pile(from) : battle.peek(top)).filter(
    ({ definition }) =>
      (cardType ?? definition.type) === definition.type && (!upgradable || definition.upgrade),
  );
  if (pick === 'all') return cards;
  const most = Math.max(0, battle.number(count));
  if (pick === 'player') return battle.chooseCards(cards, upTo ? 0 : most, most) ?? [];
  return battle.randomCards(cards, most);
}

/** By effect type, or for a move by its pile. */
const VERBS = m.pickingEffects.verbs;

/** What is done to the cards, if it is one thing with a verb of its own. */
function verbOf({ effects: { steps } }: Picking): keyof typeof VERBS | undefined {
  const { type, to } = steps.length === 1 ? (steps[0]?.params ?? {}) : {};
  const name = String(type === 'moveCard' ? to : type);
  return Object.hasOwn(VERBS, name) ? (name as keyof typeof VERBS) : undefined;
}

function describe(effect: Picking, words: Words): Phrase {
  const { from, top, pick, count, upTo } = effect;
  const kind = kindOfCard(effect, words);
  const some = words.quantity(
    count,
    pick === 'chance' ? UNITS.randomCards(kind) : UNITS.cardsOf(kind),
  );
  const cards =
    pick === 'all'
      ? words.say(m.pickingEffects.everyCard, { kind })
      : upTo
        ? words.say(m.pickingEffects.upTo, { some })
        : some;
  const pile =
    top === undefined ? words.pile(from) : words.say(m.pickingEffects.topOfDrawPile, { top });
  const verb = verbOf(effect);
  const obvious = verb === 'discard' && from === 'hand' && top === undefined && pick !== 'all';
  const leaves = verb === 'removeCard' || verb === 'hand' || top !== undefined;
  const place = leaves ? m.pickingEffects.from : m.pickingEffects.in;
  const where = obvious ? [] : words.say(place, { pile });
  if (verb) return words.say(VERBS[verb], { cards, in: where });
  const slots = { cards, in: where, pile, then: words.about('chosen').effects(effect.effects) };
  if (pick === 'all') return words.say(m.pickingEffects.for, slots);
  const one = count.value === undefined && count.plus === 1 && !upTo;
  const take = words.say(pick === 'chance' ? m.pickingEffects.take : m.pickingEffects.choose);
  return words.say(one ? m.pickingEffects.takeCards : m.pickingEffects.forEach, { ...slots, take });
}

export const pickingEffects = {
  chooseCards: effectKind({
    doc: 'Picks cards, and runs effects for each that has not left its pile by its turn.',
    fields,
    run(effect, battle) {
      if (!versionedRules(battle.content).rechecksCards)
        return picked(effect, battle).forEach((card) => battle.run(effect.effects, card));
      const from = effect.top === undefined ? effect.from : 'draw';
      const card = battle.nextCard(from, () => picked(effect, battle));
      if (card) battle.run(effect.effects, card);
    },
    forecast: ({ effects }, _battle, forecast) => forecast.includeWorst([effects]),
    describe,
  }),
};
