// Values about the cards, the turn and the run.
import type { Text } from '@game/kernel';
import { CARD_TYPES, type RoomDefinition } from '../content/definitions.ts';
import { flag } from '../content/fields.ts';
import { kindOfCard } from '../text/cards.ts';
import { CARD_TYPE_NAMES } from '../text/glossary.ts';
import { PILES, type BattleReader, type ValueKind } from './contract.ts';
import { readCounter } from './counting-effects.ts';
import { packApi } from './pack-api.ts';

const { field, valueKind } = packApi;

interface Clauses {
  /** For "at least {min}", "at least 1" and "none". */
  readonly many?: Text;
  readonly any?: Text;
  readonly none?: Text;
}

function clauseFor(
  { many, any, none }: Clauses,
  { min, max }: { min: number; max: number },
): Text | undefined {
  if (max === 0) return none;
  return max === Infinity ? ((min === 1 ? any : undefined) ?? many) : undefined;
}

function plain(
  read: (battle: BattleReader) => number,
  noun: Text,
  clauses: Clauses = {},
): ValueKind {
  return valueKind({
    fields: {},
    read: (_value, battle) => read(battle),
    describe: (_value, words) => words.say(noun),
    describeTest(_value, range, words) {
      const clause = clauseFor(clauses, range);
      return clause === undefined ? undefined : words.say(clause, { min: range.min });
    },
  });
}

const turn: ValueKind = {
  ...plain((battle) => battle.turn, { en: 'the turn number', zh: '当前回合数' }),
  describeTest(_value, { min, max }, words) {
    if (min === max) return words.say({ en: 'it is turn {min}', zh: '是第{min}回合' }, { min });
    if (max === Infinity)
      return words.say({ en: 'it is turn {min} or later', zh: '已到第{min}回合' }, { min });
    return min === -Infinity
      ? words.say({ en: 'it is one of the first {max} turns', zh: '在前{max}回合内' }, { max })
      : undefined;
  },
};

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
      { en: 'the number of {kind}cards in {pile}', zh: '{pile}中的{kind}牌数' },
      {
        pile: words.pile(value.in),
        kind: value.upgradable
          ? words.say({ en: 'upgradable ', zh: '可升级' })
          : kindOfCard({ cardType: value.type }, words),
      },
    ),
  describeTest(value, range, words) {
    const kind = value.upgradable
      ? words.say({ en: 'upgradable ', zh: '可升级的' })
      : kindOfCard({ cardType: value.type }, words);
    const clause = clauseFor(
      {
        any: { en: '{pile} holds any {kind}card', zh: '{pile}中有{kind}牌' },
        many: { en: '{pile} holds {min} or more {kind}cards', zh: '{pile}中至少有{min}张{kind}牌' },
        none: { en: '{pile} holds no {kind}cards', zh: '{pile}中没有{kind}牌' },
      },
      range,
    );
    return clause === undefined
      ? undefined
      : words.say(clause, { pile: words.pile(value.in), kind, min: range.min });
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
        ? { en: 'it is {what}', zh: '是{what}' }
        : { en: 'it is not {what}', zh: '不是{what}' },
      { what },
    );
  },
});

const inRoom = valueKind({
  fields: { room: field.ref<RoomDefinition>('rooms') },
  read: ({ room }, battle) => Number(battle.room === room),
  describe: ({ room }, words) =>
    words.say(
      { en: 'the {room} count (1 or 0)', zh: '{room}数（1或0）' },
      { room: words.name(room) },
    ),
  describeTest: ({ room }, { min }, words) =>
    words.say(
      min >= 1
        ? { en: 'the room is {room}', zh: '身处{room}房间' }
        : { en: 'the room is not {room}', zh: '不在{room}房间' },
      { room: words.name(room) },
    ),
});

const hasRelic = valueKind({
  fields: { relic: field.relic() },
  read: ({ relic }, battle) => Number(battle.relics.includes(relic)),
  describe: ({ relic }, words) =>
    words.say(
      { en: 'your {relic} count (1 or 0)', zh: '{relic}数（1或0）' },
      { relic: words.name(relic) },
    ),
  describeTest: ({ relic }, { min }, words) =>
    words.say(
      min >= 1
        ? { en: 'you have {relic}', zh: '你拥有{relic}' }
        : { en: 'you lack {relic}', zh: '你没有{relic}' },
      { relic: words.name(relic) },
    ),
});

export const tableValues: Readonly<Record<string, ValueKind>> = {
  turn,
  cards,
  played,
  cardIs,
  inRoom,
  hasRelic,
  amount: plain((battle) => battle.amount, { en: 'that amount', zh: '该数值' }),
  lastHit: plain(
    (battle) => battle.lastHit,
    { en: 'the unblocked damage', zh: '未被格挡的伤害' },
    {
      any: { en: 'it was not fully blocked', zh: '未被完全格挡' },
      none: { en: 'it was fully blocked', zh: '被完全格挡' },
    },
  ),
  enemies: plain(
    (battle) => battle.enemies.filter(({ hp }) => hp > 0).length,
    { en: 'the number of enemies', zh: '敌人数量' },
    {
      many: { en: 'there are {min} or more enemies', zh: '至少有{min}名敌人' },
    },
  ),
  energy: plain(
    (battle) => battle.energy,
    { en: 'your {Energy}', zh: '你的{Energy}' },
    {
      any: { en: 'you have {Energy} left', zh: '你还有{Energy}' },
      none: { en: 'you have no {Energy} left', zh: '你没有剩余{Energy}' },
    },
  ),
  energySpent: plain((battle) => battle.energySpent, {
    en: 'the {Energy} spent on it',
    zh: '其消耗的{Energy}',
  }),
  cardCost: plain(
    (battle) => battle.card?.cost ?? 0,
    { en: 'its cost', zh: '其耗能' },
    {
      many: { en: 'it costs {min} or more', zh: '其耗能不低于{min}' },
      none: { en: 'it costs 0', zh: '其耗能为0' },
    },
  ),
  discarded: plain(
    (battle) => battle.thisTurn('discarded'),
    { en: 'the number of cards discarded this turn', zh: '本回合丢弃的牌数' },
    {
      any: { en: 'you have discarded a card this turn', zh: '本回合丢弃过牌' },
    },
  ),
  counter: plain(readCounter, { en: 'its count', zh: '计数' }),
  gold: plain(
    (battle) => battle.gold,
    { en: 'your gold', zh: '你的金币' },
    { many: { en: 'you have {min} gold', zh: '你有{min}金币' } },
  ),
  potions: plain(
    (battle) => battle.potions.length,
    { en: 'the number of your potions', zh: '你的药水数量' },
    {
      any: { en: 'you have a potion', zh: '你有药水' },
      none: { en: 'you have no potion', zh: '你没有药水' },
    },
  ),
};
