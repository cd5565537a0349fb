import { writeFileSync } from 'node:fs';
import type { Replay } from '@game/kernel';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { buildExample } from '../harness/projects.ts';
import type { Served, Shell } from '../harness/shell.ts';

/** Prints a true replay and its score, for the options and the packs in its argument. */
const PLAYER = `
import { randomBot } from '@game/battle-engine';
import { loadSalu } from '@game/catalog/cards';
import { Seat, Session } from '@game/kernel';

const { seed = 'contest', options = {}, packs = [] } = JSON.parse(process.argv[2]);
const session = Session.start(loadSalu(packs).engines.run, seed, options);
const seat = new Seat(session, 1);
while (session.outcome() === 'ongoing') session.apply(seat.ask(randomBot));
console.log(JSON.stringify({ replay: session.replay(), score: session.view().score.total }));
`;

let example: Shell;
let server: Served;
let honest: Replay;

async function play(terms: object): Promise<{ replay: Replay; score: number }> {
  return JSON.parse(await example.run(process.execPath, ['player.js', JSON.stringify(terms)]));
}

async function submit(replay: unknown, name = 'tester') {
  const body = typeof replay === 'string' ? replay : JSON.stringify(replay);
  const response = await fetch(`${server.url}?${new URLSearchParams({ name })}`, {
    method: 'POST',
    body,
  });
  return { status: response.status, ...(await response.json()) };
}

const board = async () => (await (await fetch(server.url)).json()).entries;

beforeAll(async () => {
  example = (await buildExample('leaderboard')).with({
    HOST: undefined,
    SEED: undefined,
    PORT: '0',
  });
  writeFileSync(example.path('player.js'), PLAYER);
  honest = JSON.parse(await example.npm('run', '--silent', 'bot'));
  server = await example.serve(process.execPath, ['dist/main.js']);
});
afterAll(() => server?.stop());

test('runs are ranked by the scores that they replay to, and each counts once', async () => {
  const { replay, score } = await play({ options: { character: 'ironclad', difficulty: 1 } });
  expect(await submit(replay, 'random')).toEqual({ status: 201, rank: 1, score });
  expect(await submit(honest, 'greedy')).toMatchObject({ status: 201, rank: 1 });
  expect(await submit({ ...honest, hashes: [] })).toMatchObject({ status: 409, code: 'duplicate' });
  expect(await board()).toMatchObject([{ name: 'greedy' }, { name: 'random', score }]);
});

const MOD = { format: 1, id: 'mod', version: '1.0.0', game: 'cards' };
const EASY = {
  ...MOD,
  requires: { cards: '*' },
  patches: [{ target: 'ironclad', set: { maxHp: 200 } }],
};
const END_TURN = { type: 'endTurn' };

test.each<[string, string, () => unknown]>([
  [
    'a changed action',
    'diverged',
    () => ({ ...honest, actions: honest.actions.with(0, END_TURN) }),
  ],
  [
    'an illegal action without hashes',
    'diverged',
    () => ({ ...honest, actions: [{ type: 'play', card: 999 }], hashes: [] }),
  ],
  ['an action that is none', 'diverged', () => ({ ...honest, actions: [null], hashes: [] })],
  ['a claimed score', 'invalid', () => ({ ...honest, score: 9999 })],
  ['a run cut short', 'unfinished', () => ({ ...honest, actions: honest.actions.slice(0, 5) })],
  ['too many actions', 'tooLong', () => ({ ...honest, actions: Array(10_001).fill(END_TURN) })],
  ['another seed', 'wrongSeed', async () => (await play({ seed: 'lucky' })).replay],
  [
    'a better deck',
    'foreignOptions',
    async () => (await play({ options: { add: { cards: ['bash'] } } })).replay,
  ],
  ['an unknown character', 'invalid', () => ({ ...honest, options: { character: 'nobody' } })],
  ['another pack', 'missingPack', async () => (await play({ packs: [MOD] })).replay],
  [
    'a pack that is left unsaid',
    'diverged',
    async () => ({ ...(await play({ packs: [EASY] })).replay, packs: honest.packs }),
  ],
  [
    'changed stock packs',
    'changedPacks',
    () => ({ ...honest, packs: honest.packs.map((pack) => ({ ...pack, hash: '0' })) }),
  ],
  ['other rules', 'otherRules', () => ({ ...honest, rulesVersion: 0 })],
  ['another game', 'wrongGame', () => ({ ...honest, game: 'rpg' })],
  ['broken JSON', 'unreadable', () => '{"type": '],
])('%s is refused as %s', async (_what, code, make) => {
  const before = await board();
  expect(await submit(await make())).toEqual({ status: 422, code, message: expect.any(String) });
  expect(await board()).toEqual(before);
});

test('a large body, a bad name and an unknown path are refused', async () => {
  expect(await submit(' '.repeat(1_000_001))).toMatchObject({ status: 413, code: 'tooLarge' });
  expect(await submit(honest, '<b>')).toMatchObject({ status: 400, code: 'badName' });
  expect((await fetch(`${server.url}elsewhere`)).status).toBe(404);
});

test('a port that is no number, or is taken, is reported', async () => {
  const start = (PORT: string) => example.with({ PORT }).run(process.execPath, ['dist/main.js']);
  await expect(start('eighty')).rejects.toThrow('PORT must be a number');
  await expect(start(new URL(server.url).port)).rejects.toThrow('cannot listen');
});
