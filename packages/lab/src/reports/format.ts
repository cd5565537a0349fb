// How the lab's numbers are written.

export type Format = (value: number) => string;

/** `points` is a difference of two rates. A figure without a unit is the mean of a metric. */
export type Unit = 'percent' | 'points';

export const percent: Format = (rate) => `${(100 * rate).toFixed(1)}%`;

export const points: Format = (change) => `${change > 0 ? '+' : ''}${(100 * change).toFixed(1)}`;

export function range(low: number | undefined, high: number | undefined, format: Format): string {
  if (low === undefined) return high === undefined ? '' : `≤ ${format(high)}`;
  return high === undefined ? `≥ ${format(low)}` : `${format(low)} … ${format(high)}`;
}

export function formatFigure(value: number | null, unit?: Unit): string {
  if (value === null) return '?';
  if (!unit) return value.toFixed(2);
  return unit === 'percent' ? percent(value) : `${points(value)} pt`;
}

export function formatRange(
  low: number | undefined,
  high: number | undefined,
  unit?: Unit,
): string {
  return range(low, high, (value) => formatFigure(value, unit)) || '?';
}
