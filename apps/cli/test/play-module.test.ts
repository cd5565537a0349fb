import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { workspace } from './game.ts';

/** Count to the goal exactly. One action has the name of a move among pages. */
const counting = (id = 'count', parts = '') => `
const game = (state, listener) => ({
  actions: () => (state.n < state.goal ? [{ type: 'add', by: 1 }, { type: 'add', by: 2 }, { type: 'back' }] : []),
  apply({ by = -1 }) {
    if (state.n + by < 0) return { ok: false, code: 'atStart', message: 'You are at the start.' };
    state.n += by;
    listener?.({ type: 'reached', n: state.n });
    return { ok: true, revealed: false };
  },
  view: () => ({ ...state, motto: '\\x1b[2Jonward' }),
  outcome: () => (state.n < state.goal ? 'ongoing' : state.n === state.goal ? 'victory' : 'defeat'),
  metrics: () => ({ score: state.n }),
  listen: (next) => void (listener = next),
  clone: () => game({ ...state }),
  sample: () => game({ ...state }),
  serialize: () => ({ ...state }),
});
export default {
  engine: {
    game: '${id}', mode: 'run', rulesVersion: 1, packs: [],
    start: (seed, { goal }) => game({ n: 0, goal }),
    restore: (saved) => game({ ...(saved.data ?? saved) }),
  },
  options: { goal: 3 },
  ${parts}
};`;

const MODULE = ['--game', './count.mjs'];
const PLAY = ['play', ...MODULE];

test('a module with only an engine is played, saved, undone and listed in a history', async () => {
  const { game } = workspace({ 'count.mjs': counting() });
  const first = await game([...PLAY, '--seed', 's'], '3\n2 3\n');
  expect(first.out).toMatch(/1 add by 1[^]*You are at the start[^]*n: 1\n[^]*reached n 1/);
  expect(first.out).toContain('To go on: game play --game ./count.mjs');
  expect(first.out).not.toContain('\x1b');
  const second = await game(PLAY, 'u\n1\n');
  expect(second.out).toMatch(/n: 2\n[^]*Undone[^]*Victory!\n[^]*Score 3\. Past runs/);
  expect((await game([...PLAY, '--history', '--json'])).json()).toMatchObject({
    statistics: { runs: 1, wins: 1 },
    runs: [{ seed: 's', outcome: 'victory', metrics: { score: 3 } }],
  });
});

test('its replay is verified and stepped through in the module’s own words', async () => {
  const words = `describeAction: ({ by }) => [{ text: 'Step ' + by }],
    describeEvents: ({ events }, language) => events.map(({ n }) => [{ text: language + n }]),`;
  const { game } = workspace({ 'count.mjs': counting('count', words) });
  await game(PLAY, '2 2');
  const replay = ['replay', 'count.json', ...MODULE];
  expect((await game([...replay, '--json'])).json()).toMatchObject({
    game: 'count',
    ok: true,
    actions: 2,
    outcome: 'defeat',
  });
  expect((await game([...replay, '--step'])).out).toMatch(
    /Action 2 of 2\n› Step 2\nen4\n─+\nn: 4\n[^]*was lost/,
  );
  expect(await game(['replay', 'count.json'])).toMatchObject({
    code: 2,
    err: expect.stringContaining('--game MODULE'),
  });
});

test('a view’s lists are in words, with names for IDs', async () => {
  const content = `content: { packs: [], definitions: [{ id: 'count:ace', name: 'Ace' }] }`;
  const lists = `hand: ['count:ace', 'two'], up: [true, false], pile: [], motto`;
  const { game } = workspace({ 'count.mjs': counting('count', content).replace('motto', lists) });
  expect((await game(PLAY, '1')).out).toContain('hand: Ace, two\nup: ✓, ✗\npile: –\n');
});

test('a new run asks for the module’s choices', async () => {
  const choices = `choices: { goal: [{ value: 3, name: 'Near' }, { value: 9, name: 'Far' }] }`;
  const { start, cwd } = workspace({ 'count.mjs': counting('count', choices) });
  const stdin = Object.assign(new PassThrough(), { isTTY: true });
  const { printed, exit } = start(PLAY, { stdin }, { isTTY: true });
  await expect.poll(() => printed.out, { timeout: 20_000 }).toContain('Far');
  stdin.write('2');
  await expect.poll(() => printed.out, { timeout: 20_000 }).toContain('add by 1');
  stdin.write('q');
  await exit;
  expect(JSON.parse(readFileSync(join(cwd, 'count.json'), 'utf8')).state.goal).toBe(9);
});

test('a game whose ID reads like a path is saved in the data folder', async () => {
  const { game, cwd } = workspace({ 'count.mjs': counting('../count') });
  await game(PLAY, '1', { env: { TRIPTYCH_HOME: 'home' } });
  expect(readdirSync(join(cwd, 'home'))).toEqual(['..%2Fcount.json']);
});
