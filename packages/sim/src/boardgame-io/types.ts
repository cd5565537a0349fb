// The shapes of boardgame.io are written out here, because its own types need those of its server.
import type { Game } from '@game/kernel';

/** What is read of a boardgame.io `Game`. The library reads the rest. */
export interface Definition<G = unknown> {
  readonly name?: string;
  readonly minPlayers?: number;
  readonly maxPlayers?: number;
  readonly disableUndo?: boolean;
  readonly moves?: object;
  readonly phases?: object;
  readonly plugins?: readonly unknown[];
  readonly ai?: { enumerate?(G: G, ctx: never, playerID: string): readonly unknown[] };
  setup?(...given: never[]): G;
  validateSetupData?(setupData: never, numPlayers: number): string | undefined;
  playerView?(context: never): unknown;
  endIf?(context: never): unknown;
}

export interface Ctx {
  readonly numPlayers: number;
  readonly playOrder: string[];
  readonly playOrderPos: number;
  readonly currentPlayer: string;
  readonly activePlayers: Readonly<Record<string, string>> | null;
  readonly turn: number;
  readonly phase: string;
  readonly numMoves?: number;
  readonly gameover?: unknown;
  readonly _activePlayersMaxMoves?: Readonly<Record<string, number>>;
  readonly _activePlayersNumMoves?: Readonly<Record<string, number>>;
}

export interface State<G = unknown> {
  readonly G: G;
  readonly ctx: Ctx;
  /** By plugin name. */
  readonly plugins: Readonly<Record<string, { readonly data: unknown }>>;
}

/** What boardgame.io would send to one player. */
export interface BoardgameIoView<G = unknown> extends State<G> {
  readonly playerID: string;
}

interface Dice {
  (): number;
  (count: number): number[];
}

/** The `random` that a move is given. */
export interface RandomApi extends Record<`D${4 | 6 | 8 | 10 | 12 | 20}`, Dice> {
  Number(): number;
  Die(sides?: number): number;
  Die(sides: number, count: number): number[];
  Shuffle<T>(items: T[]): T[];
}

export type BoardgameIoAction =
  | { readonly move: string; readonly event?: undefined; readonly args: readonly unknown[] }
  | { readonly event: string; readonly move?: undefined; readonly args: readonly unknown[] };

/** An action, and who took it. */
export type Taken = BoardgameIoAction & { readonly seat: number };

export interface BoardgameIoGame<G = unknown> extends Game<
  BoardgameIoAction,
  BoardgameIoView<G>,
  Taken
> {
  /** The whole state. In a sample, its secrets are those of the redraw. */
  readonly state: State<G>;
  toMove(): number;
  results(): readonly number[];
}
