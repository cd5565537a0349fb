import { compare, simulateAsync, type Comparison, type Report } from '@game/sim';
import { recipeOf, type Study } from '../bench/study.ts';
import type { Interval } from '../figures.ts';
import type { Recipe } from '../work/recipe.ts';
import type { Work } from '../work/use-task.ts';

export type SideName = 'before' | 'after';

export interface Side {
  readonly name: SideName;
  readonly recipe: Recipe;
  readonly report: Report;
}

/** A win rate as it stood after so many runs. */
export interface Moment {
  readonly side: SideName;
  readonly runs: number;
  readonly winRate: number;
  readonly ci95: Interval;
}

export interface Reading {
  /** The study that it is of, which may since have changed. */
  readonly study: Study;
  /** With no edits there is only `after`. */
  readonly sides: readonly Side[];
  readonly changes?: Pick<Comparison, 'winRate' | 'metrics'>;
  readonly trail: readonly Moment[];
}

/** The trail has about this many moments a side, however many runs there are. */
const MOMENTS = 150;

/** Simulates a study, beside the unedited game if it has edits. */
export function read(study: Study): Work<Reading> {
  const { play, products, runs, bench } = study;
  const recipes = { before: recipeOf(study, play), after: recipeOf(study, play, products) };
  const trail: Moment[] = [];

  function readingOf(found: Report | Comparison): Reading {
    const changes = 'after' in found ? found : undefined;
    const reports = changes ? { before: changes.before, after: changes.after } : { after: found };
    const sides = (Object.entries(reports) as [SideName, Report][]).map(([name, report]) => ({
      name,
      recipe: recipes[name],
      report,
    }));
    for (const { name, report } of sides)
      if (report.runs > 0)
        trail.push({ side: name, runs: report.runs, winRate: report.winRate, ci95: report.ci95 });
    return { study, sides, changes, trail: [...trail] };
  }

  return async (setUp, watch) => {
    let [due, notedAt] = [false, -Infinity];
    const follow = {
      signal: watch.signal,
      onProgress(played: number, planned: number) {
        due = played >= notedAt + planned / MOMENTS;
        if (due) notedAt = played;
        watch.onProgress?.(played, planned);
      },
      onPartial(peek: () => Report | Comparison) {
        const reading = due && readingOf(peek());
        if (reading) watch.onPartial?.(() => reading);
      },
    };
    const batch = { runs, seed: bench.seed, tables: true };
    const after = await setUp(recipes.after);
    return readingOf(
      Object.keys(products).length === 0
        ? await simulateAsync({ ...after, ...batch }, follow)
        : await compare({ before: await setUp(recipes.before), after, ...batch }, follow),
    );
  };
}
