import type { ActionOf, Game, PlayedStep, RunRecord } from '@game/kernel';
import type { Terminal } from '../output/terminal.ts';
import type { Driver } from './driver.ts';
import type { GameScreen } from './play-screen.ts';
import type { GameSetup } from './setup.ts';

/** One action of a replay. */
export interface ReplayStep<G extends Game> extends PlayedStep<G> {
  /** Missing at the start, and in modes other than the whole game. */
  readonly action: ActionOf<G> | undefined;
  /** Its events in words, wrapped to the terminal. */
  log(): string[];
}

/** A game, with all that the terminal needs to play it, list its history and step through its replays. */
export interface GameScreens<G extends Game = Game> extends GameSetup<G> {
  play(driver: Driver<G>): GameScreen;
  drawStep(terminal: Terminal, step: ReplayStep<G>): string[];
  /** For the history as JSON, if there is more to say than the numbers of runs and wins. */
  statistics?(records: readonly RunRecord[]): object;
}
