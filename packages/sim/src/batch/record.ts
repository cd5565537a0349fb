import { InputError, Session } from '@game/kernel';
import type { ActionOf, Engine, Game, Replay, Seed } from '@game/kernel';
import { startOf, type RunSettings, type Setup } from './batch.ts';
import { runFactory } from './play.ts';
import type { Failure, FaultReport, RunFault } from './result.ts';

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

function playAgain<G extends Game, O>(
  setup: Setup<G, O>,
  settings: RunSettings,
  run: number,
): Pick<RunFault, 'seed' | 'replay'> {
  const { seed, options } = startOf(setup, settings, run);
  if (setup.external) return { seed, replay: undefined };
  const actions: ActionOf<G>[] = [];
  const { failure } = runFactory(setup)(settings, run, actions).play();
  return { seed, replay: recordOf(setup.engine, seed, options, actions, failure) };
}

/** Plays one run of a batch again, to record it: runs are repeatable, so a batch records none. */
export function replayRun<G extends Game, O>(
  setup: Setup<G, O>,
  seed: Seed,
  run: number,
): Replay | undefined {
  return playAgain(setup, { seed }, run).replay;
}

/** Later faults are only counted, so memory does not grow with the runs. */
const FAULTS_KEPT = 5;

/** The runs of a batch that broke. */
export class Faults {
  count = 0;
  private readonly first: (readonly [run: number, failure: Failure])[] = [];
  /** The first with their replays, which are slow to make. */
  private readonly recorded: RunFault[] = [];

  add(run: number, failure: Failure): void {
    if (this.count++ < FAULTS_KEPT) this.first.push([run, failure]);
  }

  report<G extends Game, O>(setup: Setup<G, O>, settings: RunSettings): FaultReport {
    const first = this.first.map(
      ([run, failure], index) =>
        (this.recorded[index] ??= { run, ...failure, ...playAgain(setup, settings, run) }),
    );
    return { count: this.count, first };
  }
}
