import type { Phrase } from '@game/kernel';
import {
  flagField as flag,
  type Read,
  filterField,
  scoped,
  targetField,
} from '@game/kernel/engine';
import { versionedRules } from '../battle/versioned-rules.ts';
import { cardType } from '../content/fields.ts';
import { PILES } from '../content/terms.ts';
import { m } from '../messages/index.ts';
import { kindOfCard, narrowed } from '../text/cards.ts';
import { UNITS } from '../text/units.ts';
import type { Words } from '../text/words.ts';
import type { BattleContext, Card } from './contract.ts';
import { packApi } from './pack-api.ts';

const { field, effectKind } = packApi;

const SOURCES = [...PILES, 'deck'] as const;

const fields = {
  from: field.doc(
    field.orElse(targetField(field.oneOf(SOURCES), SOURCES, 'card'), 'hand'),
    'A pile, or an expression such as `hand + discard`. `deck` is the cards that the player owns.',
  ),
  top: field.doc(
    field.optional(field.amount({ min: 1 })),
    'Offers only this many from the top of the draw pile.',
  ),
  cardType: field.optional(cardType),
  upgradable: flag,
  where: field.doc(field.optional(filterField('card')), 'A test of `it`.'),
  pick: field.orElse(field.oneOf(['player', 'chance', 'all']), 'player'),
  count: field.orElse(field.amount({ min: 0 }), 1),
  upTo: field.doc(flag, 'Whether the player may pick fewer.'),
  as: field.doc(
    field.optional(
      field.string({
        pattern: /^\p{L}[\p{L}\p{N}_]{0,39}$/u,
        fix: 'Use up to 40 letters, digits and "_".',
      }),
    ),
    'With this, the effects run once, and have all the picks under this name.',
  ),
  effects: scoped(field.effects(), ({ as }: { as?: string }) =>
    as ? { [as]: { type: 'card[]' } } : undefined,
  ),
};

type Picking = Read<typeof fields>;

/** Nothing while the player is being asked. */
function picked(
  { from, top, cardType, upgradable, where, pick, count, upTo }: Picking,
  battle: BattleContext,
): readonly Card[] | undefined {
  const all = top
    ? battle.peek(battle.number(top))
    : typeof from === 'string'
      ? battle.pile(from)
      : battle.cardsIn(from);
  const cards = all.filter((card) => {
    const { type, upgrade } = card.definition;
    return (
      (cardType ?? type) === type &&
      (!upgradable || upgrade) &&
      (!where || battle.passes(where, card))
    );
  });
  if (pick === 'all') return cards;
  const most = Math.max(0, battle.number(count));
  if (pick === 'player') return battle.chooseCards(cards, upTo ? 0 : most, most);
  return battle.randomCards(cards, most);
}

/** By effect type, or for a move by its pile. */
const VERBS = m.pickingEffects.verbs;

/** What is done to the cards, if it is one thing with a verb of its own. */
function verbOf({ effects: { steps } }: Picking): keyof typeof VERBS | undefined {
  const { type, to, target, lasting } = steps.length === 1 ? (steps[0]?.params ?? {}) : {};
  if (target || lasting) return undefined;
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
  const cards = narrowed(
    pick === 'all'
      ? words.say(m.pickingEffects.everyCard, { kind })
      : upTo
        ? words.say(m.pickingEffects.upTo, { some })
        : some,
    effect,
    words,
  );
  const pile = top
    ? words.say(top.value ? m.pickingEffects.topOfDrawPileBy : m.pickingEffects.topOfDrawPile, {
        top: top.value ? words.number(top) : top.plus,
      })
    : typeof from === 'string'
      ? words.pile(from)
      : from.describe(words);
  const verb = verbOf(effect);
  const obvious = verb === 'discard' && from === 'hand' && top === undefined && pick !== 'all';
  const leaves = verb === 'removeCard' || verb === 'hand' || top !== undefined;
  const place = leaves ? m.pickingEffects.from : m.pickingEffects.in;
  const where = obvious ? [] : words.say(place, { pile });
  if (effect.as) {
    const take = words.say(pick === 'player' ? m.pickingEffects.choose : m.pickingEffects.take);
    return words.say(m.pickingEffects.takeAs, {
      take,
      cards,
      in: where,
      pile,
      name: effect.as,
      then: words.effects(effect.effects),
    });
  }
  if (verb) return words.say(VERBS[verb], { cards, in: where });
  const slots = { cards, in: where, pile, then: words.about('chosen').effects(effect.effects) };
  const isTopCard =
    top && !top.value && top.plus === 1 && !effect.cardType && !effect.upgradable && !effect.where;
  if (pick === 'all')
    return words.say(isTopCard ? m.pickingEffects.topCard : m.pickingEffects.for, slots);
  const one = count.value === undefined && count.plus === 1 && !upTo;
  const take = words.say(pick === 'chance' ? m.pickingEffects.take : m.pickingEffects.choose);
  return words.say(one ? m.pickingEffects.takeCards : m.pickingEffects.forEach, { ...slots, take });
}

export const pickingEffects = {
  chooseCards: effectKind({
    doc: 'Picks cards, and runs effects for each that has not left its pile by its turn.',
    fields,
    run(effect, battle) {
      if (effect.as) {
        const cards = picked(effect, battle);
        return (
          cards &&
          battle.run(effect.effects, undefined, { [effect.as]: cards.map(({ uid }) => uid) })
        );
      }
      if (!versionedRules(battle.content).rechecksCards)
        return picked(effect, battle)?.forEach((card) => battle.run(effect.effects, card));
      const from = effect.top ? 'draw' : typeof effect.from === 'string' ? effect.from : 'anywhere';
      const card = battle.nextCard(from, () => picked(effect, battle) ?? []);
      if (card) battle.run(effect.effects, card);
    },
    forecast: ({ effects }, _battle, forecast) => forecast.includeWorst([effects]),
    describe,
  }),
};
