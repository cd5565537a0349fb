import type { Text } from '@game/kernel';
import { CLASSES } from '../content/terms.ts';
import { CLASS_NAMES } from '../text/glossary.ts';
import type { RunReader, ValueKind } from './contract.ts';
import { packApi } from './pack-api.ts';

const { field, valueKind } = packApi;

function plain(text: Text, steady: boolean, read: (run: RunReader) => number): ValueKind {
  return valueKind({
    fields: {},
    steady,
    read: (_value, run) => read(run),
    describe: (_value, words) => words.say(text),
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
  }),
  stat: valueKind({
    fields: { stat: field.stat() },
    steady: true,
    read: ({ stat }, run) => run.stats[stat],
    describe: ({ stat }, words) => words.stat(stat),
  }),
  emptyCells: plain({ en: 'empty cells', zh: '空格数' }, true, (run) => run.emptyCells),
  wave: plain({ en: 'the wave', zh: '波数' }, true, (run) => run.wave),
  level: plain({ en: 'your level', zh: '等级' }, true, (run) => run.level),
  gold: plain({ en: 'your gold', zh: '持有金币' }, false, (run) => run.gold),
  hpPercent: plain({ en: 'your HP%', zh: '生命百分比' }, false, (run) =>
    Math.ceil((100 * run.hp) / run.stats.maxHp),
  ),
  amount: plain({ en: 'that amount', zh: '该数值' }, false, (run) => run.amount),
};
