// Values about cards and piles.
import type { Slots } from '@game/kernel';
import { CARD_TYPES, type CardType } from '../content/definitions.ts';
import { flag } from '../content/fields.ts';
import { kindOfCard } from '../text/cards.ts';
import { CARD_TYPE_NAMES } from '../text/glossary.ts';
import type { Words } from '../text/words.ts';
import { PILES, type Pile, type ValueKind } from './contract.ts';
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
    kind: value.upgradable
      ? words.say({ en: 'upgradable {kind}', zh: '可升级的{kind}' }, { kind })
      : kind,
  };
}

const cards = valueKind({
  fields: {
    in: field.orElse(field.oneOf([...PILES, 'deck']), 'hand'),
    type: field.optional(field.oneOf(CARD_TYPES)),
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
  describe: (value, words) =>
    words.say(
      { en: 'the number of {kind}cards in {pile}', zh: '{pile}中{kind}牌数' },
      pileSlots(value, words),
    ),
  describeEach: (value, words) =>
    words.say(
      { en: '{kind}card in {pile}', zh: '{pile}中每有1张{kind}牌' },
      pileSlots(value, words),
    ),
  describeTest(value, range, words) {
    const clause = clauseFor(
      {
        any: { en: '{pile} holds any {kind}card', zh: '{pile}中有{kind}牌' },
        many: { en: '{pile} holds {min} or more {kind}cards', zh: '{pile}中至少有{min}张{kind}牌' },
        few: {
          en: '{pile} holds at most {max} {kind}card{s}',
          zh: '{pile}中至多有{max}张{kind}牌',
        },
        none: { en: '{pile} holds no {kind}cards', zh: '{pile}中没有{kind}牌' },
      },
      range,
    );
    return clause === undefined
      ? undefined
      : words.say(clause, { ...pileSlots(value, words), ...range, s: range.max === 1 ? '' : 's' });
  },
});

const played = valueKind({
  fields: { type: field.optional(field.oneOf(['attack', 'skill'])) },
  read: ({ type }, battle) => battle.thisTurn(type ?? 'played'),
  describe: ({ type }, words) =>
    words.say(
      { en: 'the number of {kind}cards played this turn', zh: '本回合打出的{kind}牌数' },
      { kind: kindOfCard({ cardType: type }, words) },
    ),
  describeEach: ({ type }, words) =>
    words.say(
      { en: '{kind}card played this turn', zh: '本回合每打出过1张{kind}牌' },
      { kind: kindOfCard({ cardType: type }, words) },
    ),
  describeTest({ type }, range, words) {
    const slots = { kind: kindOfCard({ cardType: type }, words), min: range.min };
    if (range.min === range.max && range.min > 0)
      return words.say(
        range.min === 1
          ? { en: 'it is your first {kind}card this turn', zh: '是本回合第一张{kind}牌' }
          : {
              en: 'you have played exactly {min} {kind}cards this turn',
              zh: '本回合恰好打出{min}张{kind}牌',
            },
        slots,
      );
    const clause = clauseFor(
      {
        any: { en: 'you have played any {kind}card this turn', zh: '本回合打出过{kind}牌' },
        many: {
          en: 'you have played {min} or more {kind}cards this turn',
          zh: '本回合已打出至少{min}张{kind}牌',
        },
        none: { en: 'you have played no {kind}cards this turn', zh: '本回合未打出{kind}牌' },
      },
      range,
    );
    return clause === undefined ? undefined : words.say(clause, slots);
  },
});

const cardIs = valueKind({
  fields: { type: field.optional(field.oneOf(CARD_TYPES)), card: field.optional(field.card()) },
  read({ type, card }, battle) {
    const own = battle.card?.definition;
    return Number(
      own !== undefined &&
        (type ?? own.type) === own.type &&
        (!card || own === card || own === card.upgrade),
    );
  },
  describe: ({ type = 'attack', card }, words) =>
    words.say(
      { en: 'the {type} count (1 or 0)', zh: '{type}牌数（1或0）' },
      { type: card ? words.name(card) : words.say(CARD_TYPE_NAMES[type]) },
    ),
  describeTest({ type = 'attack', card }, { min }, words) {
    const what = card
      ? words.name(card)
      : words.say(
          { en: type === 'attack' ? 'an {type}' : 'a {type}', zh: '{type}牌' },
          { type: words.say(CARD_TYPE_NAMES[type]) },
        );
    return words.say(
      min >= 1
        ? { en: '{it} is {what}', zh: '{it}是{what}' }
        : { en: '{it} is not {what}', zh: '{it}不是{what}' },
      { what, it: words.it() },
    );
  },
});

export const cardValues: Readonly<Record<string, ValueKind>> = {
  cards,
  played,
  cardIs,
  energySpent: plain((battle) => battle.energySpent, {
    en: 'the {Energy} spent on it',
    zh: '其消耗的{Energy}',
  }),
  cardCost: plain(
    (battle) => battle.card?.cost ?? 0,
    { en: 'its cost', zh: '其耗能' },
    {
      many: { en: '{it} costs {min} or more', zh: '{it}耗能不低于{min}' },
      none: { en: '{it} costs 0', zh: '{it}耗能为0' },
    },
  ),
  discarded: plain(
    (battle) => battle.thisTurn('discarded'),
    { en: 'the number of cards discarded this turn', zh: '本回合丢弃的牌数' },
    {
      each: { en: 'card discarded this turn', zh: '本回合每丢弃过1张牌' },
      any: { en: 'you have discarded a card this turn', zh: '本回合丢弃过牌' },
    },
  ),
};
