import { useEffect, useEffectEvent } from 'react';
import { TIME_SCALE, useSettings } from '../settings/settings.ts';

/** Past this many events, a chain is hurried along. */
const LONG_CHAIN = 30;

interface Screen<E> {
  /** In milliseconds, at the normal pace. */
  durationOf(event: E): number;
  show(event: E, pending: readonly E[]): void;
  /** `skipped` holds what the instant pace left unshown. */
  finish(skipped: readonly E[]): void;
}

/** Shows events one by one, at the player's pace. The rules have already run, and never wait for it. */
export class Projector<E> {
  private readonly watchers = new Set<(event: E) => void>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly screen: Screen<E>) {}

  watch(watcher: (event: E) => void): () => void {
    this.watchers.add(watcher);
    return () => void this.watchers.delete(watcher);
  }

  play(events: readonly E[]): void {
    const scale = TIME_SCALE[useSettings.getState().pace];
    const [event, ...rest] = events;
    if (event === undefined || scale === 0) return this.screen.finish(events);
    this.screen.show(event, rest);
    this.watchers.forEach((watcher) => watcher(event));
    const duration =
      this.screen.durationOf(event) * scale * Math.min(1, LONG_CHAIN / events.length);
    this.timer = setTimeout(() => this.play(rest), duration);
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}

/** Calls back at the moment that each event is shown. */
export function useProjected<E>(projector: Projector<E>, onEvent: (event: E) => void): void {
  const handle = useEffectEvent(onEvent);
  useEffect(() => projector.watch((event) => handle(event)), [projector]);
}
