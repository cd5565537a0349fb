import { ContentFault, InputError, Seat } from '@game/kernel';
import type { ActionOf, Game, Seed, Survey } from '@game/kernel';
import {
  checkCount,
  DEFAULT_MAX_ACTIONS,
  runOptions,
  runSeed,
  startOf,
  type RunSettings,
  type Setup,
} from './batch.ts';
import type { RunResult } from './result.ts';

/** Short runs end sooner than this, so they never pay for being asked whether to pause. */
const ACTIONS_BETWEEN_PAUSES = 128;

/** One run, which can be left and taken up again. */
class Playout<G extends Game, O> {
  private started: { readonly game: G; readonly seat: Seat<G> } | undefined = undefined;
  private survey: (() => Survey) | undefined = undefined;
  private taken = 0;

  /** `actions` collects what the bot does. */
  constructor(
    private readonly setup: Setup<G, O>,
    private readonly start: (seed: Seed) => G,
    private readonly seed: string,
    private readonly surveyed: boolean,
    private readonly actions?: ActionOf<G>[],
  ) {}

  /** Plays to the end, or tells why that could not be done. Returns nothing if `pause` asked for a stop first. */
  play(): RunResult;
  play(pause: () => boolean): RunResult | undefined;
  play(pause?: () => boolean): RunResult | undefined {
    const { bot, maxActions = DEFAULT_MAX_ACTIONS } = this.setup;
    try {
      const { game, seat } = (this.started ??= this.begin());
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
      const ending = { won: game.outcome() === 'victory', metrics: game.metrics() };
      return this.survey ? { ...ending, survey: this.survey() } : ending;
    } catch (error) {
      // Unusable input spoils every run alike, so it is the caller's to hear of.
      if (error instanceof InputError) throw error;
      const { code, message } = ContentFault.from(error);
      return { failure: { code, message } };
    }
  }

  private begin(): { game: G; seat: Seat<G> } {
    const game = this.start(this.seed);
    if (this.surveyed) this.survey = this.setup.engine.survey?.(game);
    return { game, seat: new Seat(game, this.seed) };
  }
}

export type RunFactory<G extends Game, O> = (
  settings: RunSettings,
  run: number,
  actions?: ActionOf<G>[],
) => Playout<G, O>;

/** Reads a setup's options once, for starting any of its runs. */
export function runFactory<G extends Game, O>(setup: Setup<G, O>): RunFactory<G, O> {
  const { engine, rotation, maxActions } = setup;
  if (maxActions !== undefined) checkCount(maxActions, 'actions in a run');
  const starts = Array.from({ length: rotation?.length || 1 }, (_, turn) => {
    const options = runOptions(setup, turn);
    return engine.prepare?.(options) ?? ((seed: Seed): G => engine.start(seed, options));
  });
  return (settings, run, actions) => {
    const { tables = false } = settings;
    if (settings.design) {
      const { seed, options } = startOf(setup, settings, run);
      return new Playout(setup, () => engine.start(seed, options), seed, tables, actions);
    }
    const start = starts[run % starts.length] as (seed: Seed) => G;
    return new Playout(setup, start, runSeed(settings.seed, run), tables, actions);
  };
}
