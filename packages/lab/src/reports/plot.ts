// Where a figure's marks lie on its plot.
import type { Figure, Section } from './summary.ts';

/** From the lowest value of a plot to its highest. */
export type Scale = readonly [least: number, most: number];

export function scaleOf(figures: readonly Figure[]): Scale {
  if (figures.every(({ unit }) => unit === 'percent')) return [0, 1];
  const marks = figures.flatMap(({ estimate, interval, band }) =>
    [estimate, ...(interval ?? []), band?.min, band?.max].flatMap((mark) => mark ?? []),
  );
  return [Math.min(...marks), Math.max(...marks)];
}

/** From 0 to 1. */
export function placeOn([least, most]: Scale, value: number): number {
  return most > least ? (value - least) / (most - least) : 0.5;
}

/** For each figure, its estimate on its interval and the line of 0, in so many characters. */
export function textPlots({ figures }: Section, width: number): string[] {
  const scale = scaleOf(figures);
  const at = (value: number): number => Math.round((width - 1) * placeOn(scale, value));
  return figures.map(({ estimate, interval }) => {
    const cells = Array<string>(width).fill(' ');
    if (estimate === null) return cells.join('');
    cells[at(0)] = '│';
    if (interval) cells.fill('─', at(interval[0]), at(interval[1]) + 1);
    if (cells[at(0)] === '─') cells[at(0)] = '┼';
    cells[at(estimate)] = '●';
    return cells.join('');
  });
}
