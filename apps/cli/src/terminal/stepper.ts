import type { Game, Playback } from '@game/kernel';
import { hang } from './layout.ts';
import { isInteractive, runScreen } from './screen.ts';
import type { Terminal } from './terminal.ts';

/** Draws a game as it stands after one action, with that action's events. `before` gives the game ahead of it. */
export type DrawStep = (game: Game, events: readonly unknown[], before: () => Game) => string[];

/** Shows a replay one action at a time: by arrow keys in a terminal, and all in a row through a pipe. */
export async function stepThrough(
  terminal: Terminal,
  playback: Playback<Game>,
  draw: DrawStep,
): Promise<void> {
  const { t, colors } = terminal;
  const frame = (step: number): string[] => {
    const { game, events } = playback.at(step);
    const title = t(
      { en: 'Action {step} of {length}', zh: '行动 {step}/{length}' },
      { step, length: playback.length },
    );
    return [
      colors.bold(title),
      ...draw(game, events, () => playback.at(Math.max(0, step - 1)).game),
    ];
  };

  if (!isInteractive(terminal.host)) {
    for (let step = 0; step <= playback.length; step++) terminal.print(...frame(step), '');
    return;
  }
  const jumps = new Map(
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
  let step = 0;
  await runScreen(terminal.host, {
    draw(rows) {
      const keys = hang(
        '',
        colors.dim(
          t({ en: '←→: step · ↑↓: ten steps · q: quit', zh: '←→：单步 · ↑↓：十步 · q：退出' }),
        ),
        terminal.width,
      );
      return [...frame(step).slice(0, rows - keys.length - 1), '', ...keys];
    },
    press(key) {
      step = Math.max(0, Math.min(playback.length, step + (jumps.get(key) ?? 0)));
      return key !== 'q' && key !== 'escape';
    },
  });
}
