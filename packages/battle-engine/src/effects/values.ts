import { CARD_TYPES, type StatusDefinition } from '../content/definitions.ts';
import { CARD_TYPE_NAMES } from '../text/glossary.ts';
import type { BattleReader, Fighter, ValueKind } from './contract.ts';
import { packApi } from './pack-api.ts';

const { field, valueKind } = packApi;

function fighter(of: 'self' | 'opponent', battle: BattleReader): Fighter | undefined {
  return of === 'self' ? battle.self : battle.opponent;
}

/** Inside a status, `stacks` needs no name: it means that status's own. */
const statusOrOwn = field.map(field.optional(field.status()), (status, place) => {
  if (status || place.owner?.section === 'statuses')
    return status ?? (place.owner as StatusDefinition);
  return place.refuse('Outside a status, "stacks" must say whose.', 'Add a "status".');
});

const stacks = valueKind({
  fields: { status: statusOrOwn, of: field.whose() },
  read: ({ status, of }, battle) => fighter(of, battle)?.stacksOf(status) ?? 0,
  describe: ({ status, of }, words) =>
    status === words.source && of === 'self'
      ? words.say({ en: 'its stacks', zh: '层数' })
      : words.say(
          { en: '{whose} {status}', zh: '{whose}{status}层数' },
          { whose: words.whose(of), status: words.name(status) },
        ),
  describeTest: ({ status, of }, { min, max }, words) =>
    min === 1 && max === Infinity
      ? words.say(
          { en: '{has} {status}', zh: '{has}{status}' },
          { has: words.has(of), status: words.name(status) },
        )
      : undefined,
});

const block = valueKind({
  fields: { of: field.whose() },
  read: ({ of }, battle) => fighter(of, battle)?.block ?? 0,
  describe: ({ of }, words) =>
    words.say({ en: '{whose} {Block}', zh: '{whose}{Block}' }, { whose: words.whose(of) }),
});

const hpPercent = valueKind({
  fields: { of: field.whose() },
  read({ of }, battle) {
    const who = fighter(of, battle);
    return who ? Math.ceil((100 * who.hp) / who.maxHp) : 0;
  },
  describe: ({ of }, words) =>
    words.say({ en: '{whose} HP percentage', zh: '{whose}生命百分比' }, { whose: words.whose(of) }),
  describeTest: ({ of }, { min, max }, words) =>
    min === -Infinity
      ? words.say(
          { en: '{whose} HP is {max}% or less', zh: '{whose}生命不高于{max}%' },
          { whose: words.whose(of), max },
        )
      : undefined,
});

const turn = valueKind({
  fields: {},
  read: (_value, battle) => battle.turn,
  describe: (_value, words) => words.say({ en: 'the turn number', zh: '当前回合数' }),
  describeTest: (_value, { min, max }, words) =>
    min === max ? words.say({ en: 'it is turn {min}', zh: '是第{min}回合' }, { min }) : undefined,
});

const cards = valueKind({
  fields: { in: field.pile('hand') },
  read: (value, battle) => battle.pileSize(value.in),
  describe: (value, words) =>
    words.say(
      { en: 'the number of cards in {pile}', zh: '{pile}中的牌数' },
      { pile: words.pile(value.in) },
    ),
});

const amount = valueKind({
  fields: {},
  read: (_value, battle) => battle.amount,
  describe: (_value, words) => words.say({ en: 'that amount', zh: '该数值' }),
});

const cardIs = valueKind({
  fields: { type: field.oneOf(CARD_TYPES) },
  read: ({ type }, battle) => (battle.card?.definition.type === type ? 1 : 0),
  describe: ({ type }, words) =>
    words.say(
      { en: 'the {type} count (1 or 0)', zh: '{type}牌数（1或0）' },
      { type: words.say(CARD_TYPE_NAMES[type]) },
    ),
  describeTest({ type }, { min }, words) {
    const slots = { a: type === 'attack' ? 'an' : 'a', type: words.say(CARD_TYPE_NAMES[type]) };
    return min >= 1
      ? words.say({ en: 'it is {a} {type}', zh: '是{type}牌' }, slots)
      : words.say({ en: 'it is not {a} {type}', zh: '不是{type}牌' }, slots);
  },
});

const timesUsed = valueKind({
  fields: { move: field.move() },
  read: ({ move }, battle) => battle.self.timesUsed(move),
  describe: ({ move }, words) =>
    words.say(
      { en: 'the number of times it chose {move}', zh: '它选择{move}的次数' },
      { move: words.move(move) },
    ),
});

export const valueKinds: Readonly<Record<string, ValueKind>> = {
  stacks,
  block,
  hpPercent,
  turn,
  cards,
  amount,
  cardIs,
  timesUsed,
};
