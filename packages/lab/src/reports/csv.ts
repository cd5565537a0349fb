import { printable } from '@game/kernel';
import type { Section } from './summary.ts';

/** The figures unrounded, with a column for each end of the interval. No cell becomes a formula. */
export async function toCsv({ heads, figures }: Section): Promise<string> {
  const { default: papa } = await import('papaparse');
  const [name, estimate, interval, ...more] = heads;
  const rows = figures.map((figure) =>
    [figure.name, figure.estimate, ...(figure.interval ?? [null, null]), ...figure.cells].map(
      (cell) => (typeof cell === 'string' ? printable(cell) : cell),
    ),
  );
  const top = [name, estimate, `${interval} ≥`, `${interval} ≤`, ...more];
  return papa.unparse([top, ...rows], { escapeFormulae: true, newline: '\n' });
}
