import type { Text } from '@game/kernel';
import { healthValues } from '@game/kernel/engine';
import { weaponClass } from '../content/fields.ts';
import { m } from '../messages/index.ts';
import { CLASS_NAMES } from '../text/glossary.ts';
import type { RunReader, ValueKind } from './contract.ts';
import { packApi } from './pack-api.ts';

const { field, valueKind } = packApi;

/** What `amount` is, by trigger. Other events have a plain name for it. */
const AMOUNTS = new Map<string, Text>([
  ['enemyKilled', m.values.itsFullHp],
  ['critHit', m.values.theHit],
  ['damageTaken', m.values.theHpLost],
  ['skillUsed', m.values.yourDps],
]);

function plain(
  doc: string,
  text: Text,
  steady: boolean,
  read: (run: RunReader) => number,
  one?: Text,
): ValueKind<Record<never, never>> {
  return valueKind({
    doc,
    fields: {},
    steady,
    read: (_value, run) => read(run),
    describe: (_value, words) => words.say(text),
    describeOne: one === undefined ? undefined : (_value, words) => words.say(one),
  });
}

export const valueKinds = {
  pieces: valueKind({
    doc: 'How many pieces are in the bay.',
    fields: { class: field.optional(weaponClass) },
    steady: true,
    read: (value, run) => run.pieces(value.class),
    describe: (value, words) =>
      value.class
        ? words.say(m.values.piecesOfClass, { class: words.say(CLASS_NAMES[value.class]) })
        : words.say(m.values.pieces),
    describeOne: (value, words) =>
      value.class
        ? words.say(m.values.pieceOfClass, { class: words.say(CLASS_NAMES[value.class]) })
        : words.say(m.values.piece),
  }),
  stat: valueKind({
    doc: 'A stat. In a modifier, it is taken before any modifier that itself reads a stat.',
    fields: { stat: field.stat() },
    steady: true,
    read: ({ stat }, run) => run.stats[stat],
    describe: ({ stat }, words) => words.stat(stat),
    describeOne: ({ stat }, words) => words.say(m.values.pointOf, { stat: words.stat(stat) }),
  }),
  emptyCells: plain(
    'How many cells of the bay are empty.',
    m.values.emptyCells,
    true,
    (run) => run.emptyCells,
    m.values.emptyCell,
  ),
  wave: plain("The wave's number.", m.values.theWave, true, (run) => run.wave, m.values.wave),
  level: plain("The player's level.", m.values.yourLevel, true, (run) => run.level, m.values.level),
  gold: plain(
    "The player's gold. A modifier can read it only in an expression.",
    m.values.yourGold,
    false,
    (run) => run.gold,
  ),
  ...healthValues({
    fields: {},
    find: (_value, run: RunReader) => run.holder,
    own: (noun, _value, words) =>
      words.say(words.personOf('self') === 'you' ? m.values.your : m.values.its, { noun }),
  }),
  amount: valueKind({
    doc: "The HP lost for `damageTaken`, the hit for `critHit`, the enemy's full HP for `enemyKilled`, and the bay's damage a second for `skillUsed`.",
    fields: {},
    read: (_value, run) => run.amount,
    describe: (_value, words) => words.say(AMOUNTS.get(words.trigger ?? '') ?? m.values.theAmount),
  }),
};
