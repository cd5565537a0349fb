// Any result as a flat list, so that two can be set side by side.
import type { CheckReport, Report } from '@game/sim';
import { unitOf } from '../reports/findings.ts';
import type { Figure } from '../reports/summary.ts';
import type { Experiment } from './experiment.ts';

export interface Measure extends Pick<Figure, 'name' | 'estimate' | 'interval' | 'unit'> {
  /** What `name` is of. `before` and `change` are a comparison's win rate, and `number` is a tuned one. */
  readonly of: 'winRate' | 'before' | 'change' | 'metric' | 'piece' | 'target' | 'point' | 'number';
  /** For a piece or a target, if it is not about the win rate. */
  readonly metric?: string;
}

const rateOf = (of: Measure['of'], name: string, { winRate, ci95 }: Report): Measure => ({
  ...{ of, name, estimate: winRate, interval: ci95 },
  unit: 'percent',
});

const metricsOf = ({ metrics }: Report): Measure[] =>
  Object.entries(metrics).map(([name, { mean, ci95 }]) => ({
    ...{ name, estimate: mean, interval: ci95 },
    of: 'metric',
  }));

const findingsOf = ({ targets }: CheckReport): Measure[] =>
  targets.map((finding) => {
    const { name, estimate, interval, metric } = finding;
    return { of: 'target', name, estimate, interval, metric, unit: unitOf(finding) };
  });

export function measuresOf({ type, result }: Experiment): Measure[] {
  switch (type) {
    case 'sim':
      return [rateOf('winRate', 'winRate', result), ...metricsOf(result)];
    case 'compare': {
      const { difference: estimate, ci95: interval } = result.winRate;
      return [
        rateOf('winRate', 'winRate', result.after),
        rateOf('before', 'before', result.before),
        { of: 'change', name: 'change', estimate, interval, unit: 'points' },
        ...metricsOf(result.after),
      ];
    }
    case 'rank': {
      const { metric } = result;
      return result.items.map(({ id: name, effect: estimate, ci95: interval }) => ({
        ...{ name, estimate, interval, metric },
        of: 'piece',
        unit: metric === undefined ? 'points' : undefined,
      }));
    }
    case 'check':
      return findingsOf(result);
    case 'sweep':
      return result.points.map(({ edits, report }) =>
        rateOf('point', edits.map(({ name, to }) => `${name} = ${to}`).join(', '), report),
      );
    case 'tune':
      return [
        ...Object.entries(result.values).map(([name, estimate]): Measure => ({
          of: 'number',
          name,
          estimate,
          interval: null,
        })),
        ...findingsOf(result.after),
      ];
  }
}

/** One row for each thing that any of them measured, with a place for each experiment. */
export function alignMeasures(experiments: readonly Experiment[]): (Measure | undefined)[][] {
  const rows = new Map<string, (Measure | undefined)[]>();
  for (const [at, experiment] of experiments.entries()) {
    for (const measure of measuresOf(experiment)) {
      const key = JSON.stringify([measure.of, measure.name, measure.metric, measure.unit]);
      const row = rows.get(key) ?? experiments.map(() => undefined);
      row[at] = measure;
      rows.set(key, row);
    }
  }
  return [...rows.values()];
}

/** Of each batch. A check and a tuning have none, so their figures stand for them. */
export function digestsOf({ type, result }: Experiment): string[] {
  if (type === 'sim' || type === 'rank') return [result.digest];
  if (type === 'compare') return [result.before.digest, result.after.digest];
  return type === 'sweep' ? result.points.map(({ report }) => report.digest) : [];
}
