import { printable, type Text } from '@game/kernel';
import type { Translate } from '@game/kernel/engine';
import { m } from '../messages/index.ts';
import { formatFigure, formatRange, type Unit } from './format.ts';

export type Tone = 'good' | 'bad' | 'unsure';

/** One estimated number. */
export interface Figure {
  readonly name: string;
  readonly estimate: number | null;
  readonly interval: readonly [low: number, high: number] | null;
  readonly unit?: Unit;
  /** Where it should lie. For a difference, the 0 that it may or may not leave out. */
  readonly band?: { readonly min?: number; readonly max?: number };
  /** Under the heads after the third. */
  readonly cells: readonly (string | number)[];
  readonly tone?: Tone;
}

export interface Section {
  readonly title: string;
  readonly headlines: readonly string[];
  /** Of the name, the estimate, the interval and each cell. */
  readonly heads: readonly string[];
  readonly figures: readonly Figure[];
  /** The figures as a matrix of each name against each. `heat` runs from −1 to 1. */
  readonly grid?: {
    readonly names: readonly string[];
    readonly cells: readonly (readonly (
      { readonly text: string; readonly heat: number } | undefined
    )[])[];
  };
  /** `shared` if the figures are of one kind, and so are plotted on one scale. */
  readonly plot?: 'shared';
  readonly footnotes: readonly string[];
}

/** A table of words, with no estimates. */
export interface Listing {
  readonly title: string;
  readonly heads: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** A job's result in words, before it becomes a table, CSV or a page. */
export interface Summary extends Section {
  /** Those that follow it, in a terminal and on a page. */
  readonly sections?: readonly Section[];
  /** Further sections, for which only a page has room. */
  readonly appendices?: readonly Section[];
  /** What the figures are about, such as the changes whose effect they are. */
  readonly listings?: readonly Listing[];
  /** Says that the job was stopped early, if it was. */
  readonly partial?: string;
  /** Of runs that broke or measured nothing. */
  readonly warnings: readonly string[];
  /** Whether a command that ends with it has succeeded. */
  readonly ok: boolean;
}

export function headsOf(t: Translate, cells: readonly Text[], first?: readonly Text[]): string[] {
  const [name, estimate] = [m.summary.figure, m.summary.estimate];
  const heads = [...(first ?? [name, estimate]), m.summary.interval, ...cells];
  return heads.map((head) => t(head));
}

export function faultWarnings(t: Translate, count: number, examples: readonly string[]): string[] {
  if (count === 0) return [];
  const warning = t(m.summary.faults, { count });
  // The lines after a fault's first are a program's error output, which is often the same each time.
  const outputs = new Set<string>();
  const shown = examples.map((example) => {
    const [head, ...lines] = example.split('\n');
    const output = lines.join('\n');
    const isNew = !outputs.has(output);
    outputs.add(output);
    return `  ${isNew ? example : head}`;
  });
  return [warning, ...shown];
}

export function headlinesOf({ partial, headlines }: Section & Pick<Summary, 'partial'>): string[] {
  return [...(partial ? [partial] : []), ...headlines];
}

/** A figure's row, as people read it. Names may be anyone's words, so control codes are taken out. */
export function rowOf({ name, estimate, interval, unit, cells }: Figure): string[] {
  const rest = cells.map((cell) => (typeof cell === 'number' ? formatFigure(cell) : cell));
  const ends = formatRange(interval?.[0], interval?.[1], unit);
  return [name, formatFigure(estimate, unit), ends, ...rest].map(printable);
}
