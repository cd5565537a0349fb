// Trying every way that something can go, when chance and choices are numbered branches.
import { createRandom } from '@game/kernel';

/** Up to this many paths are all tried. */
const MOST_PATHS = 700;
/** Of more, these are tried: the first few branches throughout, some at random, and steps from the best. */
const STRAIGHT_PATHS = 5;
const RANDOM_PATHS = 24;
const BRANCHES_TRIED = 12;

/** One way through. It decides each branch as it comes, and remembers them. */
export class Path {
  readonly taken: number[] = [];
  readonly widths: number[] = [];

  constructor(private readonly decide: (index: number, width: number) => number) {}

  /** Takes these branches, and then the first of each. */
  static along(branches: readonly number[]): Path {
    return new Path((index) => branches[index] ?? 0);
  }

  /** A whole number below `width`. */
  branch(width: number): number {
    if (width <= 1) return 0;
    const taken = Math.min(width - 1, this.decide(this.taken.length, width));
    this.taken.push(taken);
    this.widths.push(width);
    return taken;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.branch(items.length)] as T;
  }
}

export interface Search {
  /** Goes along a path, and takes note of the result. */
  follow(path: Path): void;
  /** False once the time for it is used up. */
  canGoOn(): boolean;
  /** For each thing to be made greatest, the best path so far. */
  readonly goals: readonly (() => Path)[];
}

/** Depth first. Tells whether it got through them all. */
function followAll(search: Search): boolean {
  let branches: number[] = [];
  for (let count = 0; count < MOST_PATHS && search.canGoOn(); count++) {
    const path = Path.along(branches);
    search.follow(path);
    const { taken, widths } = path;
    const last = taken.findLastIndex((branch, index) => branch + 1 < (widths[index] as number));
    if (last < 0) return true;
    if (count === 0 && widths.reduce((paths, width) => paths * width) > MOST_PATHS) break;
    branches = [...taken.slice(0, last), (taken[last] as number) + 1];
  }
  return false;
}

/** Changes one branch at a time, and keeps each change that does better. */
function climb(search: Search, best: () => Path): void {
  for (let index = 0; index < best().taken.length; index++) {
    const { taken, widths } = best();
    const width = widths[index] as number;
    const tried = Math.min(width, BRANCHES_TRIED);
    for (let step = 0; step < tried; step++) {
      const branch = Math.round((step * (width - 1)) / (tried - 1));
      if (!search.canGoOn()) return;
      if (branch !== taken[index]) search.follow(Path.along(taken.with(index, branch)));
    }
  }
}

/** Follows every path if they are few, and tells whether it did. Otherwise it searches for each goal's best. */
export function explore(search: Search): boolean {
  if (followAll(search)) return true;
  const random = createRandom(0, 'paths');
  const paths = [
    new Path(() => Infinity),
    ...Array.from({ length: STRAIGHT_PATHS }, (_, branch) => new Path(() => branch)),
    ...Array.from(
      { length: RANDOM_PATHS },
      () => new Path((_, width) => random.between(0, width - 1)),
    ),
  ];
  for (const path of paths) if (search.canGoOn()) search.follow(path);
  for (const goal of search.goals) climb(search, goal);
  return false;
}
