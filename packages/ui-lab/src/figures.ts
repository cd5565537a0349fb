// How the lab's numbers are written.

export type Interval = readonly [low: number, high: number];

export type Format = (value: number) => string;

export const percent: Format = (rate) => `${(100 * rate).toFixed(1)}%`;

/** A difference of two rates. */
export const points: Format = (change) => `${change > 0 ? '+' : ''}${(100 * change).toFixed(1)}`;

export const amount: Format = (value) =>
  value.toLocaleString('en', { maximumFractionDigits: Math.abs(value) < 100 ? 2 : 0 });

export const signed: Format = (value) => `${value > 0 ? '+' : ''}${amount(value)}`;

export function range(low: number | undefined, high: number | undefined, format: Format): string {
  if (low === undefined) return high === undefined ? '' : `≤ ${format(high)}`;
  return high === undefined ? `≥ ${format(low)}` : `${format(low)} … ${format(high)}`;
}
