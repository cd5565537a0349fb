import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { loadSalu } from '@game/catalog/cards';
import { Session } from '@game/kernel';
import { expect, test, vi } from 'vitest';
import { workspace } from './game.ts';
import { AS_TESTER, lastScreen, PLAY_SHORT, SHORT_ARGS, SHORT_RUN, WINNING_KEYS } from './salu.ts';

const FILE = 'cards-history.jsonl';
const HISTORY = ['play', 'cards', '--history'];
const START_OVER = [...PLAY_SHORT, '--new', '--seed', 'z'];
const DOOMED = [...PLAY_SHORT, '--character', 'frail'];

function player(files: object = {}) {
  const space = workspace({ 'short.json': SHORT_RUN, ...files });
  const runs = async (): Promise<string[]> =>
    (await space.game([...HISTORY, '--json']))
      .json()
      .runs.map(({ seed, outcome }: Record<string, string>) => `${seed} ${outcome}`);
  return { ...space, runs, stored: () => readFileSync(join(space.cwd, FILE), 'utf8') };
}

test('won, lost and abandoned runs are each added once, and a run under way is not', async () => {
  const { game, runs, stored } = player();
  expect((await game(HISTORY)).out).toContain('No run has ended yet');
  await game([...AS_TESTER, '--seed', 'a'], WINNING_KEYS.join(' '));
  await game([...DOOMED, '--seed', 'b'], 'e');
  await game([...AS_TESTER, '--seed', 'c'], '1');
  await game(PLAY_SHORT);
  expect(await runs()).toEqual(['a victory', 'b defeat']);
  await game(START_OVER);
  expect(await runs()).toEqual(['a victory', 'b defeat', 'c abandoned']);
  expect(stored().trim().split('\n')).toHaveLength(3);

  const shown = (await game([...HISTORY, ...SHORT_ARGS])).out.replace(/\s+/g, ' ');
  expect(shown).toMatch(
    /#1 Victory · Tester .*Floor 7: King.* \(boss\); 1 turn, HP 50 → 50.*#2 Defeat .*✗ Floor 1: Gnat, Hive.* 1 → 0/,
  );
  expect(shown).toMatch(/Runs 3 Wins 1 \(33%\).*Your bane: Gnat, Hive/);
  expect((await game(HISTORY)).out).toContain('test_king');
});

test('a run that is abandoned in its first battle is listed', async () => {
  const { game, runs } = player();
  await game([...AS_TESTER, '--seed', 'a']);
  await game(START_OVER);
  expect(await runs()).toEqual(['a abandoned']);
});

test('a run that ends in two terminals is listed once, and undo does not revive it', async () => {
  const characters = [{ id: 'frail', name: 'Frail One', maxHp: 1, deck: ['bash'] }];
  const { game, start, runs } = player({ 'short.json': { ...SHORT_RUN, characters } });
  const stdin = new PassThrough();
  const stale = start([...DOOMED, '--seed', 'a'], { stdin });
  await vi.waitFor(() => expect(stale.printed.out).toMatch(/Turn\s1/), 20_000);
  expect(lastScreen((await game(PLAY_SHORT, 'e u')).out)).toMatch(/You fell[^]*The run is over/);
  stdin.end('1 1 e\n');
  await stale.exit;
  expect(lastScreen(stale.printed.out)).toContain('You fell');
  expect(await runs()).toEqual(['a defeat']);
});

test('an abandoned run that is taken up from its backup counts as it ended', async () => {
  const { game, runs } = player();
  await game([...AS_TESTER, '--seed', 'a'], WINNING_KEYS[0]);
  await game(START_OVER);
  expect(await runs()).toEqual(['a abandoned']);
  await game([...PLAY_SHORT, '--save', 'cards.1.json'], WINNING_KEYS.slice(1).join(' '));
  expect(await runs()).toEqual(['a victory']);
});

test('damaged and later entries are reported, and outlive the next run', async () => {
  const { game, runs, stored, write } = player();
  await game([...DOOMED, '--seed', 'a'], 'e');
  const sound = stored();
  const spoilt = sound + sound.replace('"format":1', '"format":2') + sound.slice(0, 70);
  write(FILE, spoilt);
  await game([...DOOMED, '--seed', 'b'], 'e');
  expect(stored().startsWith(spoilt)).toBe(true);
  expect(await runs()).toEqual(['a defeat', 'b defeat']);
  expect(await game(HISTORY)).toMatchObject({
    code: 0,
    err: expect.stringContaining('later release: 2'),
  });
});

test('a history that cannot be written says so, and the run is still saved', async () => {
  const { game } = player({ [`${FILE}/inside`]: '' });
  expect((await game([...DOOMED, '--seed', 'a'], 'e')).err).toContain(
    'The run is not in the history',
  );
  expect((await game(['replay', 'cards.json', ...SHORT_ARGS])).out).toContain('was lost');
  expect(await game(HISTORY)).toMatchObject({ code: 2, err: expect.stringContaining('folder') });
});

test('a save from the browser is continued, and its end goes into the history', async () => {
  const { engines } = loadSalu([SHORT_RUN]);
  const session = Session.start(engines.run, 'web', { character: 'mine:frail', difficulty: 0 });
  const { game, runs } = player({ 'Downloads/cards-save.json': session.save() });
  const { out } = await game([...PLAY_SHORT, '--save', 'Downloads/cards-save.json'], 'e');
  expect(out).toMatch(/Ending.now.is.fatal[^]*You fell on floor 1, to Gnat, Hive/);
  expect(await runs()).toEqual(['web defeat']);
});
