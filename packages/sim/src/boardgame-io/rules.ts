// The boardgame.io reducer, as functions that never change the state they are given.
import { hashData, isRecord, refuse, type Seed } from '@game/kernel';
import { copy, difference } from './data.ts';
import { isolate, type Isolated } from './isolate.ts';
import { library, type Processed, type Reduced, type Reducer } from './library.ts';
import type { BoardgameIoOptions } from './options.ts';
import type { BoardgameIoAction, BoardgameIoView, Definition, RandomApi, State } from './types.ts';

/** The plugins that every game has, whose data is no part of a view. */
export const BUILT_IN = ['random', 'log', 'events'];

export interface Step {
  readonly state: State;
  readonly usedChance: boolean;
}

interface RandomData {
  readonly seed: string;
  readonly prngstate?: object;
  /** How many steps have called `Math.random`, so that each has a stream of its own. */
  draws?: number;
}

/** The purpose keeps a sample from ever having the seed of the game itself. */
const seedFor = (purpose: string, seed: Seed): string => hashData([purpose, String(seed)]);
const randomOf = ({ plugins }: State): RandomData => plugins.random?.data as RandomData;

/** Without the log, the undo stack and the plugins' functions. */
function bare({ G, ctx, plugins }: State): State {
  const kept: Record<string, { data: unknown }> = {};
  for (const name in plugins) kept[name] = { data: plugins[name]?.data };
  return { G, ctx, plugins: kept };
}

/** The same state with other chance to come. */
export function reseeded(state: State, seed: Seed): State {
  const random = { data: { seed: seedFor('sample', seed) } };
  return { ...state, plugins: { ...state.plugins, random } };
}

function dispatch(
  reducer: Reducer,
  state: State,
  seat: number,
  action: BoardgameIoAction,
): Reduced {
  // The reducer changes `ctx` and the plugins' data in place. Immer protects only `G`.
  const own = { G: state.G, ctx: copy(state.ctx), plugins: copy(state.plugins), _stateID: 0 };
  return reducer(own, {
    type: action.move === undefined ? 'GAME_EVENT' : 'MAKE_MOVE',
    payload: { type: action.move ?? action.event, args: copy(action.args), playerID: `${seat}` },
  });
}

let dealer: Processed | undefined;

/** Calls `work` with boardgame.io's own `random`, which it hands only to a game's functions. */
export function withRandom<T>(seed: Seed, work: (random: RandomApi) => T): T {
  dealer ??= library.ProcessGameConfig({
    setup: ({ random }: { random: RandomApi }, use: (random: RandomApi) => void) => use(random),
  });
  let made: T | undefined;
  const game = { ...dealer, seed: seedFor('redraw', seed) };
  const setupData = (random: RandomApi): object => ((made = work(random)), {});
  isolate(game.seed, false, () => library.InitializeGame({ game, numPlayers: 1, setupData }));
  return made as T;
}

export class Rules {
  readonly game: Processed;
  private readonly reducer: Reducer;

  constructor(
    readonly definition: Definition,
    readonly options: BoardgameIoOptions,
    readonly seats: number,
  ) {
    const game = (this.game = library.ProcessGameConfig({ ...definition, disableUndo: true }));
    this.reducer = library.CreateGameReducer({ game });
    for (const [name, move] of Object.entries({ ...game.moves, ...game.flow.moveMap }))
      if (Object(isRecord(move) ? move.move : move)[Symbol.toStringTag] === 'AsyncFunction')
        refuse(`The move "${name}" is async, which boardgame.io does not support.`);
  }

  /** The run's seed replaces any that the game fixes. */
  start(seed: Seed, setupData: unknown): State {
    const game = { ...this.game, seed: seedFor('start', seed) };
    const match = { game, numPlayers: this.seats, setupData: copy(setupData) };
    return bare(isolate(`${game.seed}/setup`, false, () => library.InitializeGame(match)).value);
  }

  /** Nothing if the game or a plugin finds the action invalid. A `trial` prints nothing. */
  step(state: State, seat: number, action: BoardgameIoAction, trial: boolean): Step | undefined {
    const before = randomOf(state);
    const { value, drew } = this.run(state, trial, () =>
      dispatch(this.reducer, state, seat, action),
    );
    const error = value.transients?.error;
    // A misused event is a fault of the game, and no rule of it.
    if (error?.payload?.plugin === 'events') throw new Error(error.payload.message.split('\n')[0]);
    if (error) return undefined;
    const after = randomOf(value);
    if (drew) after.draws = (before.draws ?? 0) + 1;
    const usedChance = drew || JSON.stringify(after.prngstate) !== JSON.stringify(before.prngstate);
    return { state: bare(value), usedChance };
  }

  /** Runs code of the game's that belongs to this state. */
  run<T>(state: State, silent: boolean, work: () => T): Isolated<T> {
    const { seed, draws = 0 } = randomOf(state);
    return isolate(`${seed}/${draws}`, silent, work);
  }

  /** It shares its parts with the state. `G.secret` is hidden, unless `playerView` shows it to only some. */
  view(state: State, seat: number): BoardgameIoView {
    const { G, plugins } = this.sent(state, seat);
    const own = Object.entries(plugins).filter(([name]) => !BUILT_IN.includes(name));
    const view = { G, ctx: state.ctx, plugins: Object.fromEntries(own), playerID: `${seat}` };
    if (!isRecord(G) || G.secret === undefined) return view;
    const { secret, ...open } = G;
    for (let other = 0; other < this.seats; other++) {
      const theirs = this.sent(state, other).G;
      if (!isRecord(theirs) || difference(theirs.secret, secret) !== undefined) return view;
    }
    const isWhole = isRecord(state.G) && difference(state.G.secret, secret) === undefined;
    return isWhole ? { ...view, G: open } : view;
  }

  /** What boardgame.io's server would send to a player. */
  private sent(state: State, seat: number): State {
    const filter = library.getFilterPlayerView(this.game);
    const update = { type: 'update', args: ['', state] } as const;
    return this.run(state, true, () => filter(`${seat}`, update)).value.args[1];
  }
}
