import type { Battle, Content, Run, RunEvent } from '@game/battle-engine';
import type { Game, Playback } from '@game/kernel';
import { hang } from '../terminal/layout.ts';
import { isInteractive, runScreen } from '../terminal/screen.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { Board } from './board.ts';

/** Shows a replay one action at a time: by arrow keys in a terminal, and all in a row through a pipe. */
export async function stepThrough(
  terminal: Terminal,
  content: Content,
  playback: Playback<Game>,
): Promise<void> {
  const { t, colors } = terminal;
  const board = new Board(terminal, content);
  const frame = (step: number): string[] => {
    const { game, events } = playback.at(step) as {
      game: Run | Battle;
      events: readonly RunEvent[];
    };
    const [battle, run] = 'battle' in game ? [game.battle, game.view()] : [game, undefined];
    const view = battle.view();
    return [
      colors.bold(
        t(
          { en: 'Action {step} of {length}', zh: '行动 {step}/{length}' },
          { step, length: playback.length },
        ),
      ),
      ...board.heading(view, run),
      board.rule(),
      ...board.fighters(battle, view, run),
      ...hang('  ', view.hand.map((card) => board.title(card)).join('  '), terminal.width),
      board.rule(),
      ...board.log(events, view).flatMap((line) => hang('', line, terminal.width)),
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
