import type { Game } from '@game/kernel';
import type { Executor, Setup, Span, Watch } from './batch.ts';
import { runFactory } from './play.ts';
import type { RunResult } from './result.ts';

/** Results are handed over at least this often, so that they never pile up. */
const MOST_HELD = 500;

/** Plays in the caller's thread, which is what a setup without an executor does. */
export function inProcess<G extends Game, O>(setup: Setup<G, O>): Executor {
  const startRun = runFactory(setup);
  return async function* (span, { signal, breathe }) {
    let breath: Promise<unknown> | undefined;
    const pause = (): boolean => (breath = breathe?.()) !== undefined || signal?.aborted === true;
    let held: RunResult[] = [];
    for (let run = span.from; run < span.to && !signal?.aborted; run++) {
      const playout = startRun(span, run);
      let result: RunResult | undefined;
      do {
        result = playout.play(pause);
        if (result) held.push(result);
        if (result && held.length < MOST_HELD && !pause()) break;
        yield held;
        held = [];
        await breath;
      } while (!result && !signal?.aborted);
    }
    yield held;
  };
}

export function resultsOf<G extends Game, O>(
  setup: Setup<G, O>,
  span: Span,
  watch: Watch,
): ReturnType<Executor> {
  return (setup.executor ?? inProcess(setup))(span, watch);
}
