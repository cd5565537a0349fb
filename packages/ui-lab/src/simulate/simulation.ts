import { changeOf, recipeOf, type Recipe } from '@game/lab';
import type { Comparison, Report } from '@game/sim';
import type { Experiment } from '../setup/experiment.ts';
import type { Interval } from '../figures.ts';
import type { Work } from '../work/use-task.ts';

export type SideName = 'before' | 'after';

export interface Side {
  readonly name: SideName;
  readonly recipe: Recipe;
  readonly report: Report;
}

/** A win rate as it stood after so many runs. */
export interface HistoryPoint {
  readonly side: SideName;
  readonly runs: number;
  readonly winRate: number;
  readonly ci95: Interval;
}

export interface Simulation {
  /** The experiment that it is of, which may since have changed. */
  readonly experiment: Experiment;
  /** With no edits there is only `after`. */
  readonly sides: readonly Side[];
  readonly changes?: Pick<Comparison, 'winRate' | 'metrics'>;
  readonly history: readonly HistoryPoint[];
}

/** The history has about this many points a side, however many runs there are. */
const HISTORY_POINTS = 150;

/** Simulates an experiment, beside the unedited game if it has edits. */
export function simulate(experiment: Experiment): Work<Simulation> {
  const { recipe, overrides, runs, settings } = experiment;
  const change = changeOf(overrides);
  const recipes = { before: recipe, after: recipeOf(recipe, change) };
  const history: HistoryPoint[] = [];

  function simulationOf(found: Report | Comparison): Simulation {
    const changes = 'after' in found ? found : undefined;
    const reports = changes ? { before: changes.before, after: changes.after } : { after: found };
    const sides = (Object.entries(reports) as [SideName, Report][]).map(([name, report]) => ({
      name,
      recipe: recipes[name],
      report,
    }));
    for (const { name, report } of sides)
      if (report.runs > 0)
        history.push({ side: name, runs: report.runs, winRate: report.winRate, ci95: report.ci95 });
    return { experiment, sides, changes, history: [...history] };
  }

  return async (lab, watch) => {
    let [due, notedAt] = [false, -Infinity];
    const follow = {
      signal: watch.signal,
      onProgress(played: number, planned: number) {
        due = played >= notedAt + planned / HISTORY_POINTS;
        if (due) notedAt = played;
        watch.onProgress?.(played, planned);
      },
      onPartial(peek: () => Report | Comparison) {
        const simulation = due && simulationOf(peek());
        if (simulation) watch.onPartial?.(() => simulation);
      },
    };
    const request = { ...recipe, runs, seed: settings.seed, tables: true };
    return simulationOf(
      Object.keys(overrides).length === 0
        ? await lab.sim(request, follow)
        : await lab.compare({ ...request, change }, follow),
    );
  };
}
