import { percent, points, type Measure } from '@game/lab';

export type Interval = readonly [low: number, high: number];

export const amount = (value: number): string =>
  value.toLocaleString('en', { maximumFractionDigits: Math.abs(value) < 100 ? 2 : 0 });

export const signed = (value: number): string => `${value > 0 ? '+' : ''}${amount(value)}`;

export function formatOf(unit: Measure['unit']): (value: number) => string {
  return unit === undefined ? amount : unit === 'percent' ? percent : points;
}
