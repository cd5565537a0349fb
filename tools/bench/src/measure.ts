/** Something to time. Each call does a slice of work and returns how many units that was. */
export type Work = () => number;

const WARM_UP_MS = 1000;
const ROUND_MS = 400;
const ROUNDS = 9;

function rate(work: Work, milliseconds: number): number {
  const start = performance.now();
  let units = 0;
  while (performance.now() - start < milliseconds) units += work();
  return (units * 1000) / (performance.now() - start);
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/** Units a second for each contender in each round. They take turns, so a busy machine slows all alike. */
export function interleave<K extends string>(contenders: Record<K, Work>): Record<K, number>[] {
  const entries = Object.entries<Work>(contenders);
  for (const [, work] of entries) rate(work, WARM_UP_MS);
  return Array.from(
    { length: ROUNDS },
    () =>
      Object.fromEntries(entries.map(([name, work]) => [name, rate(work, ROUND_MS)])) as Record<
        K,
        number
      >,
  );
}
