import type { RunResult } from '../batch/result.ts';

/**
 * Results as rows of plain numbers, which cross to another thread many times faster than objects
 * and leave no garbage that outlives a run. A result that fits no row travels whole.
 */
export interface Packed {
  readonly count: number;
  /** A row is 1 for a win or 0, and then these metrics. */
  readonly names: readonly string[];
  /** One list of numbers as JSON, a quarter of the memory while it waits its turn. */
  readonly rows: string;
  readonly others: readonly (readonly [index: number, result: RunResult])[];
}

const CHUNK_SIZE = 64;
/** Reused, because a list that grows through a whole job lasts long enough to become old garbage. */
const cells: number[] = [];

function hasJust(names: readonly string[], metrics: object): boolean {
  let index = 0;
  for (const name in metrics) if (name !== names[index++]) return false;
  return index === names.length;
}

export function pack(count: number, play: (index: number) => RunResult): Packed {
  let names: readonly string[] | undefined;
  let filled = 0;
  const others: [number, RunResult][] = [];
  for (let index = 0; index < count; index++) {
    const result = play(index);
    if (
      result.failure ||
      result.survey ||
      !hasJust((names ??= Object.keys(result.metrics)), result.metrics)
    ) {
      others.push([index, result]);
      continue;
    }
    cells[filled++] = result.won ? 1 : 0;
    for (const name in result.metrics) cells[filled++] = result.metrics[name] as number;
  }
  return { count, names: names ?? [], rows: JSON.stringify(cells.slice(0, filled)), others };
}

/** The results in order, a chunk at a time. */
export function* unpack({ count, names, rows, others }: Packed): Iterable<RunResult[]> {
  const whole = new Map(others);
  const blank: Record<string, number> = Object.fromEntries(names.map((name) => [name, 0]));
  const numbers = JSON.parse(rows) as number[];
  let at = 0;
  const nextRow = (): RunResult => {
    const won = numbers[at++] === 1;
    const metrics = { ...blank };
    for (const name in metrics) metrics[name] = numbers[at++] as number;
    return { won, metrics };
  };
  for (let index = 0; index < count;) {
    const chunk: RunResult[] = [];
    for (; index < count && chunk.length < CHUNK_SIZE; index++)
      chunk.push(whole.get(index) ?? nextRow());
    yield chunk;
  }
}
