import type { Text } from '@game/kernel';
import { healthValues } from '@game/kernel/engine';
import { CLASSES } from '../content/terms.ts';
import { CLASS_NAMES } from '../text/glossary.ts';
import type { RunReader, ValueKind } from './contract.ts';
import { packApi } from './pack-api.ts';

const { field, valueKind } = packApi;

/** What `amount` is, by trigger. For any other it is 0. */
const AMOUNTS = new Map<string, Text>([
  ['enemyKilled', { en: 'its full HP', zh: '其最大生命' }],
  ['critHit', { en: 'the hit', zh: '该次伤害' }],
  ['damageTaken', { en: 'the HP lost', zh: '损失的生命' }],
]);

function plain(
  text: Text,
  steady: boolean,
  read: (run: RunReader) => number,
  one?: Text,
): ValueKind {
  return valueKind({
    fields: {},
    steady,
    read: (_value, run) => read(run),
    describe: (_value, words) => words.say(text),
    describeOne: one === undefined ? undefined : (_value, words) => words.say(one),
  });
}

export const valueKinds: Readonly<Record<string, ValueKind>> = {
  pieces: valueKind({
    fields: { class: field.optional(field.oneOf(CLASSES)) },
    steady: true,
    read: (value, run) => run.pieces(value.class),
    describe: (value, words) =>
      value.class
        ? words.say(
            { en: '{class} pieces in the bay', zh: '弹仓中的{class}弹药数' },
            { class: words.say(CLASS_NAMES[value.class]) },
          )
        : words.say({ en: 'pieces in the bay', zh: '弹仓中的弹药数' }),
    describeOne: (value, words) =>
      value.class
        ? words.say(
            { en: '{class} piece in the bay', zh: '件弹仓中的{class}弹药' },
            { class: words.say(CLASS_NAMES[value.class]) },
          )
        : words.say({ en: 'piece in the bay', zh: '件弹仓中的弹药' }),
  }),
  stat: valueKind({
    fields: { stat: field.stat() },
    steady: true,
    read: ({ stat }, run) => run.stats[stat],
    describe: ({ stat }, words) => words.stat(stat),
    describeOne: ({ stat }, words) =>
      words.say({ en: 'point of {stat}', zh: '点{stat}' }, { stat: words.stat(stat) }),
  }),
  emptyCells: plain({ en: 'empty cells', zh: '空格数' }, true, (run) => run.emptyCells, {
    en: 'empty cell',
    zh: '个空格',
  }),
  wave: plain({ en: 'the wave', zh: '波数' }, true, (run) => run.wave, { en: 'wave', zh: '波' }),
  level: plain({ en: 'your level', zh: '等级' }, true, (run) => run.level, {
    en: 'level',
    zh: '级',
  }),
  gold: plain({ en: 'your gold', zh: '持有金币' }, false, (run) => run.gold),
  ...healthValues({
    fields: {},
    find: (_value, run: RunReader) => run,
    own: (noun, _value, words) => words.say({ en: 'your {noun}', zh: '{noun}' }, { noun }),
  }),
  amount: valueKind({
    fields: {},
    read: (_value, run) => run.amount,
    describe: (_value, words) => words.say(AMOUNTS.get(words.trigger ?? '') ?? '0'),
  }),
};
