import type { Game, Playback } from '@game/kernel';
import { m } from '../messages/index.ts';
import type { Terminal } from '../output/terminal.ts';
import { LogEntry } from '../play/log.ts';
import type { GameScreens } from '../play/screens.ts';
import { isInteractive, runScreen } from '../screen/screen.ts';

const JUMPS = new Map(
  Object.entries({
    right: 1,
    space: 1,
    return: 1,
    left: -1,
    down: 10,
    up: -10,
    end: Infinity,
    home: -Infinity,
  }),
);

/** Shows a replay one action at a time: by arrow keys in a terminal, and all in a row through a pipe. */
export async function stepThrough(
  terminal: Terminal,
  screens: GameScreens,
  playback: Playback<Game>,
): Promise<void> {
  const { t, colors } = terminal;
  const frame = (step: number): string[] => {
    const played = { ...playback.at(step), before: () => playback.at(Math.max(0, step - 1)).game };
    const { mode, actions } = playback.replay;
    const action = mode === screens.game.engine.mode ? actions[step - 1] : undefined;
    const log = (): string[] => terminal.wrap(new LogEntry(terminal, screens, played).whole());
    const title = t(m.replay.step, { step, length: playback.length });
    return [colors.bold(title), ...screens.drawStep(terminal, { ...played, action, log })];
  };

  if (!isInteractive(terminal.host)) {
    for (let step = 0; step <= playback.length; step++) terminal.print(...frame(step), '');
    return;
  }
  let step = 0;
  await runScreen(terminal.host, {
    draw(rows) {
      const keys = terminal.wrap(colors.dim(t(m.replay.hints)));
      return [...frame(step).slice(0, rows - keys.length - 1), '', ...keys];
    },
    press(key) {
      step = Math.max(0, Math.min(playback.length, step + (JUMPS.get(key) ?? 0)));
      return key !== 'q' && key !== 'escape';
    },
  });
}
