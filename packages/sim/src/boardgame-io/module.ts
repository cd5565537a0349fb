import { printable, type GameParts, type Phrase } from '@game/kernel';
import { engineOf } from './engine.ts';
import { checkInput, seatsOf, type BoardgameIoOptions } from './options.ts';
import { Rules } from './rules.ts';
import type { BoardgameIoAction, BoardgameIoGame, Definition } from './types.ts';

/** As the call that a board would make, such as `clickCell(4)`. */
function callOf({ move, event, args }: BoardgameIoAction, prefix = ''): Phrase {
  return [{ text: printable(`${prefix}${move ?? event}(${JSON.stringify(args).slice(1, -1)})`) }];
}

/** A whole game module, which plays `game` on the boardgame.io reducer. Throws an `InputError` if it cannot. */
export function fromBoardgameIo<G>(
  game: Definition<G>,
  options: BoardgameIoOptions<NoInfer<G>> = {},
): GameParts<BoardgameIoGame<G>> {
  const own = options as BoardgameIoOptions;
  checkInput(game, own);
  const { evaluate, bots, setupData = {} } = own;
  const parts: GameParts<BoardgameIoGame> = {
    engine: engineOf(new Rules(game, own, seatsOf(game, own))),
    options: setupData as GameParts['options'],
    bots,
    evaluate: evaluate && ((match, seat) => evaluate(match.state, `${seat}`)),
    describeAction: (action) => callOf(action),
    describeEvents: ({ events }) => events.map((taken) => callOf(taken, `${taken.seat}: `)),
  };
  return parts as GameParts<BoardgameIoGame<G>>;
}
