import type { KeyboardWarrior } from '@game/catalog/defense';
import type { Text } from '@game/kernel';
import {
  describeRefusal,
  Pacer,
  type Defense,
  type DefenseAction,
  type DefenseEvent,
  type DefenseView,
} from '@game/realtime-defense';
import { createStore, type StoreApi } from 'zustand';
import { isNotable } from '@game/realtime-defense';
import { playSound, type Source } from '@game/ui';
import { everyFrame } from './frames.ts';

const SPEEDS = [1, 2, 4] as const;

export interface DeskState {
  readonly view: DefenseView;
  readonly paused: boolean;
  readonly speed: (typeof SPEEDS)[number];
  /** Whether the wave just cleared is still to be looked over. */
  readonly reviewing: boolean;
  readonly canUndo: boolean;
  readonly refusal: Text | undefined;
  readonly log: readonly { readonly id: number; readonly event: DefenseEvent }[];
}

/** Something that follows the game frame by frame, outside React. */
export interface Watcher {
  events?(events: readonly DefenseEvent[]): void;
  /** `milliseconds` is 0 while paused. */
  draw?(alpha: number, milliseconds: number): void;
  /** A replay has gone to another moment. */
  jumped?(): void;
}

const LOG_LENGTH = 200;
const POINTING_REACH = 70;
/** Each pick-up is logged with a hash of the whole field, so a frame makes only a few. */
const PICKUPS_PER_FRAME = 2;

/** Joins a session or a replay to the screen, and turns the browser's frames into ticks. */
export class Desk {
  readonly store: StoreApi<DeskState>;
  /** Where the player points on the field, or `anywhere` while the key for it is held. */
  pointer: { readonly x: number; readonly y: number } | 'anywhere' | undefined;
  private readonly pacer = new Pacer();
  private readonly watchers = new Set<Watcher>();
  private logged = 0;

  constructor(
    readonly game: KeyboardWarrior,
    readonly source: Source<Defense>,
  ) {
    const view = source.view();
    const { canUndo } = source;
    this.store = createStore<DeskState>(() => ({
      view,
      paused: view.fighting && !this.watching,
      speed: 1,
      reviewing: false,
      canUndo,
      refusal: undefined,
      log: [],
    }));
  }

  get watching(): boolean {
    return !this.source.apply;
  }

  watch(watcher: Watcher): () => void {
    this.watchers.add(watcher);
    return () => void this.watchers.delete(watcher);
  }

  /** Runs until the function returned is called. A hidden tab pauses. */
  run(): () => void {
    const stop = everyFrame((milliseconds) => this.frame(milliseconds));
    const onVisibility = (): void => void (document.hidden && this.pause(true));
    document.addEventListener('visibilitychange', onVisibility);
    return () => {
      stop();
      document.removeEventListener('visibilitychange', onVisibility);
      this.pause(true);
    };
  }

  pause(paused: boolean): void {
    const { view, paused: before } = this.store.getState();
    if (this.watching || !view.fighting || paused === before) return;
    this.store.setState({ paused });
  }

  /** Steps to the next speed, and from the fastest back to the first. */
  faster(): void {
    this.store.setState(({ speed }) => ({
      speed: SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length],
    }));
  }

  act(action: DefenseAction): boolean {
    const result = this.source.apply?.(action);
    if (!result) return false;
    if (!result.ok) {
      playSound('refuse');
      // Time would only run into the same fault again.
      if (result.fault) this.pause(true);
      this.store.setState({ refusal: describeRefusal(result) });
      return false;
    }
    const passing = action.type === 'advance' || action.type === 'collect';
    this.show(result.events, !passing);
    return true;
  }

  /** Shows the events that took the source to where it is now. What the player `chose` clears a refusal. */
  show(events: readonly DefenseEvent[], chose = false): void {
    const view = this.source.view();
    const notable = events.filter(isNotable).map((event) => ({ id: this.logged++, event }));
    const cleared = !this.watching && events.some(({ type }) => type === 'waveCleared');
    this.store.setState(({ log, paused, reviewing, refusal }) => ({
      view,
      canUndo: this.source.canUndo,
      paused: paused && view.fighting,
      reviewing: reviewing || cleared,
      refusal: chose ? undefined : refusal,
      log: notable.length > 0 ? [...log, ...notable].slice(-LOG_LENGTH) : log,
    }));
    this.watchers.forEach((watcher) => watcher.events?.(events));
  }

  /** Shows the source as it stands, wherever it has gone. */
  jump(): void {
    this.store.setState({ view: this.source.view(), log: [] });
    this.watchers.forEach((watcher) => watcher.jumped?.());
  }

  draw(alpha: number, milliseconds: number): void {
    this.watchers.forEach((watcher) => watcher.draw?.(alpha, Math.min(milliseconds, 100)));
  }

  undo(): void {
    if (!this.source.undo?.()) return;
    this.store.setState({
      view: this.source.view(),
      canUndo: this.source.canUndo,
      refusal: undefined,
    });
  }

  private frame(milliseconds: number): void {
    const { paused, speed } = this.store.getState();
    if (!paused && this.source.view().phase === 'wave') {
      const ticks = this.pacer.ticksFor(milliseconds, speed);
      if (ticks > 0 && this.act({ type: 'advance', ticks })) this.pickUp();
    }
    this.draw(this.pacer.alpha, paused ? 0 : milliseconds);
  }

  private pickUp(): void {
    const { pointer } = this;
    for (
      let picked = 0;
      pointer && picked < PICKUPS_PER_FRAME && this.source.view().phase === 'wave';
      picked++
    ) {
      const { items, count } = this.source.frame().drops;
      const drop = items.find(
        ({ x, y }, index) =>
          index < count &&
          (pointer === 'anywhere' || Math.hypot(x - pointer.x, y - pointer.y) < POINTING_REACH),
      );
      if (drop) this.act({ type: 'collect', drop: drop.id });
    }
  }
}
