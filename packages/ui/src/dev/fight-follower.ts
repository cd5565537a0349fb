import { InputError, Session, type LoadedGame, type Game, type Save } from '@game/kernel';
import type { Follower } from '../game/trial.ts';

/** How many of the fight's actions could be made again. */
export interface Progress {
  readonly made: number;
  readonly of: number;
}

/** Follows a game, so that its present fight can be played again from its start under other numbers. */
export class FightFollower implements Follower {
  private session: Session<Game> | undefined = undefined;
  /** From before the action that began the fight, as that is when its enemies are made. None in a run's first. */
  private before: Save | undefined = undefined;
  private resumed: Session<Game> | undefined = undefined;

  constructor(private readonly onProgress: (progress: Progress | undefined) => void) {}

  resume(game: LoadedGame): Session<Game> | undefined {
    if (!this.session) return undefined;
    const { seed, options, actions } = this.session.replay();
    const fight = actions.slice(this.before?.replay.actions.length ?? 0);
    let session: Session<Game>;
    try {
      const { run } = game.engines;
      session = this.before ? Session.load(run, this.before) : Session.start(run, seed, options);
    } catch (error) {
      // Something that the run holds is gone, so a new one begins.
      if (error instanceof InputError) return undefined;
      throw error;
    }
    let made = 0;
    while (
      made < fight.length &&
      (made === 0 || game.isFighting?.(session.view())) &&
      session.apply(fight[made]).ok
    )
      made++;
    this.resumed = session;
    queueMicrotask(() =>
      this.onProgress(fight.length > 0 ? { made, of: fight.length } : undefined),
    );
    return session;
  }

  follow(game: LoadedGame, session: Session<Game>): () => void {
    if (session !== this.resumed && session !== this.session) this.before = undefined;
    this.session = session;
    const mark = (): void => {
      // A lost fight stays the present one, so that its author can make it fairer.
      if (!game.isFighting?.(session.view()) && session.outcome() === 'ongoing')
        this.before = session.save();
    };
    if (session !== this.resumed) mark();
    return session.subscribe(mark);
  }
}
