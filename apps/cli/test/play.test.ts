import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { expect, test, vi } from 'vitest';
import { caseFile, workspace } from './game.ts';
import { lastScreen } from './salu.ts';

const PLAY = ['play', 'cards'];
const BEGIN = [...PLAY, '--seed', '1'];

test('quitting and coming back gives the same screen, undo included, and never the seed', async () => {
  const { game } = workspace();
  const first = await game([...PLAY, '--seed', 'hush-hush'], 'e\nq\n');
  const second = await game(PLAY, 'u\n');
  const board = (out: string) => lastScreen(out).split('─\n').slice(0, 3);
  expect(board(second.out)).toEqual(board(first.out));
  expect(second.out).toContain('Undo stops at the last draw');
  expect(first.out + second.out).not.toContain('hush-hush');
});

test('a run under way is not replaced without --new, and is kept as a backup with it', async () => {
  const { game, cwd } = workspace();
  await game(BEGIN, 'e');
  const before = readFileSync(join(cwd, 'cards.json'), 'utf8');
  expect(await game([...PLAY, '--seed', '2'])).toMatchObject({
    code: 2,
    err: expect.stringContaining('Add --new'),
  });
  await game([...BEGIN, '--new']);
  expect(readFileSync(join(cwd, 'cards.1.json'), 'utf8')).toBe(before);
});

test('a save that lacks its pack, or is damaged, says so and stays whole', async () => {
  const { game, cwd, write } = workspace();
  await game([...BEGIN, '--pack', caseFile('packs/frost.json')], 'e');
  const whole = readFileSync(join(cwd, 'cards.json'), 'utf8');
  for (const [content, cause] of [
    [whole, 'needs the pack "frost"'],
    [whole.slice(0, 500), 'The JSON is broken'],
  ] as const) {
    write('cards.json', content);
    expect(await game(PLAY, 'e')).toMatchObject({ code: 2, err: expect.stringContaining(cause) });
    expect(readFileSync(join(cwd, 'cards.json'), 'utf8')).toBe(content);
  }
});

test('a save goes on without a pack of which it holds nothing', async () => {
  const { game, write } = workspace();
  write('idle.json', JSON.stringify({ format: 1, id: 'idle', version: '1.0.0', game: 'cards' }));
  await game([...BEGIN, '--pack', 'idle.json'], 'e');
  expect(await game(PLAY, 'e')).toMatchObject({
    code: 2,
    err: expect.stringContaining('--drop-packs'),
  });
  expect((await game([...PLAY, '--drop-packs'], 'e')).code).toBe(0);
  expect((await game(PLAY, 'e')).code).toBe(0);
});

test('a stale terminal stops writing, and leaves its game in another file', async () => {
  const { game, start, cwd } = workspace();
  const stdin = new PassThrough();
  const stale = start(BEGIN, { stdin });
  await vi.waitFor(() => expect(stale.printed.out).toMatch(/Turn\s1/), 20_000);
  await game(PLAY, 'e e');
  const newer = readFileSync(join(cwd, 'cards.json'), 'utf8');
  stdin.end('e\n');
  expect(await stale.exit).toBe(2);
  expect(stale.printed.out).toContain('NOT SAVED');
  expect(readFileSync(join(cwd, 'cards.json'), 'utf8')).toBe(newer);
  expect(existsSync(join(cwd, 'cards.1.json'))).toBe(true);
});

test('a save that cannot be written is never reported as saved', async () => {
  const { game, cwd } = workspace({ blocked: 'a file where a folder is needed' });
  const played = await game([...BEGIN, '--save', 'blocked/run.json'], 'e');
  expect(played).toMatchObject({ code: 2, err: expect.stringContaining('NOT SAVED') });
  expect(played.out).not.toContain('Saved.');
  rmSync(join(cwd, 'blocked'));
  expect((await game([...PLAY, '--save', 'run.1.json'])).out).toMatch(/Turn\s2/);
});

test('colour is for terminals, and NO_COLOR turns it off', async () => {
  const coloured = async (env: object, isTTY: boolean) => {
    const { game, cwd } = workspace();
    return (await game(BEGIN, '', { env: { TRIPTYCH_HOME: cwd, ...env } }, { isTTY })).out.includes(
      '\x1b[',
    );
  };
  expect([
    await coloured({}, true),
    await coloured({ NO_COLOR: '1' }, true),
    await coloured({}, false),
  ]).toEqual([true, false, false]);
});
