import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { workspace } from './game.ts';

/** Count to 3. */
const MODULE = `
const game = (state) => ({
  actions: () => (state.n < 3 ? [{ type: 'add' }] : []),
  apply: () => (state.n++, { ok: true, revealed: true }),
  view: () => ({ ...state }),
  outcome: () => (state.n < 3 ? 'ongoing' : 'victory'),
  metrics: () => ({ score: state.n }),
  listen() {},
  clone: () => game({ ...state }),
  sample: () => game({ ...state }),
  serialize: () => ({ ...state }),
});
export default {
  engine: {
    game: 'count', mode: 'run', rulesVersion: 1, packs: [],
    start: () => game({ n: 0 }),
    restore: (saved) => game({ ...(saved.data ?? saved) }),
  },
  choices: { character: [{ value: 'ann', name: 'Ann' }, { value: 'bo', name: 'Bo' }] },
  pieces: () => [{ id: 'charm', kind: 'items' }],
  goals: [
    { id: 'win', name: 'Winner', description: 'Win a run.', when: 'won', unlocks: { character: ['bo'] } },
    { id: 'five', name: 'Five', description: 'Count 5 in all.', total: 'score', target: 5, unlocks: { items: ['charm'] } },
  ],
};`;

function player() {
  const { game, cwd } = workspace({ 'count.mjs': MODULE });
  const play = (flags: string[], keys = 'q\n') =>
    game(['play', '--game', './count.mjs', ...flags], keys);
  return {
    cwd,
    play,
    replay: () => JSON.parse(readFileSync(join(cwd, 'count.json'), 'utf8')).replay,
    progress: async () =>
      (await play(['--goals', '--json']))
        .json()
        .goals.map((goal: { progress: number }) => goal.progress),
  };
}

test('a locked character is refused until a run reaches its goal', async () => {
  const { play } = player();
  const refused = await play(['--character', 'bo']);
  expect(refused.code).not.toBe(0);
  expect(refused.err).toContain('The character "Bo" is still locked. Win a run.');
  expect((await play([], '1 1 1\nq\n')).out).toContain('Goal reached: Winner.');
  expect((await play(['--character', 'bo'])).code).toBe(0);
});

test('the run in progress counts once, and an unlock shows from the next run on', async () => {
  const { play, replay, progress } = player();
  await play([], '1 1 1\nq\n');
  expect(await progress()).toEqual([1, 3]);
  await play([], '1\nq\n');
  expect(await progress()).toEqual([1, 4]);
  expect((await play([], '1\nq\n')).out).toContain('Goal reached: Five.');
  expect(replay().options).toEqual({ remove: { items: ['charm'] } });
  await play(['--new']);
  expect(replay().options).toEqual({});
});

test('a goal stays reached without the history', async () => {
  const { play, progress, cwd } = player();
  await play([], '1 1 1\nq\n');
  for (const file of ['count.json', 'count-history.jsonl']) rmSync(join(cwd, file));
  expect(await progress()).toEqual([1, 0]);
  expect((await play(['--goals'])).out).toMatch(/✓ Winner[^]*○ Five .* 0\/5[^]*1 of 2 goals/);
});

test('--unlock-all and the daily seed leave no piece out, but a newcomer’s seed does', async () => {
  const { play, replay } = player();
  await play([]);
  const { seed } = replay();
  await play(['--new', '--unlock-all', '--character', 'bo']);
  expect(replay().options).toEqual({ character: 'bo' });
  await play(['--new', '--daily']);
  expect(replay().options).toEqual({});
  await play(['--new', '--unlock-all', '--seed', seed]);
  expect(replay().options).toEqual({ remove: { items: ['charm'] } });
});
