export { plainScreens } from '../plain/screens.ts';
export { showReplay, type ReplayRequest } from '../replay/replay.ts';
export { printHistory } from './history-report.ts';
export { playGame, type PlayRequest } from './play.ts';
export { printGoals } from './saved-game.ts';
export type { GameScreens } from './screens.ts';
