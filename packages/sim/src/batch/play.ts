import { ContentFault, InputError, Seat, Session } from '@game/kernel';
import type { ActionOf, Game, Replay, Seed } from '@game/kernel';
import { DEFAULT_MAX_ACTIONS, runOptions, runSeed, type Batch } from './batch.ts';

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

export type RunResult<G> = { game: G; failure?: undefined } | { failure: Failure };

/** Short runs end sooner than this, so they never pay for being asked whether to pause. */
const ACTIONS_BETWEEN_PAUSES = 128;

/** One run, which can be left and taken up again. */
export class Playout<G extends Game, O> {
  private table: { readonly game: G; readonly seat: Seat<G> } | undefined = undefined;
  private taken = 0;

  /** `actions` collects what the bot does. */
  constructor(
    private readonly batch: Batch<G, O>,
    private readonly start: (seed: Seed) => G,
    private readonly seed: string,
    private readonly actions?: ActionOf<G>[],
  ) {}

  /** Plays to the end, or tells why that could not be done. Returns nothing if `pause` asked for a stop first. */
  play(pause?: () => boolean): RunResult<G> | undefined {
    const { bot, maxActions = DEFAULT_MAX_ACTIONS } = this.batch;
    try {
      const { game, seat } = (this.table ??= this.sit());
      while (game.outcome() === 'ongoing') {
        if (this.taken === maxActions) {
          const message = `The game had not ended after ${maxActions} actions.`;
          return { failure: { code: 'stalled', message } };
        }
        const action = seat.ask(bot);
        this.actions?.push(action);
        const result = game.apply(action);
        if (!result.ok) {
          const message = `The bot's action was refused: ${result.message}`;
          return { failure: { code: 'illegalAction', message } };
        }
        if (++this.taken % ACTIONS_BETWEEN_PAUSES === 0 && pause?.()) return undefined;
      }
      return { game };
    } catch (error) {
      // Unusable input spoils every run alike, so it is the caller's to hear of.
      if (error instanceof InputError) throw error;
      const { code, message } = ContentFault.from(error);
      return { failure: { code, message } };
    }
  }

  private sit(): { game: G; seat: Seat<G> } {
    const game = this.start(this.seed);
    return { game, seat: new Seat(game, this.seed) };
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
  new Playout(batch, start, seed, actions).play();
  let session: Session<G>;
  try {
    session = Session.start(batch.engine, seed, runOptions(batch, run));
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
