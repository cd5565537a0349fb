export type Tone = 'good' | 'bad' | 'unsure';

/** One estimated number. */
export interface Figure {
  readonly name: string;
  readonly estimate: number | null;
  readonly interval: readonly [low: number, high: number] | null;
  /** `points` is a difference of two rates. */
  readonly unit?: 'percent' | 'points';
  /** Where it should lie. For a difference, the 0 that it may or may not leave out. */
  readonly band?: { readonly min?: number; readonly max?: number };
  /** Under the sheet's further `columns`. */
  readonly cells: readonly (string | number)[];
  readonly tone?: Tone;
}

/** What every lab command has to say, before it becomes a table, CSV or a page. */
export interface Sheet {
  readonly title: string;
  readonly headlines: readonly string[];
  /** The heads of the first two columns, if they are not "Figure" and "Estimate". */
  readonly names?: readonly [figure: string, estimate: string];
  readonly columns: readonly string[];
  readonly figures: readonly Figure[];
  readonly footnotes: readonly string[];
  /** Further sheets, for which only a page has room. */
  readonly appendices?: readonly Sheet[];
}

export function shown(value: number | null, unit?: Figure['unit']): string {
  if (value === null) return '?';
  if (!unit) return value.toFixed(2);
  const hundreds = (100 * value).toFixed(1);
  return unit === 'percent' ? `${hundreds}%` : `${value > 0 ? '+' : ''}${hundreds} pt`;
}

export function shownRange(
  low: number | undefined,
  high: number | undefined,
  unit?: Figure['unit'],
): string {
  if (low === undefined) return high === undefined ? '?' : `≤ ${shown(high, unit)}`;
  return high === undefined
    ? `≥ ${shown(low, unit)}`
    : `${shown(low, unit)} … ${shown(high, unit)}`;
}

/** A figure's row, as people read it. */
export function rowOf({ name, estimate, interval, unit, cells }: Figure): string[] {
  const rest = cells.map((cell) => (typeof cell === 'number' ? shown(cell) : cell));
  return [name, shown(estimate, unit), shownRange(interval?.[0], interval?.[1], unit), ...rest];
}
