import type { Phrase, Slots, Text } from '@game/kernel';
import { describePercent, healthValues } from '@game/kernel/engine';
import type { Read, Shape, Use } from '@game/kernel/engine';
import type { StatusDefinition, Term } from '../content/definitions.ts';
import { NO_ELEMENT } from '../content/fields.ts';
import type { Actor, Reader, ValueKind, Words } from './contract.ts';
import { packApi } from './pack-api.ts';

const { field, valueKind } = packApi;
const of = field.whose();

type Whose = 'self' | 'target';

function actor(game: Reader, whose: Whose): Actor | undefined {
  return whose === 'self' ? game.self : game.target;
}

function pick<T>(whose: Whose, own: T, targets: T): T {
  return whose === 'self' ? own : targets;
}

/** A value that answers yes or no, with the clause for each. */
function question<S extends Shape>(
  fields: S,
  answer: (value: Read<S>, game: Reader) => boolean,
  clauses: (value: Read<S>, words: Words) => readonly [yes: Text, no: Text, slots?: Slots],
): ValueKind {
  const clause = (value: Read<S>, words: Words, yes: boolean): Phrase => {
    const [affirmed, denied, slots] = clauses(value, words);
    return words.say(yes ? affirmed : denied, slots);
  };
  return valueKind({
    fields,
    read: (value, game) => Number(answer(value, game)),
    describe: (value, words) =>
      words.say({ en: '1 if {so}', zh: '（{so}时为1）' }, { so: clause(value, words, true) }),
    describeTest: (value, { max }, words) => clause(value, words, max >= 1),
  });
}

const MP = { en: 'your MP', zh: '你的法力' };

