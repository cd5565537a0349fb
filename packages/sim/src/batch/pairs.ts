import type { Game } from '@game/kernel';
import type { Setup, Span, Watch } from './batch.ts';
import { resultsOf } from './in-process.ts';
import type { RunResult } from './result.ts';
import { turnsOf } from './seating.ts';

export type Pair = readonly [RunResult, RunResult];

/** Both rotate if either does, or their runs would not have the same seeds. */
export function turnsOfPair<G extends Game, O>(one: Setup<G, O>, other: Setup<G, O>): number {
  return Math.max(turnsOf(one), turnsOf(other));
}

/** The results of two setups on the same seeds, side by side. */
export async function* pairsOf<G extends Game, O>(
  sides: readonly [Setup<G, O>, Setup<G, O>],
  span: Span,
  watch: Watch,
): AsyncIterable<readonly Pair[]> {
  const turns = turnsOfPair(...sides);
  if (turns > 1) span = { ...span, turns };
  const first = resultsOf(sides[0], span, watch)[Symbol.asyncIterator]();
  const second = resultsOf(sides[1], span, watch)[Symbol.asyncIterator]();
  let left: readonly RunResult[] = [];
  let right: readonly RunResult[] = [];
  try {
    for (;;) {
      const next = await (left.length === 0 ? first : second).next();
      if (next.done) return;
      if (left.length === 0) left = next.value;
      else right = next.value;
      const count = Math.min(left.length, right.length);
      yield left.slice(0, count).map((result, index): Pair => [result, right[index] as RunResult]);
      [left, right] = [left.slice(count), right.slice(count)];
    }
  } finally {
    await Promise.all([first.return?.(), second.return?.()]);
  }
}
