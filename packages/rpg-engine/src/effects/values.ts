import type { Phrase, Slots, Text } from '@game/kernel';
import { describePercent, healthValues } from '@game/kernel/engine';
import type { Read, Shape, Use } from '@game/kernel/engine';
import type { StatusDefinition, Term } from '../content/definitions.ts';
import { NO_ELEMENT } from '../content/fields.ts';
import { m } from '../messages/index.ts';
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
  doc: string,
  fields: S,
  answer: (value: Read<S>, game: Reader) => boolean,
  clauses: (value: Read<S>, words: Words) => readonly [yes: Text, no: Text, slots?: Slots],
): ValueKind<S> {
  const clause = (value: Read<S>, words: Words, yes: boolean): Phrase => {
    const [affirmed, denied, slots] = clauses(value, words);
    return words.say(yes ? affirmed : denied, slots);
  };
  return valueKind({
    doc,
    fields,
    read: (value, game) => Number(answer(value, game)),
    describe: (value, words) => words.say(m.values.oneIf, { so: clause(value, words, true) }),
    describeTest: (value, { max }, words) => clause(value, words, max >= 1),
  });
}

export const valueKinds = {
  ...healthValues({
    fields: { of },
    find: (value, game: Reader) => actor(game, value.of),
    own: (noun, value, words) =>
      value.of === 'self' ? noun : words.say(m.values.theFoes, { noun }),
  }),
  mpPercent: valueKind({
    doc: "The hero's MP in percent, rounded up.",
    fields: {},
    read: (_value, game) => (game.maxMp > 0 ? Math.ceil((100 * game.mp) / game.maxMp) : 0),
    describe: (_value, words) => words.say(m.values.yourMpPercentage),
    describeTest: (_value, bounds, words) => describePercent(words.say(m.values.mp), bounds, words),
  }),
  round: valueKind({
    doc: "The round's number; 0 outside battle.",
    fields: {},
    read: (_value, game) => game.round,
    describe: (_value, words) => words.say(m.values.theRoundNumber),
    describeTest(_value, { min, max }, words) {
      if (max === 1 || min === max) return words.say(m.values.itIsRound, { max });
      if (min === -Infinity) return words.say(m.values.roundOrEarlier, { max });
      return max === Infinity ? words.say(m.values.roundOrLater, { min }) : undefined;
    },
  }),
  foes: valueKind({
    doc: 'How many foes are alive.',
    fields: {},
    read: (_value, game) => game.actors('foes').length,
    describe: (_value, words) => words.say(m.values.numberFoes),
  }),
  allies: valueKind({
    doc: 'How many allies are alive, without the owner.',
    fields: {},
    read: (_value, game) => game.actors('allies').filter((ally) => ally !== game.self).length,
    describe: (_value, words) => words.say(m.values.numberAllies),
    describeTest(_value, { min, max }, words) {
      if (max === 0) return words.say(m.values.alone);
      return min === 1 && max === Infinity ? words.say(m.values.anAllyStands) : undefined;
    },
  }),
  stacks: valueKind({
    doc: 'The stacks of a status.',
    fields: { status: field.ref<StatusDefinition>('statuses'), of },
    read: (value, game) => actor(game, value.of)?.stacks(value.status) ?? 0,
    describe: (value, words) =>
      words.say(pick(value.of, m.values.stackCount, m.values.foesStackCount), {
        name: words.name(value.status),
      }),
    describeUnit: (value, words) =>
      words.say(pick(value.of, m.values.stackOf, m.values.stackFoe), {
        name: words.name(value.status),
      }),
    describeTest(value, { min, max }, words) {
      const slots = { name: words.name(value.status) };
      if (max === 0) {
        const clause = pick(value.of, m.values.notUnder, m.values.foeNotUnder);
        return words.say(clause, slots);
      }
      const clause = pick(value.of, m.values.under, m.values.foeUnder);
      return min === 1 && max === Infinity ? words.say(clause, slots) : undefined;
    },
  }),
  every: question(
    "Whether the round's number is a multiple of `rounds`.",
    { rounds: field.int({ min: 1 }) },
    ({ rounds }, game) => game.round > 0 && game.round % rounds === 0,
    ({ rounds }) =>
      rounds === 2
        ? [m.values.roundEven, m.values.roundOdd]
        : [m.values.roundMultiple, m.values.roundNotMultiple, { rounds }],
  ),
  defending: question(
    'Whether the fighter defends.',
    { of },
    (value, game) => actor(game, value.of)?.defending ?? false,
    (value) =>
      pick(
        value.of,
        [m.values.defending, m.values.notDefending],
        [m.values.theFoeDefends, m.values.foeDoesNotDefend],
      ),
  ),
  repeating: question(
    "Whether the fighter's move this round is the one that it made in the last.",
    { of },
    (value, game) => actor(game, value.of)?.repeating ?? false,
    (value) =>
      pick(
        value.of,
        [m.values.repeatingLastMove, m.values.makingFreshMove],
        [m.values.foeRepeatsLast, m.values.foeMakesFresh],
      ),
  ),
  faster: question(
    'Whether the owner has more speed than the target.',
    {},
    (_value, game) =>
      game.target !== undefined && game.speedOf(game.self) > game.speedOf(game.target),
    () => [m.values.fasterThanFoe, m.values.noFasterThan],
  ),
  element: question(
    "Whether the current hit or skill has this element; a plain attack's is `none`.",
    { is: field.element() },
    ({ is }, game) => game.element === is,
    ({ is }, words) =>
      is.key === NO_ELEMENT
        ? [m.values.noElementUsed, m.values.elementUsed]
        : [m.values.elementUsedName, m.values.elementUsedNot, { name: words.name(is) }],
  ),
  effective: question(
    'Whether that element beats the one it is aimed at.',
    {},
    (_value, game) => game.elementBonus > 1,
    () => [m.values.advantage, m.values.noAdvantage],
  ),
  weather: question(
    'Whether this is the weather.',
    { is: field.ref<Term>('weathers') },
    ({ is }, game) => game.weather === is,
    ({ is }, words) => [m.values.theWeatherIs, m.values.weatherNot, { name: words.name(is) }],
  ),
};

/** A code pack may give one of its own the same name. */
export function isBuiltInValue({ kind, params }: Use<unknown>): boolean {
  return valueKinds[params.value as keyof typeof valueKinds] === kind;
}
