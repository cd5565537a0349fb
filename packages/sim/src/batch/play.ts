import { ContentFault, InputError, Seat, Session } from '@game/kernel';
import type { ActionOf, Game, Replay, Seed } from '@game/kernel';
import { DEFAULT_MAX_ACTIONS, runSeed, type Batch } from './batch.ts';

/** Why a run has no result. `code` is an open union. */
export interface Failure {
  readonly code: 'runawayEffects' | 'contentError' | 'illegalAction' | 'stalled' | (string & {});
  readonly message: string;
}

/** A run that broke. It counts as neither a win nor a loss. */
export interface RunFault extends Failure {
  readonly run: number;
  readonly seed: string;
  /** Up to and including the action that failed. None if the game could not start. */
  readonly replay: Replay | undefined;
}

/** Plays a game to its end, or tells why that could not be done. `actions` collects what the bot did. */
export function playOut<G extends Game, O>(
  { bot, maxActions = DEFAULT_MAX_ACTIONS }: Batch<G, O>,
  start: (seed: Seed) => G,
  seed: string,
  actions?: ActionOf<G>[],
): { game: G; failure?: undefined } | { failure: Failure } {
  try {
    const game = start(seed);
    const seat = new Seat(game, seed);
    for (let taken = 0; game.outcome() === 'ongoing'; taken++) {
      if (taken === maxActions) {
        return {
          failure: {
            code: 'stalled',
            message: `The game had not ended after ${maxActions} actions.`,
          },
        };
      }
      const action = seat.ask(bot);
      actions?.push(action);
      const result = game.apply(action);
      if (!result.ok)
        return {
          failure: {
            code: 'illegalAction',
            message: `The bot's action was refused: ${result.message}`,
          },
        };
    }
    return { game };
  } catch (error) {
    // Unusable input spoils every run alike, so it is the caller's to hear of.
    if (error instanceof InputError) throw error;
    const { code, message } = ContentFault.from(error);
    return { failure: { code, message } };
  }
}

/** A stalled run's replay stops here, which is long enough to show the loop. */
const LONGEST_REPLAY = 2000;

/** Plays a broken run once more, to record it. Runs are repeatable, so sound ones record nothing. */
export function recordFault<G extends Game, O>(
  batch: Batch<G, O>,
  start: (seed: Seed) => G,
  run: number,
  failure: Failure,
): RunFault {
  const seed = runSeed(batch.seed, run);
  const actions: ActionOf<G>[] = [];
  playOut(batch, start, seed, actions);
  let session: Session<G>;
  try {
    session = Session.start(batch.engine, seed, batch.options);
  } catch {
    return { run, seed, ...failure, replay: undefined };
  }
  const kept = failure.code === 'stalled' ? actions.slice(0, LONGEST_REPLAY) : actions;
  const failed = kept.filter((action) => !session.apply(action).ok);
  const replay = session.replay();
  return {
    run,
    seed,
    ...failure,
    replay: { ...replay, actions: [...replay.actions, ...(failed as Replay['actions'])] },
  };
}
