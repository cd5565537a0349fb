import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { greedyBot, hardestDifficulty } from '@game/battle-engine';
import { loadSalu } from '@game/catalog/cards';
import { simulate } from '@game/sim';
import { expect, onTestFinished, test, vi } from 'vitest';
import { workspace } from './game.ts';
import { PLAY_SHORT, SHORT_ARGS, SHORT_RUN } from './salu.ts';

const PACK = {
  ...SHORT_RUN,
  difficulties: [{ id: 'test_fog', name: 'Fog', level: hardestDifficulty(loadSalu().content) + 1 }],
};
const HARDEST = PACK.difficulties[0]!.level;
const UP = '\x1b[A';

const replayIn = (cwd: string) => JSON.parse(readFileSync(join(cwd, 'cards.json'), 'utf8')).replay;

/** Plays as at a terminal: waits for each text, then presses its keys. */
async function atTerminal(args: string[], ...steps: [text: string, keys: string][]) {
  const { start, cwd } = workspace({ 'short.json': PACK });
  const stdin = Object.assign(new PassThrough(), { isTTY: true });
  const { printed, exit } = start(
    [...PLAY_SHORT, '--seed', '1', ...args],
    { stdin },
    { isTTY: true },
  );
  for (const [text, keys] of steps) {
    await vi.waitFor(() => expect(printed.out).toContain(text), 20_000);
    stdin.write(keys);
  }
  return { code: await exit, cwd, ...printed };
}

test('a new run asks for a character and a difficulty', async () => {
  const { cwd } = await atTerminal(
    [],
    ['Who climbs?', `${UP}\r`],
    ['How hard?', `${UP}\r`],
    ['Gnat', 'q'],
  );
  expect(replayIn(cwd).options).toEqual({ character: 'mine:frail', difficulty: HARDEST });
});

test('it does not ask what a flag names', async () => {
  const { cwd, out } = await atTerminal(
    ['--difficulty', '1'],
    ['Who climbs?', `${UP}\r`],
    ['Gnat', 'q'],
  );
  expect(out).not.toContain('How hard?');
  expect(replayIn(cwd).options).toEqual({ character: 'mine:frail', difficulty: 1 });
});

test('quitting at the question starts nothing', async () => {
  const { cwd, code } = await atTerminal([], ['Who climbs?', 'q']);
  expect([code, existsSync(join(cwd, 'cards.json'))]).toEqual([0, false]);
});

test('--daily takes the day in UTC, and continues only that day’s run', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2031-03-04T23:30:00-02:00') });
  onTestFinished(() => void vi.useRealTimers());
  const { game, cwd } = workspace();
  const daily = ['play', 'cards', '--daily'];
  await game(daily);
  expect(replayIn(cwd).seed).toBe('daily-2031-03-05');
  expect(await game(daily)).toMatchObject({ code: 0, err: '' });
  vi.setSystemTime(new Date('2031-03-06T00:00:00Z'));
  expect(await game(daily)).toMatchObject({ code: 2, err: expect.stringContaining('Add --new') });
});

test('game sim takes the characters in turn, unless one is named', { tags: 'slow' }, async () => {
  const { game } = workspace({ 'short.json': PACK });
  const { engines, content } = loadSalu([PACK]);
  const everyone = content.characters.all.map(({ id }) => ({ character: id }));
  const runs = everyone.length + 1;
  const digest = async (...flags: string[]) =>
    (await game(['sim', 'cards', '--runs', `${runs}`, '--json', ...SHORT_ARGS, ...flags])).json()
      .digest;
  const expected = (options: object, rotation?: object[]) =>
    simulate({ engine: engines.run, bot: greedyBot, runs, seed: 1, options, rotation }).digest;

  expect(await digest()).toBe(expected({}, everyone));
  expect(await digest('--character', 'tester')).toBe(expected({ character: 'tester' }));
  expect(await digest('--difficulty', '1')).toBe(expected({ difficulty: 1 }, everyone));
});

test('game sim has the search bot', async () => {
  const { game } = workspace({ 'short.json': PACK });
  const flags = ['--bot', 'search', '--character', 'tester', '--runs', '1', '--json'];
  const run = await game(['sim', 'cards', ...SHORT_ARGS, ...flags]);
  expect([run.code, run.json()]).toMatchObject([0, { bot: 'search', mode: 'run', runs: 1 }]);
});

test('game pack list counts what a run is made of', async () => {
  const { game } = workspace({ 'short.json': PACK });
  const packs = (await game(['pack', 'list', '--json', ...SHORT_ARGS])).json();
  expect(packs.find(({ id }: { id: string }) => id === 'mine').counts).toMatchObject({
    potions: 1,
    events: 1,
    characters: 2,
    difficulties: 1,
    rooms: 0,
    acts: 0,
  });
});
