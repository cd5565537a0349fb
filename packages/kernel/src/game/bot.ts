import { createRandom, type Random, type Seed } from '../chance/random.ts';
import type { Calibrations } from './calibrations.ts';
import type { ActionOf, Game, ViewOf } from './game.ts';

/** All that a bot may know when it is to act. */
export interface Turn<G extends Game> {
  readonly actions: readonly ActionOf<G>[];
  /** Where the bot sits, from 0. */
  readonly seat: number;
  /** Made only if it is read. */
  readonly view: ViewOf<G>;
  /** How many decisions the bot has made in this game before this one. */
  readonly decisions: number;
  /** The bot's own chance, apart from the game's. */
  readonly random: Random;
  /** A copy to try actions on, with its hidden state drawn afresh. */
  sample(seed?: Seed): G;
}

/** Picks one of the legal actions. */
export interface Bot<G extends Game> {
  (turn: Turn<G>): ActionOf<G>;
  /** Where it keeps what is slow to measure, if it does. */
  readonly calibrations?: Calibrations;
}

/** The part of a game, or of a session, that a seat looks at. */
export interface Viewable<G extends Game> {
  actions(): readonly ActionOf<G>[];
  view(seat?: number): ViewOf<G>;
  sample(seed: Seed, seat?: number): G;
  toMove?(): number;
}

/** A bot's place at one game. It keeps the real state out of the bot's reach. */
export class Seat<G extends Game> implements Turn<G> {
  actions: readonly ActionOf<G>[] = [];
  decisions = -1;
  readonly random: Random;
  readonly #game: Viewable<G>;
  #view: ViewOf<G> | undefined;

  readonly #seat: number | undefined;

  /** In a game of several, it shows what `seat` knows, or without one what the seat to move does. */
  constructor(game: G | Viewable<G>, seed: Seed, seat?: number) {
    this.#game = game as Viewable<G>;
    this.#seat = seat;
    this.random = createRandom(seed, seat ? `bot ${seat}` : 'bot');
  }

  get seat(): number {
    return this.#seat ?? this.#game.toMove?.() ?? 0;
  }

  get view(): ViewOf<G> {
    return (this.#view ??= this.#game.view(this.#seat));
  }

  sample(seed: Seed = this.random.between(0, 0x3fff_ffff)): G {
    return this.#game.sample(seed, this.#seat);
  }

  /** What the bot would do now. */
  ask(bot: Bot<G>): ActionOf<G> {
    this.actions = this.#game.actions();
    this.#view = undefined;
    this.decisions++;
    return bot(this);
  }
}
