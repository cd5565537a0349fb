import { ContentFault, InputError, refuse, Seat } from '@game/kernel';
import type { ActionOf, Bot, Game, Seed, Survey } from '@game/kernel';
import {
  checkCount,
  DEFAULT_MAX_ACTIONS,
  runOptions,
  runSeed,
  startOf,
  type RunSettings,
  type Setup,
} from './batch.ts';
import type { Ending, RunResult } from './result.ts';
import { playersOf, seated, seatedEnding, type Lineup } from './seating.ts';

/** Short runs end sooner than this, so they never pay for being asked whether to pause. */
const ACTIONS_BETWEEN_PAUSES = 128;

/** The bots of one game. */
interface Players<G extends Game> {
  ask(): ActionOf<G>;
  ending(): Ending;
}

function alone<G extends Game>(game: G, seed: string, bot: Bot<G>): Players<G> {
  const seat = new Seat(game, seed);
  return {
    ask: () => seat.ask(bot),
    ending: () => ({ won: game.outcome() === 'victory', metrics: game.metrics() }),
  };
}

function together<G extends Game>(
  game: G,
  seed: string,
  lineup: Lineup<G>,
  turn: number,
): Players<G> {
  if (!game.toMove || !game.results)
    refuse(
      'The engine has several seats, but its game lacks "toMove" or "results".',
      'Give it both.',
    );
  const seats = seated(playersOf(lineup), turn).map(({ bot }, seat) => ({
    bot,
    seat: new Seat(game, seed, seat),
  }));
  return {
    ask() {
      const at = game.toMove?.() as number;
      const mover = seats[at];
      if (!mover)
        throw new Error(`"toMove" gave ${at}, and the seats are 0 to ${seats.length - 1}.`);
      return mover.seat.ask(mover.bot);
    },
    ending: () => seatedEnding(lineup, turn, game.results?.(), game.metrics()),
  };
}

/** One run, which can be left and taken up again. */
class Playout<G extends Game, O> {
  private started: { readonly game: G; readonly players: Players<G> } | undefined = undefined;
  private survey: (() => Survey) | undefined = undefined;
  private taken = 0;

  /** `actions` collects what the bot does. */
  constructor(
    private readonly setup: Setup<G, O>,
    private readonly start: (seed: Seed) => G,
    private readonly seed: string,
    private readonly surveyed: boolean,
    private readonly actions?: ActionOf<G>[],
    private readonly turn = 0,
  ) {}

  /** Plays to the end, or tells why that could not be done. Returns nothing if `pause` asked for a stop first. */
  play(): RunResult;
  play(pause: () => boolean): RunResult | undefined;
  play(pause?: () => boolean): RunResult | undefined {
    const { maxActions = DEFAULT_MAX_ACTIONS } = this.setup;
    try {
      const { game, players } = (this.started ??= this.begin());
      while (game.outcome() === 'ongoing') {
        if (this.taken === maxActions) {
          const message = `The game had not ended after ${maxActions} actions.`;
          return { failure: { code: 'stalled', message } };
        }
        const action = players.ask();
        this.actions?.push(action);
        const result = game.apply(action);
        if (!result.ok) {
          const message = `The bot's action was refused: ${result.message}`;
          return { failure: { code: 'illegalAction', message } };
        }
        if (++this.taken % ACTIONS_BETWEEN_PAUSES === 0 && pause?.()) return undefined;
      }
      const ending = players.ending();
      return this.survey ? { ...ending, survey: this.survey() } : ending;
    } catch (error) {
      // Unusable input spoils every run alike, so it is the caller's to hear of.
      if (error instanceof InputError) throw error;
      const { code, message } = ContentFault.from(error);
      return { failure: { code, message } };
    }
  }

  private begin(): { game: G; players: Players<G> } {
    const { setup, seed, turn } = this;
    const game = this.start(seed);
    if (this.surveyed) this.survey = setup.engine.survey?.(game);
    const isAlone = (setup.engine.seats ?? 1) === 1;
    return {
      game,
      players: isAlone ? alone(game, seed, setup.bot) : together(game, seed, setup, turn),
    };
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
  const isPlain = playersOf(setup).length === 1;
  const starts = Array.from({ length: rotation?.length || 1 }, (_, turn) => {
    const options = runOptions(setup, turn);
    return engine.prepare?.(options) ?? ((seed: Seed): G => engine.start(seed, options));
  });
  return (settings, run, actions) => {
    const { tables = false } = settings;
    if (settings.design || !isPlain) {
      const { seed, options, turn } = startOf(setup, settings, run);
      return new Playout(setup, () => engine.start(seed, options), seed, tables, actions, turn);
    }
    const start = starts[run % starts.length] as (seed: Seed) => G;
    return new Playout(setup, start, runSeed(settings.seed, run), tables, actions);
  };
}
