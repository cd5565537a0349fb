import type { Game } from '@game/kernel';
import type { Setup } from './batch.ts';
import { resultsOf } from './in-process.ts';
import type { RunResult } from './result.ts';
import { turnsOf } from './seating.ts';

/** Later runs are played again, so that memory does not grow with the budget. */
const MOST_CACHED = 20_000;

/** The same setup, but each of its runs is played once however often it is asked for. It serves one seed. */
export function cached<G extends Game, O>(setup: Setup<G, O>): Setup<G, O> {
  const byTurns = new Map<number, RunResult[]>();
  return {
    ...setup,
    async *executor(span, watch) {
      const { turns = turnsOf(setup) } = span;
      const known = byTurns.get(turns) ?? [];
      byTurns.set(turns, known);
      const ready = known.slice(span.from, span.to);
      if (ready.length > 0) yield ready;
      let run = span.from + ready.length;
      if (run === span.to) return;
      for await (const results of resultsOf(setup, { ...span, from: run }, watch)) {
        for (const result of results)
          if (run++ === known.length && run <= MOST_CACHED) known.push(result);
        yield results;
      }
    },
  };
}
