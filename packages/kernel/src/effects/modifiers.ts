import { field, type Field } from '../fields/field.ts';
import { cap, roundDown } from '../numbers.ts';
import { amountField, amountOf, type Amount } from './amount.ts';
import { conditionField, holds, type Condition } from './condition.ts';
import { bitFor } from './hooks.ts';
import type { Held, Trait, Traits } from './traits.ts';

/** A number that modifiers can change, such as the damage an actor deals. */
export interface Stat {
  readonly id: string;
  readonly bit: number;
}

export function createStats<const K extends string>(ids: readonly K[]): Readonly<Record<K, Stat>> {
  const stats = ids.map((id, index) => [id, { id, bit: bitFor(index) }]);
  return Object.fromEntries(stats) as Record<K, Stat>;
}

/** A pure change to a number: exactly one of `add` and `multiply`. */
export interface Modifier<C> {
  readonly of: Stat;
  readonly add: Amount<C> | undefined;
  readonly multiply: number | undefined;
  readonly when: Condition<C>;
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

/** An `exact` modifier may add a fraction. */
export function modifierField<C>(
  stats: Readonly<Record<string, Stat>>,
  exact: boolean,
): Field<Modifier<C>> {
  const written = field.object({
    of: field.map(field.oneOf(Object.keys(stats)), (id) => stats[id] as Stat),
    add: field.optional(amountField<C>({}, exact)),
    multiply: field.optional(field.number({ min: 0 })),
    when: field.orElse(conditionField<C>(), []),
  });
  return field.map(written, (modifier, place) =>
    (modifier.add === undefined) === (modifier.multiply === undefined)
      ? place.refuse('A modifier either adds or multiplies.', 'Give one of "add" and "multiply".')
      : modifier,
  );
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
  return Math.max(0, pipeline(base, stat, traits, readingFor, steps, roundDown));
}

/** Like `modify`, for stats that may be fractions or below 0. */
export function modifyExactly<C>(
  base: number,
  stat: Stat,
  traits: Traits<C>,
  readingFor: (trait: Trait<C>) => C,
  steps?: ModifierStep[],
): number {
  return pipeline(base, stat, traits, readingFor, steps, cap);
}

function pipeline<C>(
  base: number,
  stat: Stat,
  traits: Traits<C>,
  readingFor: (trait: Trait<C>) => C,
  steps: ModifierStep[] | undefined,
  settle: (product: number) => number,
): number {
  let value = base;
  let multiplies = false;
  for (const held of traits.held) {
    if ((held.gist.statBits & stat.bit) === 0) continue;
    for (const { of, add, when } of held.gist.modifiers) {
      if (of !== stat) continue;
      multiplies ||= add === undefined;
      if (add === undefined) continue;
      const context = readingFor(held.trait);
      if (!holds(when, context)) continue;
      const by = amountOf(add, context);
      value = cap(value + by);
      steps?.push(stepOf(stat, held, 'add', by, value));
    }
  }
  if (!multiplies) return value;
  for (const held of traits.held) {
    if ((held.gist.statBits & stat.bit) === 0) continue;
    for (const { of, multiply, when } of held.gist.modifiers) {
      if (of !== stat || multiply === undefined) continue;
      if (when.length > 0 && !holds(when, readingFor(held.trait))) continue;
      value = settle(value * multiply);
      steps?.push(stepOf(stat, held, 'multiply', multiply, value));
    }
  }
  return value;
}

function stepOf<C>(
  stat: Stat,
  { trait }: Held<C>,
  operation: ModifierStep['operation'],
  by: number,
  result: number,
): ModifierStep {
  return { stat: stat.id, source: { section: trait.section, id: trait.id }, operation, by, result };
}
