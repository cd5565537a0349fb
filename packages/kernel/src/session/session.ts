import type { Seed } from '../chance/random.ts';
import { ContentFault, refuse } from '../errors.ts';
import { Document } from '../fields/document.ts';
import type { Viewable } from '../game/bot.ts';
import { refusal } from '../game/game.ts';
import type { ActionOf, Engine, EventOf, FrameOf, Game, Outcome, ViewOf } from '../game/game.ts';
import { deepCopy, deepFreeze, type Json } from '../json.ts';
import { Log } from './log.ts';
import { headOf, readRecord, type Replay, type Save } from './records.ts';
import { restoreGame, restoreUndo, type LoadOptions } from './restore.ts';
import { Rewinder } from './rewinder.ts';
import { upgradeReplay } from './rules-versions.ts';
import { seatSession, type Played, type SeatSession } from './seat-session.ts';

/** A game as a person plays it: with saves, a replay, fair undo and subscribers. */
export class Session<G extends Game> implements Viewable<G> {
  private snapshot: ViewOf<G>;
  private seatViews: ViewOf<G>[] = [];
  private readonly subscribers = new Set<(events: readonly EventOf<G>[]) => void>();

  private constructor(
    private readonly engine: Omit<Engine<G>, 'start' | 'prepare' | 'earlier'>,
    private game: G,
    private readonly log: Log<G>,
    private readonly rewinder: Rewinder<G>,
    /** What happened before the first action. Empty for a loaded game. */
    readonly openingEvents: readonly EventOf<G>[],
  ) {
    this.snapshot = snapshotOf(game);
  }

  static start<G extends Game, O>(
    engine: Engine<G, O>,
    seed: Seed,
    options: NoInfer<O>,
  ): Session<G> {
    const events: EventOf<G>[] = [];
    const game = engine.start(seed, options, (event) => events.push(event));
    game.listen(undefined);
    const log = new Log<G>(engine, {
      ...headOf(engine),
      type: 'replay',
      seed: String(seed),
      options: deepFreeze(deepCopy(options ?? null)) as Json,
      actions: [],
      hashes: [],
    });
    return new Session(engine, game, log, new Rewinder(game), events);
  }

  /** Opens a save, given as data or a `Document`, or throws an `InputError`. It never changes the save. */
  static load<G extends Game, O>(
    engine: Engine<G, O>,
    input: unknown,
    options: LoadOptions = {},
  ): Session<G> {
    const { file } = Document.of(input);
    const save = readRecord(input);
    if (save.type !== 'save') refuse('This is a replay, not a save.', undefined, file);
    const game = restoreGame(engine, save, file, options);
    const rewinder = restoreUndo(engine, save, game) ?? new Rewinder(game);
    // What can still be undone has just been played again, under today's rules.
    const settled = save.replay.actions.length - rewinder.undoable;
    const replay = upgradeReplay(deepCopy(save.replay), settled, engine.rulesVersion);
    return new Session(engine, game, new Log<G>(engine, deepFreeze(replay)), rewinder, []);
  }

  /** Frozen, and the same object until the next action or undo. With several seats: that seat's, by default the one to move. */
  readonly view = (seat?: number): ViewOf<G> => {
    if (seat === undefined || !this.game.toMove) return this.snapshot;
    return (this.seatViews[seat] ??= deepFreeze(this.game.view(seat)) as ViewOf<G>);
  };

  /** Calls back after each action and undo. Returns a function that unsubscribes. */
  readonly subscribe = (subscriber: (events: readonly EventOf<G>[]) => void): (() => void) => {
    this.subscribers.add(subscriber);
    return () => void this.subscribers.delete(subscriber);
  };

  /** A real-time game's frame. It is live, and an undo or a fault replaces it, so ask for each drawing. */
  frame(): FrameOf<G> {
    return this.game.frame?.() as FrameOf<G>;
  }

  actions(): readonly ActionOf<G>[] {
    return this.game.actions();
  }

  outcome(): Outcome {
    return this.game.outcome();
  }

  toMove(): number {
    return this.game.toMove?.() ?? 0;
  }

  /** Each seat's payoff, once a game of several has ended. */
  results(): readonly number[] | undefined {
    return this.outcome() === 'ongoing' ? undefined : this.game.results?.();
  }

  /** All that a host should hand to one of several players. The session itself, its saves and its replays hold every secret. */
  seat(seat: number): SeatSession<G> {
    const seats = this.engine.seats ?? 1;
    if (!Number.isInteger(seat) || seat < 0 || seat >= seats)
      throw new RangeError(`The seats are 0 to ${seats - 1}, not ${seat}.`);
    return seatSession(this, seat, (events) =>
      seats === 1
        ? events
        : events.flatMap(
            (event) => (this.game.eventFor?.(event, seat) as EventOf<G> | undefined) ?? [],
          ),
    );
  }

  metrics(): Readonly<Record<string, number>> {
    return this.game.metrics();
  }

  /** A copy to look at or try things on, with its hidden state drawn afresh. */
  sample(seed: Seed = 0, seat?: number): G {
    return this.game.sample(seed, seat);
  }

  apply(action: ActionOf<G>): Played<G> {
    const own = deepFreeze(deepCopy(action));
    const commit = this.log.prepare(own, this.game);
    const events: EventOf<G>[] = [];
    let revealed: boolean;
    try {
      this.game.listen((event) => events.push(event as EventOf<G>));
      const result = this.game.apply(own);
      this.game.listen(undefined);
      if (!result.ok) return result;
      revealed = result.revealed;
      // Inside the guard, because a view reads content too.
      this.snapshot = snapshotOf(this.game);
    } catch (error) {
      this.game = this.rewinder.rebuild();
      const fault = ContentFault.from(error);
      return { ...refusal(fault.code, fault.message), fault };
    }
    const logged = commit();
    this.rewinder.note(own, this.game, !revealed && logged);
    this.notify(events);
    return { ok: true, events };
  }

  get canUndo(): boolean {
    return this.rewinder.undoable > 0;
  }

  /** Takes back the last action, unless it used chance, revealed something, passed the turn to another seat or ended the game. */
  undo(): boolean {
    if (!this.canUndo) return false;
    this.game = this.rewinder.undo();
    this.log.dropLast();
    this.snapshot = snapshotOf(this.game);
    this.notify([]);
    return true;
  }

  replay(): Replay {
    return this.log.replay(this.game);
  }

  save(): Save {
    const steps = this.rewinder.undoable;
    return {
      ...headOf(this.engine),
      type: 'save',
      state: this.game.serialize(),
      ...(steps > 0 && { undo: { steps, state: this.rewinder.rebuild(steps).serialize() } }),
      replay: this.replay(),
    };
  }

  private notify(events: readonly EventOf<G>[]): void {
    this.seatViews = [];
    for (const subscriber of [...this.subscribers]) subscriber(events);
  }
}

function snapshotOf<G extends Game>(game: G): ViewOf<G> {
  return deepFreeze(game.view()) as ViewOf<G>;
}
