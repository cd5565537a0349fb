// Plays a boardgame.io game as it is. This entry point needs the optional peer `boardgame.io`.
export { fromBoardgameIo } from './boardgame-io/module.ts';
export type { BoardgameIoOptions } from './boardgame-io/options.ts';
export type { BoardgameIoAction, BoardgameIoGame, BoardgameIoView } from './boardgame-io/types.ts';