export const valueKinds: Readonly<Record<string, ValueKind>> = {
  ...healthValues({
    fields: { of },
    find: (value, game: Reader) => actor(game, value.of),
    own: (noun, value, words) =>
      value.of === 'self'
        ? noun
        : words.say({ en: "the foe's {noun}", zh: '对手{noun}' }, { noun }),
  }),
  mpPercent: valueKind({
    fields: {},
    read: (_value, game) => (game.maxMp > 0 ? Math.ceil((100 * game.mp) / game.maxMp) : 0),
    describe: (_value, words) => words.say({ en: 'your MP percentage', zh: '你的法力百分比' }),
    describeTest: (_value, bounds, words) => describePercent(words.say(MP), bounds, words),
  }),
  round: valueKind({
    fields: {},
    read: (_value, game) => game.round,
    describe: (_value, words) => words.say({ en: 'the round number', zh: '回合数' }),
    describeTest(_value, { min, max }, words) {
      if (max === 1 || min === max)
        return words.say({ en: 'it is round {max}', zh: '处于第{max}回合' }, { max });
      if (min === -Infinity)
        return words.say({ en: 'it is round {max} or earlier', zh: '处于前{max}回合' }, { max });
      return max === Infinity
        ? words.say({ en: 'it is round {min} or later', zh: '已到第{min}回合' }, { min })
        : undefined;
    },
  }),
  foes: valueKind({
    fields: {},
    read: (_value, game) => game.actors('foes').length,
    describe: (_value, words) => words.say({ en: 'the number of foes', zh: '对手数量' }),
  }),
  allies: valueKind({
    fields: {},
    read: (_value, game) => game.actors('allies').filter((ally) => ally !== game.self).length,
    describe: (_value, words) => words.say({ en: 'the number of allies', zh: '同伴数量' }),
    describeTest(_value, { min, max }, words) {
      if (max === 0) return words.say({ en: 'alone', zh: '没有同伴' });
      return min === 1 && max === Infinity
        ? words.say({ en: 'an ally stands', zh: '有同伴在场' })
        : undefined;
    },
  }),
  stacks: valueKind({
    fields: { status: field.ref<StatusDefinition>('statuses'), of },
    read: (value, game) => actor(game, value.of)?.stacks(value.status) ?? 0,
    describe: (value, words) =>
      words.say(
        pick(
          value.of,
          { en: 'the stack count of {name}', zh: '「{name}」层数' },
          { en: "the foe's stack count of {name}", zh: '对手的「{name}」层数' },
        ),
        { name: words.name(value.status) },
      ),
    describeUnit: (value, words) =>
      words.say(
        pick(
          value.of,
          { en: 'stack of {name}', zh: '层「{name}」' },
          { en: 'stack of {name} on the foe', zh: '层对手的「{name}」' },
        ),
        { name: words.name(value.status) },
      ),
    describeTest(value, { min, max }, words) {
      const slots = { name: words.name(value.status) };
      if (max === 0) {
        const clause = pick(
          value.of,
          { en: 'not under {name}', zh: '没有「{name}」' },
          { en: 'the foe is not under {name}', zh: '对手没有「{name}」' },
        );
        return words.say(clause, slots);
      }
      const clause = pick(
        value.of,
        { en: 'under {name}', zh: '带有「{name}」' },
        { en: 'the foe is under {name}', zh: '对手带有「{name}」' },
      );
      return min === 1 && max === Infinity ? words.say(clause, slots) : undefined;
    },
  }),
  every: question(
    { rounds: field.int({ min: 1 }) },
    ({ rounds }, game) => game.round > 0 && game.round % rounds === 0,
    ({ rounds }) =>
      rounds === 2
        ? [
            { en: 'the round is even', zh: '回合数为偶数' },
            { en: 'the round is odd', zh: '回合数为奇数' },
          ]
        : [
            { en: 'the round is a multiple of {rounds}', zh: '回合数是{rounds}的倍数' },
            { en: 'the round is not a multiple of {rounds}', zh: '回合数不是{rounds}的倍数' },
            { rounds },
          ],
  ),
  defending: question(
    { of },
    (value, game) => actor(game, value.of)?.defending ?? false,
    (value) =>
      pick(
        value.of,
        [
          { en: 'defending', zh: '正在防御' },
          { en: 'not defending', zh: '未在防御' },
        ],
        [
          { en: 'the foe defends', zh: '对手正在防御' },
          { en: 'the foe does not defend', zh: '对手未在防御' },
        ],
      ),
  ),
  repeating: question(
    { of },
    (value, game) => actor(game, value.of)?.repeating ?? false,
    (value) =>
      pick(
        value.of,
        [
          { en: 'repeating the last move', zh: '重复上回合的招式' },
          { en: 'making a fresh move', zh: '换了招式' },
        ],
        [
          { en: 'the foe repeats its last move', zh: '对手重复上回合的招式' },
          { en: 'the foe makes a fresh move', zh: '对手换了招式' },
        ],
      ),
  ),
  faster: question(
    {},
    (_value, game) =>
      game.target !== undefined && game.speedOf(game.self) > game.speedOf(game.target),
    () => [
      { en: 'faster than the foe', zh: '速度高于对手' },
      { en: 'no faster than the foe', zh: '速度不高于对手' },
    ],
  ),
  element: question(
    { is: field.element() },
    ({ is }, game) => game.element === is,
    ({ is }, words) =>
      is.key === NO_ELEMENT
        ? [
            { en: 'no element is used', zh: '招式不带属性' },
            { en: 'an element is used', zh: '招式带有属性' },
          ]
        : [
            { en: 'the element used is {name}', zh: '招式属性为{name}' },
            { en: 'the element used is not {name}', zh: '招式属性不是{name}' },
            { name: words.name(is) },
          ],
  ),
  effective: question(
    {},
    (_value, game) => game.elementBonus > 1,
    () => [
      { en: 'the element used has the advantage', zh: '招式形成属性克制' },
      { en: 'the element used has no advantage', zh: '招式未形成属性克制' },
    ],
  ),
  weather: question(
    { is: field.ref<Term>('weathers') },
    ({ is }, game) => game.weather === is,
    ({ is }, words) => [
      { en: 'the weather is {name}', zh: '天气为{name}' },
      { en: 'the weather is not {name}', zh: '天气不是{name}' },
      { name: words.name(is) },
    ],
  ),
};

/** A code pack may give one of its own the same name. */
export function isBuiltInValue({ kind, params }: Use<unknown>): boolean {
  return valueKinds[params.value as string] === kind;
}
