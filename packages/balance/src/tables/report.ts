import { localize, printable, type Language, type Text } from '@game/kernel';
import { translator, type Translate } from '@game/kernel/engine';
import type { Balance } from '../balance.ts';
import { m } from '../messages/index.ts';

interface Note {
  readonly text: string;
  readonly tone?: 'good' | 'bad';
}

/** Figures in words. Every text is safe to print. */
export interface FormulaTable {
  readonly title: string;
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** How many columns, from the left, name a row. */
  readonly labels: number;
  readonly align: readonly ('left' | 'right')[];
  /** What stands under the table. */
  readonly notes: readonly Note[];
}

/** An answer from the formulas, as JSON and as a table. */
export interface FormulaReport<Data = unknown> {
  readonly data: Data;
  table(language: Language): FormulaTable;
}

interface Words {
  readonly t: Translate;
  /** A name from a rule set or a file, which is no template. */
  name(text: Text): string;
  typeName(type: string): string;
}

interface Layout extends Partial<Pick<FormulaTable, 'labels' | 'notes'>> {
  readonly title: string;
  readonly head: readonly Text[];
  readonly rows: readonly (readonly (string | number)[])[];
}

export const COLUMNS = m.report.columns;

// Making a format costs far more than using one, and an audit can print a million figures.
const formats: Intl.NumberFormat[] = [];

export function figure(value: number, decimals = 4): string {
  formats[decimals] ??= new Intl.NumberFormat('en-US', { maximumFractionDigits: decimals });
  return formats[decimals].format(value);
}

/** A chance that is neither 0 nor 1 is never rounded to look like either. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.00005) return '<0.01%';
  if (chance < 1 && chance >= 0.99995) return '>99.99%';
  return `${figure(chance * 100, 2)}%`;
}

export function report<Data>(
  { rules }: Balance,
  data: Data,
  layOut: (words: Words) => Layout,
): FormulaReport<Data> {
  function table(language: Language): FormulaTable {
    const name = (text: Text): string => printable(localize(text, language));
    const layout = layOut({
      name,
      t: translator(language),
      typeName: (type) => name(rules.enemyTypes[type]?.name ?? type),
    });
    const { title, head, rows, labels = 1, notes = [] } = layout;
    return {
      title,
      labels,
      notes,
      head: head.map(name),
      rows: rows.map((row) =>
        row.map((cell) => (typeof cell === 'number' ? figure(cell) : printable(cell))),
      ),
      align: head.map((_, at) =>
        at < labels && typeof rows[0]?.[at] !== 'number' ? 'left' : 'right',
      ),
    };
  }
  return { data, table };
}
