import type { Refusal, Text } from '@game/kernel';
import { describeEvent, describeRefusal, isNotable, Pacer } from '@game/realtime-defense';
import type { Defense, DefenseAction, DefenseEvent, DefenseGame } from '@game/realtime-defense';
import { Driver, type Source } from '@game/ui';
import { everyFrame } from './frames.ts';
import { soundPlayer } from './sounds.ts';

const SPEEDS = [1, 2, 4] as const;

export interface DefenseState {
  readonly paused: boolean;
  readonly speed: (typeof SPEEDS)[number];
  /** Whether the wave just cleared is still to be looked over. */
  readonly reviewing: boolean;
}

/** Something that follows the game frame by frame, outside React. */
export interface Watcher {
  events?(events: readonly DefenseEvent[]): void;
  /** `milliseconds` is 0 while paused. */
  draw?(alpha: number, milliseconds: number): void;
  /** A replay has gone to another moment. */
  jumped?(): void;
}

const POINTING_REACH = 70;
/** Each pick-up is logged with a hash of the whole field, so a frame makes only a few. */
const PICKUPS_PER_FRAME = 2;

/** Turns the browser's frames into ticks. */
export class DefenseDriver extends Driver<Defense, DefenseState> {
  declare readonly game: DefenseGame;
  /** Where the player points on the field, or `anywhere` while the key for it is held. */
  pointer: { readonly x: number; readonly y: number } | 'anywhere' | undefined;
  /** Whether a piece that can be rotated is held. The key for that is otherwise a lane's. */
  isTurning = false;
  private readonly pacer = new Pacer();
  private readonly watchers = new Set<Watcher>();
  private readonly playSounds: ReturnType<typeof soundPlayer>;

  constructor(game: DefenseGame, source: Source<Defense>) {
    const paused = source.view().fighting && source.apply !== undefined;
    super(game, source, { paused, speed: 1, reviewing: false });
    this.playSounds = soundPlayer(game.content);
  }

  watch(watcher: Watcher): () => void {
    this.watchers.add(watcher);
    return () => void this.watchers.delete(watcher);
  }

  /** A hidden tab pauses. A replay's time is its viewer's to keep. */
  override start(): () => void {
    const stopFollowing = super.start();
    if (this.watching) return stopFollowing;
    const stopFrames = everyFrame((milliseconds) => this.frame(milliseconds));
    const onVisibility = (): void => void (document.hidden && this.pause(true));
    document.addEventListener('visibilitychange', onVisibility);
    return () => {
      stopFollowing();
      stopFrames();
      document.removeEventListener('visibilitychange', onVisibility);
      this.pause(true);
    };
  }

  override showMenu(open: boolean): void {
    if (open) this.pause(true);
    super.showMenu(open);
  }

  pause(paused: boolean): void {
    const { view, paused: before } = this.state;
    if (this.watching || !view.fighting || paused === before) return;
    this.set({ paused });
  }

  setTurning(isTurning: boolean): void {
    this.isTurning = isTurning;
  }

  /** Steps to the next speed, and from the fastest back to the first. */
  faster(): void {
    this.store.setState(({ speed }) => ({
      speed: SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length],
    }));
  }

  override act(action: DefenseAction): boolean {
    const events = this.apply(action);
    if (events) this.show(events, action.type !== 'advance' && action.type !== 'collect');
    return events !== undefined;
  }

  /** What the player `chose` clears a refusal, and can be undone, so it always has a place in the log. */
  override show(events: readonly DefenseEvent[], chose = false): void {
    const notable = events.filter(isNotable);
    if (chose || notable.length > 0)
      this.record(notable, (event, language) => describeEvent(event, this.game.content, language));
    const { paused, reviewing, refusal } = this.state;
    const present = this.present();
    const cleared = !this.watching && events.some(({ type }) => type === 'waveCleared');
    this.set({
      ...present,
      paused: paused && present.view.fighting,
      reviewing: reviewing || cleared,
      refusal: chose ? undefined : refusal,
    });
    this.playSounds(events, present.view);
    this.watchers.forEach((watcher) => watcher.events?.(events));
  }

  override jump(): void {
    super.jump([]);
    this.watchers.forEach((watcher) => watcher.jumped?.());
  }

  draw(alpha: number, milliseconds: number): void {
    this.watchers.forEach((watcher) => watcher.draw?.(alpha, Math.min(milliseconds, 100)));
  }

  protected override refused(refusal: Refusal & { readonly fault?: unknown }): Text {
    // Time would only run into the same fault again.
    if (refusal.fault) this.pause(true);
    return describeRefusal(refusal);
  }

  private frame(milliseconds: number): void {
    const { paused, speed } = this.state;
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
