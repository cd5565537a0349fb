import { didYouMean, isRecord, refuse, type GameParts } from '@game/kernel';
import type { BoardgameIoGame, BoardgameIoView, Ctx, Definition } from './types.ts';
import type { RandomApi, State } from './types.ts';

export interface BoardgameIoOptions<G = unknown> {
  /** The default is 2, or the nearest number that the game allows. */
  readonly numPlayers?: number;
  /** The default start options, which `setup` is given. */
  readonly setupData?: object;
  /** In place of the game's `ai.enumerate`. */
  enumerate?(G: G, ctx: Ctx, playerID: string): readonly unknown[];
  /** Promises that every listed move is legal, so that none is tried first. */
  readonly trustEnumerate?: boolean;
  /** Makes up the secrets that one player's view lacks. The view is its own copy, which it may change. */
  redraw?(
    view: BoardgameIoView<G>,
    random: RandomApi,
  ): Pick<State<G>, 'G'> & Partial<Pick<State, 'plugins'>>;
  /** A payoff for each player, if `ctx.gameover` has a form of its own. */
  results?(state: State<G>): readonly number[];
  /** For `mcts`: what an unfinished game is worth to a player, on the scale of its payoffs. */
  evaluate?(state: State<G>, playerID: string): number;
  /** Numbers for the lab to average. */
  metrics?(state: State<G>): Readonly<Record<string, number>>;
  readonly bots?: GameParts<BoardgameIoGame<G>>['bots'];
}

const KINDS: Readonly<Record<keyof BoardgameIoOptions, string>> = {
  numPlayers: 'number',
  setupData: 'object',
  enumerate: 'function',
  trustEnumerate: 'boolean',
  redraw: 'function',
  results: 'function',
  evaluate: 'function',
  metrics: 'function',
  bots: 'object',
};

const MOST_PLAYERS = 100;

export function checkInput(game: Definition, options: BoardgameIoOptions): void {
  if (!isRecord(game as unknown))
    refuse('fromBoardgameIo was given no game.', 'Pass the object that has "setup" and "moves".');
  if (!isRecord(options as unknown))
    refuse('The options of fromBoardgameIo must be an object.', 'Write { numPlayers: 2 }.');
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(KINDS, name))
      refuse(`fromBoardgameIo has no option "${name}".`, didYouMean(name, Object.keys(KINDS)));
    const kind = KINDS[name as keyof BoardgameIoOptions];
    if (value !== undefined && typeof value !== kind)
      refuse(`The option "${name}" must be of type ${kind}, not ${typeof value}.`);
  }
  if (typeof (options.enumerate ?? game.ai?.enumerate) !== 'function')
    refuse(
      'The game has no "ai.enumerate", so no bot can know its moves.',
      'Add it to the game, or give fromBoardgameIo an "enumerate" option.',
    );
  for (const name of ['endIf', 'playerView'] as const)
    if ((game[name]?.length ?? 0) > 1)
      refuse(
        `The game's "${name}" takes (G, ctx), as before boardgame.io 0.50.`,
        'Upgrade the game, so that its functions take ({ G, ctx }).',
      );
}

export function seatsOf(game: Definition, { numPlayers }: BoardgameIoOptions): number {
  const { minPlayers = 1, maxPlayers = MOST_PLAYERS } = game;
  const seats = numPlayers ?? Math.min(Math.max(2, minPlayers), maxPlayers);
  if (Number.isInteger(seats) && seats >= Math.max(1, minPlayers) && seats <= maxPlayers)
    return seats;
  return refuse(
    `"numPlayers" is ${seats}.`,
    `Use a whole number from "minPlayers" to "maxPlayers": ${minPlayers} to ${maxPlayers}.`,
  );
}
