import type { Seed } from '../chance/random.ts';
import type { Json } from '../json.ts';
import type { PackStamp } from '../packs/format.ts';
import type { Survey } from './survey.ts';

export type Outcome = 'ongoing' | 'victory' | 'defeat';

export interface Accepted {
  readonly ok: true;
  /** Whether the action used chance or showed something hidden. Undo stops at one that did. */
  readonly revealed: boolean;
}

/** Why an action changed nothing. Codes are an open union: later releases may add some. */
export interface Refusal<Code extends string = string> {
  readonly ok: false;
  readonly code: Code;
  readonly message: string;
}

const QUIET: Accepted = Object.freeze({ ok: true, revealed: false });
const REVEALING: Accepted = Object.freeze({ ok: true, revealed: true });

export function accepted(revealed: boolean): Accepted {
  return revealed ? REVEALING : QUIET;
}

export function refusal<Code extends string>(code: Code, message: string): Refusal<Code> {
  return { ok: false, code, message };
}

export type Listener<Event> = (event: Event) => void;

/** One game in progress. Actions, views and events are plain data. */
export interface Game<Action = unknown, View = unknown, Event = unknown> {
  /** The legal actions; none once the game has ended. */
  actions(): readonly Action[];
  /**
   * Checks an action, then carries it out in place. If content throws or loops, so does this,
   * with a `ContentFault`, and the game is unusable.
   */
  apply(action: Action): Accepted | Refusal;
  /** A snapshot of what the player can know. With several seats: that seat, by default the one to move. */
  view(seat?: number): View;
  /** For a game drawn many times a second: a live, read-only window on what the player can see. */
  frame?(): unknown;
  /** With several seats, it says only whether the game has ended. */
  outcome(): Outcome;
  /** With several seats: the one that acts, from 0. */
  toMove?(): number;
  /** With several seats: once the game has ended, a payoff for each. */
  results?(): readonly number[];
  /** With several seats: an event as one of them may know it, or nothing. */
  eventFor?(event: Event, seat: number): Event | undefined;
  /** Numbers for a simulation to average. */
  metrics(): Readonly<Record<string, number>>;
  /** Sets the one listener, or removes it. Without one, no events are made. */
  listen(listener: Listener<Event> | undefined): void;
  /** An exact copy, without the listener. */
  clone(): this;
  /** A copy in which all that the player cannot know is drawn afresh from `seed`. `seat` is as for `view`. */
  sample(seed: Seed, seat?: number): this;
  /** The whole state, hidden parts included. */
  serialize(): Json;
}

export type ActionOf<G extends Game> = ReturnType<G['actions']>[number];
export type ViewOf<G extends Game> = ReturnType<G['view']>;
export type FrameOf<G extends Game> = G extends { frame(): infer Frame } ? Frame : undefined;
export type EventOf<G extends Game> = G extends Game<unknown, unknown, infer Event> ? Event : never;

/** Rules with their content: what starts and restores games. */
export interface Engine<G extends Game = Game, Options = unknown> {
  /** The game whose packs it plays, such as `cards`. */
  readonly game: string;
  /** Which of that game's engines it is, such as `battle`. */
  readonly mode: string;
  /** Rises whenever the same seed and actions would play out differently. */
  readonly rulesVersion: number;
  readonly packs: readonly PackStamp[];
  /** How many play. If it is above 1, its games have `toMove` and `results`. */
  readonly seats?: number;
  /** `listener` also hears what happens before the first action. Bad options throw an `InputError`. */
  start(seed: Seed, options: Options, listener?: Listener<EventOf<G>>): G;
  /** Reads options once, for starting many games. */
  prepare?(options: Options): (seed: Seed) => G;
  /** Reads what `serialize` wrote, or throws an `InputError`. */
  restore(state: unknown): G;
  /** Turns a state that was saved under an earlier `rulesVersion` into what `restore` reads. It may change `state`. */
  migrate?(state: Json, rulesVersion: number): Json;
  /** The same content under an earlier `rulesVersion`, so that a replay plays as it was recorded. */
  earlier?(rulesVersion: number): Engine<G, Options> | undefined;
  /** The names of metrics that only some games report, such as those of places that few reach. */
  metricNames?(options: Options): readonly string[];
  /** Begins to follow a game that has just started, and may take its listener. The result is called at its end. */
  survey?(game: G): () => Survey;
  /** One action with the effect of both, if there is one. It keeps the log of a real-time game short. */
  merge?(first: ActionOf<G>, second: ActionOf<G>): ActionOf<G> | undefined;
}
