import type { Experiment } from '@game/lab';
import type { Comparison, Report } from '@game/sim';
import type { Interval } from '../figures.ts';

export type SideName = 'before' | 'after';

export interface Side {
  readonly name: SideName;
  readonly report: Report;
}

/** A win rate as it stood after so many runs. */
export interface HistoryPoint {
  readonly side: SideName;
  readonly runs: number;
  readonly winRate: number;
  readonly ci95: Interval;
}

/** Plain play and a comparison, in one form. */
export interface Simulation {
  /** With no edits there is only `after`. */
  readonly sides: readonly Side[];
  readonly changes?: Pick<Comparison, 'winRate' | 'metrics'>;
}

export function simulationOf({ type, result }: Experiment): Simulation {
  if (type === 'sim') return { sides: [{ name: 'after', report: result }] };
  if (type !== 'compare') return { sides: [] };
  const sides = (['before', 'after'] as const).map((name) => ({ name, report: result[name] }));
  return { sides, changes: result };
}

export function historyPoints(experiment: Experiment): HistoryPoint[] {
  return simulationOf(experiment).sides.flatMap(({ name, report: { runs, winRate, ci95 } }) =>
    runs > 0 ? { side: name, runs, winRate, ci95 } : [],
  );
}
