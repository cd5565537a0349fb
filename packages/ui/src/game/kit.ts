import type { ActionOf, CompendiumEntry, Engine, EventOf, Game, LoadedGame } from '@game/kernel';
import type { Part, Pictured, Session, Text, ViewOf } from '@game/kernel';
import type { ReactNode } from 'react';
import { Driver, type Source } from './driver.ts';
import type { Playhead } from './replay/playhead.ts';
import type { Transport } from './replay/transport.ts';

export interface ViewProps<G extends Game = Game> {
  readonly view: ViewOf<G>;
  readonly game: LoadedGame<G>;
  /** The legal ones. A replay has none. */
  readonly actions: readonly ActionOf<G>[];
  act(action: ActionOf<G>): void;
}

/** The pieces of a start screen, for a game to lay out around its own choices. */
export interface StartProps {
  /** Starts a run with these options, unless one is locked. */
  start(options: object): void;
  /** If a goal keeps this value of a start option locked, a note that says how to open it. */
  lockOf(option: string, value: unknown): ReactNode;
  /** Returns to the run in progress. */
  cancel(): void;
  /** Whether starting downloads the present run's save first. */
  readonly backsUp: boolean;
  readonly seedField: ReactNode;
  /** Says that a run would be given up, if one would. */
  readonly warning: ReactNode;
  /** Says why the last start failed. */
  readonly problem: ReactNode;
  /** Goals, history, compendium, import and the way back. */
  readonly footer: ReactNode;
}

export interface DriverOptions<G extends Game> {
  /** The engine's. */
  readonly mode: string;
  /** What happened before the first action, unless more has happened since. */
  readonly opening: readonly EventOf<G>[];
  /** Whether the run is kept in the player's save. */
  readonly saved: boolean;
}

/**
 * How a game is drawn. Each part has a plain default, so a small game gives only `View`.
 * Components are declared as methods, so that one game's kit fits where any game's is wanted.
 */
export interface GameKit<G extends Game = Game> {
  /** Draws the view inside the plain scene. */
  View?(props: ViewProps<G>): ReactNode;
  /** Whether the plain scene has a button for an action. By default it has one for each. */
  offers?(action: ActionOf<G>): boolean;
  /** The whole screen of a run or a replay, in place of the plain scene. */
  Scene?(): ReactNode;
  driver?(game: LoadedGame<G>, source: Source<G>, options: DriverOptions<G>): Driver<G>;
  /** The modes that its `View` or `Scene` can show besides the whole game. */
  readonly modes?: readonly string[];
  /** Moves through a replay, if not one action at a time. It is a React hook. */
  useTransport?(playhead: Playhead<G>, driver: Driver<G>): Transport;

  Start?(props: StartProps): ReactNode;
  /** The first run begins without asking anything, and `Start` is a dialog over the run. */
  readonly startsAtOnce?: boolean;
  /** Whether a run is too long to give up without its save being downloaded first. */
  needsBackup?(view: ViewOf<G>): boolean;
  /** How far a run has come, such as "wave 4". */
  progress?(view: ViewOf<G>): readonly [template: Text, slots: Record<string, number>];
  /** The game's keys, in a sentence. */
  readonly keys?: Text;

  /** A definition's picture in the history or, `large`, in the compendium. */
  Picture?(props: { definition: Pictured; large: boolean }): ReactNode;
  /** Words that name a term, in rules text. */
  Term?(props: { text: string; term: NonNullable<Part['term']> }): ReactNode;
  /** The tooltip of a term or a number in rules text. */
  Tip?(props: { part: Part }): ReactNode;
  /** By section of the compendium, what shows its entries in place of rows. */
  readonly galleries?: Readonly<
    Record<string, (props: { entries: readonly CompendiumEntry[] }) => ReactNode>
  >;
  /** For a game that uses the usual name for something else. */
  readonly compendiumName?: Text;
  /** Art and wording that come with the content, for the game's own components. */
  readonly skin?: object;
}

export const PLAIN_KIT: GameKit = {};

/** By mode, the engines that a kit can show. */
export function enginesOf(kit: GameKit, game: LoadedGame): ReadonlyMap<string, Engine> {
  const plain = !kit.Scene && !kit.View;
  return new Map(
    Object.entries(game.engines).filter(
      ([mode, engine]) => plain || engine === game.engines.run || kit.modes?.includes(mode),
    ),
  );
}

export function createDriver(
  kit: GameKit,
  game: LoadedGame,
  source: Source<Game>,
  options: DriverOptions<Game>,
): Driver {
  if (kit.driver) return kit.driver(game, source, options);
  const driver = new Driver(game, source, {});
  driver.show(options.opening);
  return driver;
}

export function optionsOf(session: Session<Game>, saved: boolean): DriverOptions<Game> {
  const { mode, actions } = session.replay();
  return { mode, saved, opening: actions.length === 0 ? session.openingEvents : [] };
}
