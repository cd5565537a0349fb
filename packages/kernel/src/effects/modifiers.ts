import { field, type Field } from '../fields/field.ts';
import type { Word } from '../fields/shape.ts';
import { cap, roundDown } from '../numbers.ts';
import { amountField, amountOf, type AmountInput } from './amount.ts';
import { conditionField, holds, type ConditionInput } from './condition.ts';
import { bitFor, hookField, type HookInput } from './hooks.ts';
import type { Modifier, Stat, Trait, Traits } from './traits.ts';

export function createStats<const K extends string>(ids: readonly K[]): Readonly<Record<K, Stat>> {
  const stats = ids.map((id, index) => [id, { id, bit: bitFor(index) }]);
  return Object.fromEntries(stats) as Record<K, Stat>;
}

/** One step on the way from a base number to the final one. */
export interface ModifierStep {
  readonly stat: string;
  /** The definition that made the change. */
  readonly source: { readonly section: string; readonly id: string };
  readonly operation: 'add' | 'multiply';
  readonly by: number;
  readonly result: number;
}

/** A number with its reasons. */
export interface Explained {
  readonly base: number;
  readonly steps: readonly ModifierStep[];
  readonly total: number;
}

export type ModifierInput = { readonly of: Word<'stats'>; readonly when?: ConditionInput } & (
  { readonly add: AmountInput } | { readonly multiply: number }
);

/** An `exact` modifier may add a fraction. */
function modifierField<C>(
  stats: Readonly<Record<string, Stat>>,
  exact: boolean,
): Field<Modifier<C>, ModifierInput> {
  const written = field.object({
    of: field.map(
      field.named('StatName', field.oneOf(Object.keys(stats))),
      (id) => stats[id] as Stat,
    ),
    add: field.optional(amountField<C>({}, exact)),
    multiply: field.optional(field.number({ min: 0 })),
    when: field.orElse(conditionField<C>(), []),
  });
  const either = field.exactlyOne(
    written,
    ['add', 'multiply'],
    'A modifier either adds or multiplies.',
  );
  const modifier: Field<Modifier<C>> = field.map(
    field.named('Modifier', either),
    (read, place) => ({
      source: place.owner as Trait<C>,
      ...read,
    }),
  );
  return modifier as Field<Modifier<C>, ModifierInput>;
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
    const { source, of, add, when } = modifiers[i] as Modifier<C>;
    if (of !== stat) continue;
    if (add === undefined) {
      firstMultiplier = Math.min(firstMultiplier, i);
      continue;
    }
    const context = readingFor(source);
    if (!holds(when, context)) continue;
    const by = amountOf(add, context);
    value = cap(value + by);
    steps?.push(stepOf(stat, source, 'add', by, value));
  }
  for (let i = firstMultiplier; i < modifiers.length; i++) {
    const { source, of, multiply, when } = modifiers[i] as Modifier<C>;
    if (of !== stat || multiply === undefined) continue;
    if (when.length > 0 && !holds(when, readingFor(source))) continue;
    value = exact ? cap(value * multiply) : roundDown(value * multiply);
    steps?.push(stepOf(stat, source, 'multiply', multiply, value));
  }
  return value;
}

function stepOf(
  stat: Stat,
  { section, id }: ModifierStep['source'],
  operation: ModifierStep['operation'],
  by: number,
  result: number,
): ModifierStep {
  return { stat: stat.id, source: { section, id }, operation, by, result };
}
