// @ts-expect-error Node cannot import the folder `boardgame.io/internal`, and this file has no types.
import * as internal from 'boardgame.io/dist/cjs/internal.js';
import type { Ctx, Definition, State } from './types.ts';

export interface Payload {
  readonly type: string;
  readonly args: readonly unknown[];
  readonly playerID: string;
}

export interface LongFormMove {
  readonly move: unknown;
  readonly undoable?: boolean | ((state: State) => boolean);
}

export interface Processed extends Definition {
  readonly seed?: string;
  readonly moveNames: readonly string[];
  readonly flow: {
    readonly eventNames: readonly string[];
    readonly enabledEventNames: readonly string[];
    readonly moveMap: object;
    getMove(ctx: Ctx, name: string, playerID: string): LongFormMove | null;
  };
}

export interface Reduced extends State {
  readonly transients?: {
    readonly error?: { readonly payload?: { readonly plugin: string; readonly message: string } };
  };
}

export type Reducer = (state: State, action: { type: string; payload: Payload }) => Reduced;

interface Update {
  readonly type: 'update';
  readonly args: readonly [matchID: string, state: State];
}

interface Library {
  ProcessGameConfig(game: Definition): Processed;
  InitializeGame(match: { game: Processed; numPlayers: number; setupData: unknown }): State;
  CreateGameReducer(options: { game: Processed }): Reducer;
  getFilterPlayerView(game: Processed): (playerID: string, update: Update) => Update;
}

export const library = internal as Library;

export const INVALID_MOVE = 'INVALID_MOVE';
