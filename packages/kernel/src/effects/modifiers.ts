import { field, type Field } from '../fields/field.ts';
import type { Place } from '../fields/place.ts';
import type { Word } from '../fields/shape.ts';
import { cap, roundDown } from '../numbers.ts';
import type { Text } from '../text/text.ts';
import { amountField, amountOf, type Amount, type AmountInput } from './amount.ts';
import { compilerOf, expressionField, findCompiler, scoped } from './compiler.ts';
import { conditionField, holds, type ConditionInput } from './condition.ts';
import { OPERATIONS, type ModifierStep, type Operation } from './explained.ts';
import { bitFor, hookField, type HookInput } from './hooks.ts';
import { ownTextField } from './script.ts';
import type { Modifier, Stat, Trait, Traits } from './traits.ts';

export function createStats<const K extends string>(ids: readonly K[]): Readonly<Record<K, Stat>> {
  const stats = ids.map((id, index) => [id, { id, bit: bitFor(index) }]);
  return Object.fromEntries(stats) as Record<K, Stat>;
}

export type ModifierInput = {
  readonly of: Word<'stats'>;
  readonly for?: string;
  readonly when?: ConditionInput;
  readonly text?: Text;
} & { [K in Operation]: Readonly<Record<K, AmountInput>> }[Operation];

/** One of an engine's stats, or a variable. */
function statField(stats: Readonly<Record<string, Stat>>): Field<Stat> {
  const own = field.map(field.oneOf(Object.keys(stats)), (id) => stats[id] as Stat);
  return field.named('StatName', {
    ...field.either(() => true, own, field.doc(field.string(), 'A variable.')),
    read(input, place) {
      const isOther = typeof input === 'string' && !Object.hasOwn(stats, input);
      return (isOther && findCompiler(place)?.findVariable(input, place)) || own.read(input, place);
    },
  });
}

/** An `exact` modifier may add a fraction. */
function modifierField<C>(
  stats: Readonly<Record<string, Stat>>,
  exact: boolean,
): Field<Modifier<C>, ModifierInput> {
  const about = <T, W>(inner: Field<T, W>): Field<T, W> =>
    scoped(
      inner,
      ({ of }: { of?: Stat }, place) => of && findCompiler(place)?.localsOf('stats', of),
    );
  const number = about(field.optional(amountField<C>({}, exact)));
  const written = field.exactlyOne(
    field.object({
      of: statField(stats),
      for: about(
        field.doc(
          field.optional(expressionField('things')),
          "Whose number it changes, such as `allies`. By default its holder's.",
        ),
      ),
      add: number,
      multiply: about(field.optional(amountField<C>({ min: 0 }, true))),
      set: number,
      atLeast: number,
      atMost: number,
      when: about(field.orElse(conditionField<C>(), [])),
      text: ownTextField,
    }),
    OPERATIONS,
    'A modifier does one thing.',
  );
  function read(input: unknown, place: Place): Modifier<C> {
    const compiler = findCompiler(place);
    const uses = compiler?.uses;
    const { of, when, text, ...rest } = written.read(input, place);
    const operation = OPERATIONS.find((each) => rest[each]) as Operation;
    const amount = rest[operation] as Amount<C>;
    const isQuick = operation === 'add' || (operation === 'multiply' && !amount.value);
    const isUsual = isQuick && stats[of.id] === of && !rest.for && text === undefined;
    const registered = (isUsual ? compiler : compilerOf(place))?.register(
      { table: 'stats', topic: of, for: rest.for, isPlain: compiler?.uses === uses },
      place,
    );
    const options = registered && (!isUsual || registered.for) && { for: registered.for, text };
    return {
      source: place.owner as Trait<C>,
      of,
      operation,
      amount,
      when,
      name: registered?.describe,
      ...(options && { options }),
    };
  }
  return field.named('Modifier', { ...(written as Field<unknown>), read }) as Field<
    Modifier<C>,
    ModifierInput
  >;
}

/** The fields that make a definition a trait. `exact` is for stats that go through `modifyExactly`. */
export function traitFields<C>(
  stats: Readonly<Record<string, Stat>>,
  exact = false,
): {
  hooks: Field<Trait<C>['hooks'], readonly HookInput[] | undefined>;
  modifiers: Field<Trait<C>['modifiers'], readonly ModifierInput[] | undefined>;
} {
  return {
    hooks: field.orElse(field.list(hookField<C>()), []),
    modifiers: field.orElse(field.list(modifierField<C>(stats, exact)), []),
  };
}

/**
 * Takes a whole number through an actor's modifiers: all additions, then each multiplier in the
 * order gained, rounding down after each. The result is at least 0. `readingFor` gives the
 * context for a trait's own amounts and conditions, and `steps` collects the reasons.
 */
export function modify<C>(
  base: number,
  stat: Stat,
  traits: Traits<C>,
  readingFor: (trait: Trait<C>) => C,
  steps?: ModifierStep[],
): number {
  return Math.max(0, pipeline(base, stat, traits, readingFor, steps, false));
}

/** Like `modify`, for stats that may be fractions or below 0. */
export function modifyExactly<C>(
  base: number,
  stat: Stat,
  traits: Traits<C>,
  readingFor: (trait: Trait<C>) => C,
  steps?: ModifierStep[],
): number {
  return pipeline(base, stat, traits, readingFor, steps, true);
}

function pipeline<C>(
  base: number,
  stat: Stat,
  traits: Traits<C>,
  readingFor: (trait: Trait<C>) => C,
  steps: ModifierStep[] | undefined,
  exact: boolean,
): number {
  const { modifiers } = traits;
  let value = base;
  let firstMultiplier = modifiers.length;
  for (let i = 0; i < modifiers.length; i++) {
    const { source, of, operation, amount, when } = modifiers[i] as Modifier<C>;
    if (of !== stat) continue;
    if (operation !== 'add') {
      firstMultiplier = Math.min(firstMultiplier, i);
      continue;
    }
    const context = readingFor(source);
    if (!holds(when, context)) continue;
    const by = amountOf(amount, context);
    value = cap(value + by);
    steps?.push(stepOf(stat, source, 'add', by, value));
  }
  for (let i = firstMultiplier; i < modifiers.length; i++) {
    const { source, of, operation, amount, when } = modifiers[i] as Modifier<C>;
    if (of !== stat || operation !== 'multiply') continue;
    if (when.length > 0 && !holds(when, readingFor(source))) continue;
    const multiply = amount.plus;
    value = exact ? cap(value * multiply) : roundDown(value * multiply);
    steps?.push(stepOf(stat, source, 'multiply', multiply, value));
  }
  return value;
}

export function stepOf(
  stat: Stat,
  { section, id }: ModifierStep['source'],
  operation: ModifierStep['operation'],
  by: number,
  result: number,
): ModifierStep {
  return { stat: stat.id, source: { section, id }, operation, by, result };
}
