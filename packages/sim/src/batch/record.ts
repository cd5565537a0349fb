import { InputError, Session } from '@game/kernel';
import type { ActionOf, Engine, Game, Replay, Seed } from '@game/kernel';
import { runOptions, runSeed, type Setup } from './batch.ts';
import { runFactory } from './play.ts';
import type { Failure } from './result.ts';

/** A stalled run's replay stops here, which is long enough to show the loop. */
const LONGEST_STALL = 2000;

/** A broken run's replay ends with the action that failed. One that could not start has none. */
export function recordOf<G extends Game, O>(
  engine: Engine<G, O>,
  seed: Seed,
  options: O,
  actions: readonly ActionOf<G>[],
  failure: Failure | undefined,
): Replay | undefined {
  let session: Session<G>;
  try {
    session = Session.start(engine, seed, options);
  } catch (error) {
    if (error instanceof InputError) throw error;
    return undefined;
  }
  const kept = failure?.code === 'stalled' ? actions.slice(0, LONGEST_STALL) : actions;
  const failed = kept.filter((action) => !session.apply(action).ok);
  const replay = session.replay();
  return { ...replay, actions: [...replay.actions, ...(failed as Replay['actions'])] };
}

/** Plays one run of a batch again, to record it: runs are repeatable, so a batch records none. */
export function replayRun<G extends Game, O>(
  setup: Setup<G, O>,
  seed: Seed,
  run: number,
): Replay | undefined {
  const actions: ActionOf<G>[] = [];
  const { failure } = runFactory(setup)({ seed }, run, actions).play();
  return recordOf(setup.engine, runSeed(seed, run), runOptions(setup, run), actions, failure);
}
