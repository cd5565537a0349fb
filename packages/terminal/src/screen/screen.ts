import { on } from 'node:events';
import { createInterface, emitKeypressEvents, type Key } from 'node:readline';
import type { TerminalHost } from '../output/terminal.ts';

/** Something drawn in the terminal that answers keys. */
export interface Screen {
  /** `rows` is unlimited when the output is not a terminal. */
  draw(rows: number): readonly string[];
  /** `key` is a character, a number, or a name such as `up` or `return`. Returns false to leave. */
  press(key: string): boolean;
  /** Set while it is shown, for it to call when something other than a key has changed it. */
  changed?: (() => void) | undefined;
  /** Resolves when nothing is on its way. Piped keys wait for it, as they cannot watch the screen. */
  settled?(): Promise<void>;
}

const ENTER_FULL_SCREEN = '\x1b[?1049h\x1b[?25l';
const LEAVE_FULL_SCREEN = '\x1b[?25h\x1b[?1049l';

async function runFullScreen(
  { stdin, stdout, onExit }: TerminalHost,
  screen: Screen,
  beforeDraw: () => void,
): Promise<void> {
  const paint = (): void => {
    beforeDraw();
    const rows = stdout.rows || 24;
    const lines = screen.draw(rows).slice(0, rows);
    stdout.write(`\x1b[H${lines.map((line) => `\x1b[2K${line}`).join('\r\n')}\x1b[J`);
  };
  const restore = (): void => {
    stdout.write(LEAVE_FULL_SCREEN);
    stdin.setRawMode?.(false);
  };
  const forget = onExit(restore);
  emitKeypressEvents(stdin);
  stdin.setRawMode?.(true);
  // An earlier screen leaves it paused.
  stdin.resume();
  stdout.write(ENTER_FULL_SCREEN);
  stdout.on('resize', paint);
  screen.changed = paint;
  try {
    paint();
    for await (const [character, key] of on(stdin, 'keypress', { close: ['end'] }) as AsyncIterable<
      [string | undefined, Key]
    >) {
      if (key.ctrl && (key.name === 'c' || key.name === 'd')) break;
      if (!screen.press(key.name ?? character ?? '')) break;
      paint();
    }
  } finally {
    screen.changed = undefined;
    stdout.off('resize', paint);
    forget();
    restore();
    stdin.pause();
  }
}

async function runByLines(
  { stdin, stdout }: TerminalHost,
  screen: Screen,
  beforeDraw: () => void,
): Promise<void> {
  const paint = (): void => void stdout.write(`${screen.draw(Infinity).join('\n')}\n\n`);
  const input = createInterface({ input: stdin });
  beforeDraw();
  paint();
  try {
    for await (const line of input) {
      for (const key of line.trim().toLowerCase().split(/\s+/)) {
        if (!screen.press(key || 'return')) return;
        beforeDraw();
        await screen.settled?.();
        beforeDraw();
      }
      paint();
    }
  } finally {
    input.close();
  }
}

export function isInteractive({ stdin, stdout, env }: TerminalHost): boolean {
  return stdin.isTTY === true && stdout.isTTY === true && env.TERM !== 'dumb';
}

/**
 * Full screen with single keys in a terminal. Through a pipe, each line of input holds keys.
 * `beforeDraw` is called after anything that may have changed the screen, before it is drawn.
 */
export function runScreen(
  host: TerminalHost,
  screen: Screen,
  beforeDraw = (): void => undefined,
): Promise<void> {
  return (isInteractive(host) ? runFullScreen : runByLines)(host, screen, beforeDraw);
}
