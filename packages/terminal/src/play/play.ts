import type { Game } from '@game/kernel';
import { m } from '../messages/index.ts';
import type { Terminal } from '../output/terminal.ts';
import { runScreen } from '../screen/screen.ts';
import { Driver } from './driver.ts';
import { goalNotice } from './goals-report.ts';
import { SavedGame, type SaveRequest } from './saved-game.ts';
import type { GameScreens } from './screens.ts';

export interface PlayRequest extends SaveRequest {
  /** Command lines to suggest on leaving. */
  readonly commands?: {
    readonly resume: string;
    readonly history: string;
    replay(file: string): string;
  };
}

function printFarewell<G extends Game>(driver: Driver<G>, { commands }: PlayRequest): void {
  const { terminal, session, saved } = driver;
  const { t } = terminal;
  const outcome = session.outcome();
  const farewell = t(m.play.farewells[outcome], { seed: session.replay().seed });
  if (!commands) return terminal.print(farewell);
  const { resume, history } = commands;
  if (outcome === 'ongoing') terminal.print(t(m.play.savedResume, { resume }));
  else {
    const score = driver.summary()?.score;
    terminal.print(
      typeof score === 'number'
        ? t(m.play.scorePastRuns, { score, history })
        : t(m.play.pastRuns, { history }),
      farewell,
    );
  }
  const replay = commands.replay(saved.file.path);
  terminal.print(t(m.play.watchItAgain, { replay }));
}

/**
 * Continues a game's save or begins a run, and plays until the player leaves. Resolves to false if
 * the game could not be saved where it was asked to be. Unusable input throws an `InputError`.
 */
export async function playGame<G extends Game>(
  terminal: Terminal,
  screens: GameScreens<G>,
  request: PlayRequest = {},
): Promise<boolean> {
  const { host, t } = terminal;
  const saved = await SavedGame.open(terminal, screens, request);
  if (!saved) return true;
  const driver = new Driver(terminal, screens, saved);
  const screen = screens.play(driver);

  // One key may play a whole battle, which is then written once.
  await runScreen(host, screen, () => {
    for (const goal of saved.save()) driver.notices.push(goalNotice(terminal, goal));
  });
  terminal.print(...(screen.close?.() ?? []));
  saved.save();
  for (const goal of saved.reached) terminal.print(...terminal.wrap(goalNotice(terminal, goal)));

  if (saved.history.problem) terminal.warn(t(saved.history.problem));
  if (!saved.problem) {
    printFarewell(driver, request);
    return true;
  }
  const rescue = saved.file.rescue(host.cwd, saved.session.save());
  terminal.warn(t(saved.problem));
  if (rescue) terminal.warn(t(m.play.rescued, { rescue }));
  return false;
}
