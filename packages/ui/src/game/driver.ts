import { Seat } from '@game/kernel';
import type { ActionOf, EventOf, Game, Language, LoadedGame, Phrase } from '@game/kernel';
import type { Refusal, Session, Text, ViewOf } from '@game/kernel';
import { createStore, type StoreApi } from 'zustand';
import { timeScale } from '../effects/motion.ts';
import { playSound, type Sound } from '../effects/sound.ts';

/** What a screen shows: a session, or a replay, which takes no actions. */
export interface Source<G extends Game>
  extends
    Pick<Session<G>, 'view' | 'sample' | 'actions' | 'canUndo'>,
    Partial<Pick<Session<G>, 'apply' | 'undo' | 'subscribe'>> {
  frame(): ReturnType<NonNullable<G['frame']>>;
}

/** What one action did. */
export interface LogEntry<G extends Game> {
  readonly id: number;
  readonly events: readonly EventOf<G>[];
  /** One for each event, which is empty if the event is too small to tell. */
  lines(language: Language): readonly Phrase[];
}

export interface DriverState<G extends Game> {
  readonly view: ViewOf<G>;
  readonly canUndo: boolean;
  readonly animating: boolean;
  readonly log: readonly LogEntry<G>[];
  /** The log's last entry, until it is undone. */
  readonly latest: LogEntry<G> | undefined;
  /** Why the last action was refused. Each refusal is a new object. */
  readonly refusal: { readonly text: Text } | undefined;
  /** What a bot would do, once the player has asked. */
  readonly hint: { readonly action: ActionOf<G> } | undefined;
  readonly menuOpen: boolean;
}

const ACTIONS_LOGGED = 300;
/** Past this many events, an animation is hurried along. */
const LONG_CHAIN = 30;

/**
 * Joins a session or a replay to the screen. Rules resolve at once and never wait for an animation.
 * A game extends it with state of its own, and with how its events are staged and sound.
 */
export class Driver<G extends Game = Game, Own extends object = object> {
  readonly store: StoreApi<DriverState<G> & Own>;
  private readonly listeners = new Set<(event: never) => void>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private entries = 0;
  /** A copy of the game as the next action will find it. */
  private previous: G;
  /** Set while the driver itself changes the source. */
  private changing = false;

  constructor(
    readonly game: LoadedGame<G>,
    readonly source: Source<G>,
    own: Own,
  ) {
    this.previous = source.sample();
    const idle = { animating: false, log: [], latest: undefined, menuOpen: false };
    this.store = createStore(() => ({ ...this.present(), ...idle, ...own }));
  }

  get state(): DriverState<G> & Own {
    return this.store.getState();
  }

  /** Whether it shows a replay. */
  get watching(): boolean {
    return !this.source.apply;
  }

  /** How long a replay rests on what is shown now, in milliseconds. */
  get replayPause(): number {
    return 1100;
  }

  /** The bot that gives hints: the module's last, unless it has only the random one. */
  get adviser(): LoadedGame<G>['bots'][string] | undefined {
    return Object.entries(this.game.bots).findLast(
      ([name]) => name !== 'random' && name !== 'mcts',
    )?.[1];
  }

  /** Runs until the function returned is called. It also shows what others do to the session. */
  start(): () => void {
    // The session may have moved on while nothing showed it.
    if (this.state.view !== this.source.view()) this.rewind();
    const unsubscribe = this.source.subscribe?.((events) => {
      if (this.changing) return;
      if (this.state.animating) this.skip();
      if (events.length > 0) this.show(events);
      else this.rewind();
    });
    return () => {
      unsubscribe?.();
      this.skip();
    };
  }

