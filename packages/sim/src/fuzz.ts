import { ContentFault, hashData, InputError, Seat } from '@game/kernel';
import type { ActionOf, EventOf, Game, Json, Replay, Seed } from '@game/kernel';
import { checkCount, runOptions, runSeed, type Setup, type Watch } from './batch/batch.ts';
import type { Failure } from './batch/result.ts';
import { recordOf } from './batch/record.ts';

export interface FuzzOptions<G extends Game = Game, Options = unknown> {
  /** Run i plays number i mod n. */
  readonly setups: readonly Setup<G, Options>[];
  readonly runs: number;
  readonly seed: Seed;
  /** For a game too long to play out: a run is left after this many actions, and is no stall. */
  readonly excerpt?: number;
  /** Hears what happens, for a caller who wants to know what was reached. */
  onEvent?(event: EventOf<G>): void;
}

/** Beside those of any run, its `code` may be `brokenSave` or `wrongPreview`. */
export interface FuzzFault extends Failure {
  /** How many runs ended this way. */
  readonly count: number;
  /** Of the first of them, up to the action that showed it. None if the game could not start. */
  readonly replay: Replay | undefined;
}

export interface FuzzReport {
  readonly runs: number;
  readonly actions: number;
  readonly finds: readonly FuzzFault[];
  readonly partial: boolean;
}

/** Every action is checked here, so a stall is called sooner than in a batch. */
const MOST_ACTIONS = 10_000;
/** A save costs as much as many actions. A prime, so that it keeps step with no turn. */
const ACTIONS_PER_SAVE = 3;

function eventsOf<G extends Game>(
  game: G,
  action: ActionOf<G>,
): [ReturnType<G['apply']>, EventOf<G>[]] {
  const events: EventOf<G>[] = [];
  game.listen((event) => events.push(event as EventOf<G>));
  const result = game.apply(action) as ReturnType<G['apply']>;
  game.listen(undefined);
  return [result, events];
}

function reloaded<G extends Game, O>({ engine }: Setup<G, O>, game: G): G | Failure {
  try {
    return engine.restore(JSON.parse(JSON.stringify(game.serialize())));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { code: 'brokenSave', message: `A save does not open: ${error.message}` };
  }
}

/** Carries out one action, and tells what it showed to be wrong. */
function checkedStep<G extends Game, O>(
  setup: Setup<G, O>,
  game: G,
  action: ActionOf<G>,
  { saves, onEvent }: { saves: boolean } & Pick<FuzzOptions<G>, 'onEvent'>,
): Failure | undefined {
  const restored = saves ? reloaded(setup, game) : undefined;
  if (restored && !('apply' in restored)) return restored;
  const sample = game.sample('preview');
  const [result, events] = eventsOf(game, action);
  if (!result.ok)
    return { code: 'illegalAction', message: `The bot's action was refused: ${result.message}` };
  for (const event of events) onEvent?.(event);
  if (
    restored &&
    (!restored.apply(action).ok || hashData(restored.serialize()) !== hashData(game.serialize()))
  )
    return {
      code: 'brokenSave',
      message:
        'An action does something else after a save and a load. Is there state or chance outside the game?',
    };
  // A preview is the action on a sample, so one that hides nothing must come out the same there.
  if (
    !result.revealed &&
    hashData(eventsOf(sample, action)[1] as Json) !== hashData(events as Json)
  )
    return {
      code: 'wrongPreview',
      message:
        'An action does not do what its preview shows. Is there state or chance outside the game?',
    };
  return undefined;
}

/** Has bots play with every action checked, to find loops, stalls, broken saves and wrong previews. */
export async function fuzz<G extends Game, Options>(
  { setups, runs, seed, excerpt = Infinity, onEvent }: FuzzOptions<G, Options>,
  { signal, onProgress, breathe }: Watch = {},
): Promise<FuzzReport> {
  checkCount(runs, 'runs');
  checkCount(setups.length, 'setups');
  const finds = new Map<string, FuzzFault>();
  let [run, taken] = [0, 0];

  async function play(
    setup: Setup<G, Options>,
    options: Options,
    actions: ActionOf<G>[],
  ): Promise<Failure | undefined> {
    const { engine, bot, maxActions = MOST_ACTIONS } = setup;
    const game = engine.start(runSeed(seed, run), options, onEvent);
    game.listen(undefined);
    const seat = new Seat(game, runSeed(seed, run));
    while (game.outcome() === 'ongoing' && actions.length < excerpt && !signal?.aborted) {
      if (actions.length === maxActions)
        return { code: 'stalled', message: `The game had not ended after ${maxActions} actions.` };
      const action = seat.ask(bot);
      actions.push(action);
      const failure = checkedStep(setup, game, action, {
        saves: ++taken % ACTIONS_PER_SAVE === 0,
        onEvent,
      });
      if (failure) return failure;
      const breath = breathe?.();
      if (breath) await breath;
    }
    return undefined;
  }

  for (; run < runs && !signal?.aborted; run++) {
    onProgress?.(run, runs);
    const setup = setups[run % setups.length] as Setup<G, Options>;
    const options = runOptions(setup, Math.floor(run / setups.length));
    const actions: ActionOf<G>[] = [];
    const failure = await play(setup, options, actions).catch((error: unknown) => {
      if (error instanceof InputError) throw error;
      const { code, message } = ContentFault.from(error);
      return { code, message };
    });
    if (!failure) continue;
    const known = finds.get(failure.message);
    const replay = known
      ? known.replay
      : recordOf(setup.engine, runSeed(seed, run), options, actions, failure);
    finds.set(failure.message, { ...failure, count: (known?.count ?? 0) + 1, replay });
  }
  return {
    runs: run,
    actions: taken,
    finds: [...finds.values()],
    partial: signal?.aborted === true,
  };
}
