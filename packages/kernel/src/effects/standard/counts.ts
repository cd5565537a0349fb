// What `once` and `every` remember.
import { field, type Field } from '../../fields/field.ts';
import type { Definition } from '../../registry.ts';
import type { Script } from '../script.ts';

export const SPANS = ['turn', 'battle', 'run'] as const;

/** How long a count lasts. */
export type Span = (typeof SPANS)[number];

/** The fields of a `once`, or with `n` those of an `every`. */
export interface Counted {
  readonly per: Span;
  readonly n?: number;
  readonly effects: Script;
}

/** One owner's counts, as plain data. They are replaced and never changed, and absent while there are none. */
export type Counts = Readonly<Record<string, number>> | undefined;

export const countsField: Field<Counts> = field.optional(
  field.map(field.entries(field.string(), field.int({ min: 0, max: 1e15 })), (pairs) =>
    Object.fromEntries(pairs),
  ),
);

function keyOf({ per, effects }: Counted): string {
  return `${per} ${effects.key}`;
}

export function countOf(counts: Counts, effect: Counted): number {
  return counts?.[keyOf(effect)] ?? 0;
}

export function withOneMore(counts: Counts, effect: Counted): Counts {
  return { ...counts, [keyOf(effect)]: countOf(counts, effect) + 1 };
}

/** The counts that outlast a span, or the loss of the definition that they are written in. */
export function countsAfter(counts: Counts, end: Span | Definition): Counts {
  if (counts === undefined) return undefined;
  const ends = (key: string): boolean =>
    typeof end === 'string'
      ? SPANS.findIndex((span) => key.startsWith(span)) <= SPANS.indexOf(end)
      : key.includes(` ${end.section}/${end.id}/`);
  const left = Object.entries(counts).filter(([key]) => !ends(key));
  return left.length > 0 ? Object.fromEntries(left) : undefined;
}