  /** Calls back at the moment that each staged event is shown. */
  listen(listener: (event: EventOf<G>) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Tells whether the action was taken. */
  act(action: ActionOf<G>): boolean {
    const events = this.apply(action);
    if (events) this.show(events);
    return events !== undefined;
  }

  undo(): void {
    if (!this.change(() => this.source.undo?.())) return;
    this.set({ log: this.state.log.slice(0, -1) });
    this.rewind();
  }

  askForHint(): void {
    const { adviser, source } = this;
    this.skip();
    if (!adviser || source.actions().length === 0) return;
    this.set({ hint: { action: new Seat<G>(source, 'advice').ask(adviser) }, refusal: undefined });
  }

  showMenu(menuOpen: boolean): void {
    this.set({ menuOpen });
  }

  /** Shows the events that took the source from what is on screen to where it is now. */
  show(events: readonly EventOf<G>[]): void {
    this.record(events);
    this.set(this.present());
  }

  /** Shows a replay wherever it has gone. It is given the events of the action before that place. */
  jump(_events: readonly EventOf<G>[]): void {
    this.set({ log: [] });
    this.rewind();
  }

  /** Ends any animation. */
  skip(): void {
    clearTimeout(this.timer);
    this.set({ animating: false });
  }

  protected set(changes: Partial<DriverState<G>> | Partial<DriverState<G> & Own>): void {
    this.store.setState(changes as Partial<DriverState<G> & Own>);
  }

  protected present(): Pick<DriverState<G>, 'view' | 'canUndo' | 'refusal' | 'hint'> {
    const { source } = this;
    return { view: source.view(), canUndo: source.canUndo, refusal: undefined, hint: undefined };
  }

  /** Shows the source as it stands, when no events lead there. */
  protected rewind(): void {
    this.previous = this.source.sample();
    this.set({ ...this.present(), latest: undefined });
    this.skip();
  }

  /** Changes the source without showing it. */
  protected change<T>(make: () => T): T {
    this.changing = true;
    try {
      return make();
    } finally {
      this.changing = false;
    }
  }

  /** Returns an action's events, or else shows why it was refused. */
  protected apply(action: ActionOf<G>): readonly EventOf<G>[] | undefined {
    const result = this.change(() => this.source.apply?.(action));
    if (!result || result.ok) return result?.events;
    playSound('refuse');
    this.set({ refusal: { text: this.refused(result) } });
    return undefined;
  }

  /** Answers a refusal with the words to show. */
  protected refused({ message }: Refusal & { readonly fault?: unknown }): Text {
    return message;
  }

  /** Adds an action to the log, in the module's words unless `lineOf` is given. */
  protected record(
    events: readonly EventOf<G>[],
    lineOf?: (event: EventOf<G>, language: Language) => Phrase,
  ): void {
    const before = this.previous;
    const game = (this.previous = lineOf ? before : this.source.sample());
    const written: Partial<Record<Language, readonly Phrase[]>> = {};
    const lines = (language: Language): readonly Phrase[] =>
      (written[language] ??= lineOf
        ? events.map((event) => lineOf(event, language))
        : this.game.describeEvents({ events, game, before: () => before }, language));
    const latest = { id: this.entries++, events, lines };
    this.set({ log: [...this.state.log.slice(1 - ACTIONS_LOGGED), latest], latest });
  }

  /** Shows events one by one, at the player's pace. */
  protected animate(events: readonly EventOf<G>[], staging: Staging<EventOf<G>>): void {
    const scale = timeScale();
    const [event, ...pending] = events;
    if (event === undefined || scale === 0) {
      // Skipped blows still make one sound, so that an action never feels unanswered.
      playFirstSound(events, staging.skipped);
      return this.skip();
    }
    this.set({ animating: true });
    staging.show(event, pending);
    const sound = staging.soundOf(event);
    if (sound) playSound(sound);
    this.listeners.forEach((listener) => listener(event as never));
    const duration = staging.durationOf(event) * scale * Math.min(1, LONG_CHAIN / events.length);
    this.timer = setTimeout(() => this.animate(pending, staging), duration);
  }
}

/** How a game shows events one by one. */
export interface Staging<Event> {
  /** In milliseconds, at the normal pace. */
  durationOf(event: Event): number;
  soundOf(event: Event): Sound | undefined;
  /** The sounds of events that the instant pace leaves unshown. */
  readonly skipped: Sounds;
  show(event: Event, pending: readonly Event[]): void;
}

/** By the type of event, the most important first. */
export type Sounds<Type extends string = string> = Readonly<Partial<Record<Type, Sound>>>;

/** Plays one sound for a whole action. */
export function playFirstSound(events: readonly unknown[], sounds: Sounds): void {
  const types = new Set(events.map((event) => (event as { type?: unknown }).type));
  const [, sound] = Object.entries(sounds).find(([type]) => types.has(type)) ?? [];
  if (sound) playSound(sound);
}
