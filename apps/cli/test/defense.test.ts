import { readFileSync } from 'node:fs';
import { loadKeyboardWarrior } from '@game/catalog/defense';
import { Session } from '@game/kernel';
import { describe, expect, test } from 'vitest';
import { caseFile, workspace } from './game.ts';

const HEAD = {
  format: 1,
  id: 'mine',
  version: '1.0.0',
  game: 'defense',
  requires: { defense: '*' },
};
const DUEL = {
  game: 'defense',
  name: 'duel',
  bay: [{ row: 0, col: 0, weapon: 'pistol' }],
  enemies: [{ row: 0, x: 100, hp: 24 }],
  seconds: 3,
};

describe('game scenario', () => {
  test('passes the defense cases', async () => {
    const all = JSON.parse(readFileSync(caseFile('defense.json'), 'utf8')) as object[];
    const cases = all.filter((each) => 'game' in each);
    const run = await workspace({ 'cases.json': cases }).game(['scenario', 'cases.json']);
    expect(run).toMatchObject({
      code: 0,
      out: expect.stringContaining(`${cases.length} passed, 0 failed`),
    });
  });

  test('gives the whole result, and fails on a wrong expectation', async () => {
    const { game } = workspace({ 'duel.json': { ...DUEL, expect: { kills: 2 } } });
    const run = await game(['scenario', 'duel.json', '--json']);
    const result = {
      outcome: 'ongoing',
      hp: 100,
      shots: 2,
      kills: 1,
      damageDealt: 24,
      enemiesLeft: 0,
    };
    expect([run.code, run.json()]).toEqual([
      1,
      [{ name: 'duel', ...result, failures: ['kills is 1, expected 2'] }],
    ]);
  });
});

describe('game sim', () => {
  // Trolls this strong end a run within a few waves.
  const brutal = { ...HEAD, difficulties: [{ id: 'brutal', name: 'Brutal', hp: 50, damage: 50 }] };

  test.each(['random', 'greedy'])(
    'plays whole runs with the %s bot, the same each time',
    async (bot) => {
      const { game } = workspace({ 'brutal.json': brutal });
      const args =
        `sim defense --bot ${bot} --runs 2 --pack brutal.json --difficulty brutal --json`.split(
          ' ',
        );
      const report = (await game(args)).json();
      expect(report).toMatchObject({
        game: 'defense',
        mode: 'run',
        bot,
        runs: 2,
        wins: 0,
        faults: { count: 0 },
      });
      expect((await game(args)).json().digest).toBe(report.digest);
    },
  );

  test('plays a scenario, where lasting it out is a win', async () => {
    const run = await workspace({ 'duel.json': DUEL }).game([
      'sim',
      'duel.json',
      '--runs',
      '3',
      '--json',
    ]);
    expect(run.json()).toMatchObject({
      mode: 'drill',
      wins: 3,
      metrics: { kills: { mean: 1 }, seconds: { mean: 3 } },
    });
  });
});

describe('game replay', () => {
  function recorded() {
    const session = Session.start(loadKeyboardWarrior().engines.run, 1, {});
    session.apply({ type: 'startWave' });
    for (let frame = 0; frame < 30; frame++) session.apply({ type: 'advance', ticks: 4 });
    return workspace({
      'run.json': session.save(),
      'frail.json': { ...HEAD, rules: { maxHp: 7 } },
    });
  }

  test('checks a save, whose frames are merged into one action', async () => {
    const run = await recorded().game(['replay', 'run.json']);
    expect(run).toMatchObject({
      code: 0,
      out: expect.stringContaining('All 2 actions play as recorded'),
    });
  });

  test('steps through it', async () => {
    const { out } = await recorded().game(['replay', 'run.json', '--step']);
    expect(out.match(/Wave 1, tick \d+/g)).toEqual(
      [0, 0, 120].map((tick) => `Wave 1, tick ${tick}`),
    );
  });

  test('says so when a pack changes the game', async () => {
    const run = await recorded().game(['replay', 'run.json', '--pack', 'frail.json', '--json']);
    expect([run.code, run.json()]).toMatchObject([
      1,
      { divergence: { action: 0 }, changedPacks: ['mine'] },
    ]);
  });
});

test('game pack list takes packs for both games at once, as data and as code', async () => {
  const { game } = workspace({
    'mine.json': { ...HEAD, items: [{ id: 'hat', name: 'Hat', price: 1 }] },
    'coded.mjs': `export default ({ field, ability }) => ({
      ...${JSON.stringify({ ...HEAD, id: 'coded' })},
      abilities: { idle: ability({ fields: { time: field.seconds() }, run() {}, describe: () => [] }) },
    });`,
  });
  const flags = [caseFile('packs/frost.json'), 'mine.json', 'coded.mjs'].flatMap((pack) => [
    '--pack',
    pack,
  ]);
  const packs: { stock: boolean }[] = (await game(['pack', 'list', '--json', ...flags])).json();
  expect(packs.filter(({ stock }) => !stock)).toMatchObject([
    { id: 'frost', game: 'cards', code: false },
    { id: 'coded', game: 'defense', code: true },
    { id: 'mine', game: 'defense', code: false, counts: { items: 1 } },
  ]);
});
