import type { GameId } from '@game/catalog';
import type { LoadedGame, Engine, Game, Json, Session } from '@game/kernel';
import type { ComponentType, Context } from 'react';
import type { Autosave } from '../storage/autosave.ts';
import type { Tape } from './replay/tape.ts';

/** Opens the viewer. `read` gives a replay or a save, or a promise of one. */
export type Watch = (read: () => unknown) => void;

export interface StartProps<G extends Game> {
  readonly initialSeed: string | undefined;
  /** The run that a new one would replace. */
  readonly current: Session<G> | undefined;
  readonly onStart: (session: Session<G>) => void;
  readonly onWatch: Watch;
  readonly onBack: () => void;
}

export interface PlayProps<G extends Game> {
  readonly session: Session<G>;
  /** None in a trial. */
  readonly autosave: Autosave | undefined;
  /** Whether the run has ended, and the history would not take it. */
  readonly unrecorded: boolean;
  readonly onNewRun: () => void;
  readonly onReplace: (session: Session<G>) => void;
  readonly onWatch: Watch;
}

export interface ViewerProps<G extends Game> {
  readonly tape: Tape<G>;
  readonly onClose: () => void;
}

/** What a game gives the shell, which makes its saved game, replay links and trials of it. */
export interface GameKit<L extends LoadedGame = LoadedGame, G extends Game = Game> {
  readonly id: GameId;
  readonly load: (packs: readonly unknown[]) => L;
  /** The engines that its screens can show, the whole game's first. */
  readonly engines: (game: L) => readonly [Engine<G, never>, ...Engine<G, never>[]];
  /** For a game that begins without asking anything. Its `Start` is a dialog over the run. */
  readonly begin?: (game: L, seed: string) => Session<G>;
  /** What the history keeps of a run, unless it was given up before anything happened. */
  readonly recordOf: (session: Session<G>) => Json | undefined;
  /** Whether a run is too long to give up without its save being downloaded first. */
  readonly needsBackup?: (session: Session<G>) => boolean;
  /** Holds the loaded game around the three screens. */
  readonly Loaded: Context<L | undefined>;
  readonly Start: ComponentType<StartProps<G>>;
  readonly Play: ComponentType<PlayProps<G>>;
  readonly Viewer: ComponentType<ViewerProps<G>>;
}
