import type { LoadedGame, Document, Game, Replay, Session } from '@game/kernel';

/** Carries a played game over from one trial to the next. */
export interface Follower {
  /** The session to open on, in place of a new one. */
  resume(game: LoadedGame): Session<Game> | undefined;
  /** Is told of each session that is played. Returns a function that lets it go. */
  follow(game: LoadedGame, session: Session<Game>): () => void;
}

/** A game under packs and options of the caller's choosing. It touches no save and no history. */
export interface TrialProps {
  /** All that go on top of the stock ones. The list keeps its identity. */
  readonly packs: readonly Document[];
  /** A replay to watch, or how to start a game to play. `mode` names one of the game's engines. */
  readonly show:
    | { readonly replay: Replay }
    | { readonly mode: string; readonly seed: string; readonly options: unknown };
  readonly follower?: Follower;
  /** For the banner of a game that is played. */
  readonly note?: string;
  readonly onClose: () => void;
}
