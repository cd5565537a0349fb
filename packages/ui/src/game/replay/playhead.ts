import type { ActionOf, EventOf, Game, Seed, ViewOf } from '@game/kernel';
import type { Source } from '../driver.ts';
import type { LazyPlayback } from './lazy-playback.ts';

/** A place in a replay, which a screen reads as it would a session. */
export class Playhead<G extends Game> implements Source<G> {
  readonly canUndo = false;
  /** How many actions have been played. */
  at = 0;
  private game: G;
  private snapshot: ViewOf<G> | undefined;

  constructor(readonly recording: LazyPlayback<G>) {
    this.game = recording.at(0).game;
  }

  readonly view = (): ViewOf<G> => (this.snapshot ??= this.game.view() as ViewOf<G>);

  frame(): ReturnType<Source<G>['frame']> {
    return this.game.frame?.() as ReturnType<Source<G>['frame']>;
  }

  sample(seed: Seed = 0): G {
    return this.game.sample(seed);
  }

  actions(): readonly ActionOf<G>[] {
    return [];
  }

  /** Returns the events of the action before that place. */
  goTo(actions: number): readonly EventOf<G>[] {
    this.at = this.recording.reach(actions);
    const { game, events } = this.recording.at(this.at);
    this.game = game;
    this.snapshot = undefined;
    return events;
  }

  /** Plays a part of the next action, or with `last`, what is left of it. */
  playPart(part: ActionOf<G>, last: boolean): readonly EventOf<G>[] {
    const events: EventOf<G>[] = [];
    this.game.listen((event) => events.push(event as EventOf<G>));
    this.game.apply(part);
    this.game.listen(undefined);
    this.snapshot = undefined;
    if (last) this.at++;
    return events;
  }
}
