/** @module-tag slow */
import { PassThrough } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import { createRandom } from '@game/kernel';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { content, PLAY, sagaWorkspace } from './saga.ts';

const KEYS = [...'nnnnnnaa1234567bbbtixmekjrcshu? \r', '\x1b[B', '\x1b[A'];

test.each([
  ['en', 80, 1],
  ['en', 50, 25],
  ['zh', 50, 45],
  ['zh', 36, 95],
])(
  'in %s at %i columns and level %i, every screen fits and keeps its keys',
  async (language, columns, level) => {
    const gear = content.equipment.all
      .slice(-14)
      .map(({ id }) => ({ equipment: id, quality: 'legendary' }));
    const { start } = sagaWorkspace({ level, gear });
    const stdin = Object.assign(new PassThrough(), { isTTY: true });
    const { printed, exit } = start(
      [...PLAY, '--lang', language],
      { stdin },
      { isTTY: true, columns, rows: 24 },
    );
    const random = createRandom(level, 'keys');
    stdin.write(`${Array.from({ length: 200 }, () => random.pick(KEYS)).join('')}q`);
    expect(await exit).toBe(0);

    const screens = printed.out
      .split('\x1b[H')
      .slice(1)
      .map((screen) => stripVTControlCharacters(screen.split('\x1b[J')[0]!).split('\r\n'));
    expect(screens).toHaveLength(201);
    expect(screens.flat().filter((line) => stringWidth(line) > columns)).toEqual([]);
    expect(screens.filter((lines) => !lines.at(-1)!.includes('q:'))).toEqual([]);
  },
);

test('NO_COLOR leaves no escape code in a terminal’s output', async () => {
  const output = async (env: object) => {
    const { game, cwd } = sagaWorkspace({});
    const host = { env: { TRIPTYCH_HOME: cwd, ...env } };
    return (await game(PLAY, 'n\nn\nn\n1\nx\na\ne\n', host, { isTTY: true })).out;
  };
  expect(await output({})).toContain('\x1b[');
  expect(await output({ NO_COLOR: '1' })).not.toContain('\x1b');
});
