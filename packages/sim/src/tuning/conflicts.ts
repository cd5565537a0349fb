import { isFeasible } from './step.ts';
import { fitSurface, type Plane } from './surface.ts';
import type { Trial, Trials } from './trials.ts';

const MOST_CONFLICTS = 6;

/**
 * Sets of targets, by their places, that no values meet together although they meet any part of the set.
 * A set of one is out of reach by itself.
 */
export function conflictsOf(trials: Trials, best: Trial): number[][] {
  const { parameters, all } = trials;
  const holds = (planes: readonly Plane[]): boolean =>
    all.some(({ misses }) => planes.every(({ target }) => misses[target] === 0)) ||
    isFeasible(parameters, planes, best.values);
  // Targets that are met are the first to be let go, so that a conflict names one that is missed.
  let left = fitSurface(parameters, all, best, 1).sort(
    (a, b) => Math.abs(best.misses[a.target] ?? 0) - Math.abs(best.misses[b.target] ?? 0),
  );
  const conflicts: number[][] = [];
  while (conflicts.length < MOST_CONFLICTS && !holds(left)) {
    const alone = left.find((plane) => !holds([plane]));
    const needed = alone
      ? [alone]
      : left.reduce((kept, plane) => {
          const others = kept.filter((each) => each !== plane);
          return holds(others) ? kept : others;
        }, left);
    conflicts.push(needed.map(({ target }) => target).sort((a, b) => a - b));
    left = left.filter((plane) => plane !== needed.at(-1));
  }
  return conflicts;
}
