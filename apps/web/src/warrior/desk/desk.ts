import type { KeyboardWarrior } from '@game/catalog/defense';
import type { Session, Text } from '@game/kernel';
import {
  describeRefusal,
  Pacer,
  type Defense,
  type DefenseAction,
  type DefenseEvent,
  type DefenseView,
} from '@game/realtime-defense';
import { createStore, type StoreApi } from 'zustand';
import { playSound } from '../../effects/sound.ts';
import type { Autosave } from '../../storage/autosave.ts';
import { isNotable } from '../text/log.ts';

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
}

const LOG_LENGTH = 200;
const POINTING_REACH = 70;
/** Each pick-up is logged with a hash of the whole field, so a frame makes only a few. */
const PICKUPS_PER_FRAME = 2;

/** Joins a session to the screen, and turns the browser's frames into ticks. */
export class Desk {
  readonly store: StoreApi<DeskState>;
  /** Where the player points on the field, or `anywhere` while the key for it is held. */
  pointer: { readonly x: number; readonly y: number } | 'anywhere' | undefined;
  private readonly pacer = new Pacer();
  private readonly watchers = new Set<Watcher>();
  private logged = 0;

  constructor(
    readonly game: KeyboardWarrior,
    readonly session: Session<Defense>,
    readonly autosave: Autosave,
  ) {
    const view = session.view();
    const { canUndo } = session;
    this.store = createStore<DeskState>(() => ({
      view,
      paused: view.fighting,
      speed: 1,
      reviewing: false,
      canUndo,
      refusal: undefined,
      log: [],
    }));
  }

  watch(watcher: Watcher): () => void {
    this.watchers.add(watcher);
    return () => void this.watchers.delete(watcher);
  }

  /** Runs until the function returned is called. A hidden tab pauses and saves. */
  run(): () => void {
    let last: number | undefined;
    const frame = (now: number): void => {
      request = requestAnimationFrame(frame);
      this.frame(now - (last ?? now));
      last = now;
    };
    let request = requestAnimationFrame(frame);
    const onVisibility = (): void => void (document.hidden && this.pause(true));
    document.addEventListener('visibilitychange', onVisibility);
    return () => {
      cancelAnimationFrame(request);
      document.removeEventListener('visibilitychange', onVisibility);
      this.pause(true);
    };
  }

  pause(paused: boolean): void {
    const { view, paused: before } = this.store.getState();
    if (!view.fighting || paused === before) return;
    this.store.setState({ paused });
    if (paused) this.autosave.save();
  }

  /** Steps to the next speed, and from the fastest back to the first. */
  faster(): void {
    this.store.setState(({ speed }) => ({
      speed: SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length],
    }));
  }

  act(action: DefenseAction): boolean {
    const before = this.session.view();
    const result = this.session.apply(action);
    if (!result.ok) {
      playSound('refuse');
      // Time would only run into the same fault again.
      if (result.fault) this.pause(true);
      this.store.setState({ refusal: describeRefusal(result) });
      return false;
    }
    const { events } = result;
    const view = this.session.view();
    const notable = events.filter(isNotable).map((event) => ({ id: this.logged++, event }));
    const passing = action.type === 'advance' || action.type === 'collect';
    this.store.setState(({ log, paused, reviewing, refusal }) => ({
      view,
      canUndo: this.session.canUndo,
      paused: paused && view.fighting,
      reviewing: reviewing || events.some(({ type }) => type === 'waveCleared'),
      refusal: passing ? refusal : undefined,
      log: notable.length > 0 ? [...log, ...notable].slice(-LOG_LENGTH) : log,
    }));
    this.watchers.forEach((watcher) => watcher.events?.(events));
    if (!passing || view.phase !== before.phase) this.autosave.save();
    return true;
  }

  undo(): void {
    if (!this.session.undo()) return;
    this.store.setState({
      view: this.session.view(),
      canUndo: this.session.canUndo,
      refusal: undefined,
    });
    this.autosave.save();
  }

  private frame(milliseconds: number): void {
    const { paused, speed } = this.store.getState();
    if (!paused && this.session.view().phase === 'wave') {
      const ticks = this.pacer.ticksFor(milliseconds, speed);
      if (ticks > 0 && this.act({ type: 'advance', ticks })) this.pickUp();
    }
    this.watchers.forEach((watcher) =>
      watcher.draw?.(this.pacer.alpha, paused ? 0 : Math.min(milliseconds, 100)),
    );
  }

  private pickUp(): void {
    const { pointer } = this;
    for (
      let picked = 0;
      pointer && picked < PICKUPS_PER_FRAME && this.session.view().phase === 'wave';
      picked++
    ) {
      const { items, count } = this.session.frame().drops;
      const drop = items.find(
        ({ x, y }, index) =>
          index < count &&
          (pointer === 'anywhere' || Math.hypot(x - pointer.x, y - pointer.y) < POINTING_REACH),
      );
      if (drop) this.act({ type: 'collect', drop: drop.id });
    }
  }
}
