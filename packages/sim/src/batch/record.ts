import { InputError, Session } from '@game/kernel';
import type { ActionOf, Game, Replay, Seed } from '@game/kernel';
import { runOptions, runSeed, type Setup } from './batch.ts';
import { dealerOf } from './play.ts';

/** A stalled run's replay stops here, which is long enough to show the loop. */
const LONGEST_STALL = 2000;

/**
 * Plays one run of a batch again, to record it: runs are repeatable, so a batch records none.
 * A broken run's replay ends with the action that failed. One that could not start has none.
 */
export function replayRun<G extends Game, O>(
  setup: Setup<G, O>,
  seed: Seed,
  run: number,
): Replay | undefined {
  const actions: ActionOf<G>[] = [];
  const { failure } = dealerOf(setup)({ seed }, run, actions).play();
  let session: Session<G>;
  try {
    session = Session.start(setup.engine, runSeed(seed, run), runOptions(setup, run));
  } catch (error) {
    if (error instanceof InputError) throw error;
    return undefined;
  }
  const kept = failure?.code === 'stalled' ? actions.slice(0, LONGEST_STALL) : actions;
  const failed = kept.filter((action) => !session.apply(action).ok);
  const replay = session.replay();
  return { ...replay, actions: [...replay.actions, ...(failed as Replay['actions'])] };
}
