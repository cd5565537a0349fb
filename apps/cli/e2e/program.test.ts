import { expect, test } from 'vitest';
import { COMMAND, HANG, leftBehind, program } from '../test/program.ts';
import { built, untilStuck } from './built.ts';

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'] as const)(
  '%s leaves nothing of a program',
  async (signal) => {
    const game = built({ 'game.cjs': program(HANG) });
    const running = game('sim', '--command', COMMAND);
    await untilStuck(game.cwd);
    running.child.kill(signal);
    expect((await running).out.includes('"partial": true')).toBe(signal === 'SIGINT');
    await expect.poll(() => leftBehind(game.cwd)).toEqual([]);
  },
);
