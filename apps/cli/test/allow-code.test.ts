import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createProgram } from '../src/program.ts';
import { Cli } from '../src/cli.ts';
import { HEAD, workspace } from './game.ts';

const FIGHT = { name: 'a fight', game: 'cards', deck: ['strike'], enemies: [{ hp: 1 }] };
const TARGETS = { game: 'cards', scenario: 'fight.json', targets: [{ name: 'any', min: 0 }] };

/** A code pack and a bot, each as a folder and as a package. Importing any of them leaves a file. */
function withCode() {
  const place = workspace({
    'site/index.html': '',
    'fight.json': FIGHT,
    'targets.json': TARGETS,
    'theirs.json': { ...TARGETS, bot: './bot/index.js' },
    'dependent.json': { ...HEAD, id: 'dependent', requires: { mine: '*' } },
  });
  const trace = join(place.cwd, 'ran');
  const start = `import { writeFileSync } from 'node:fs'; writeFileSync(${JSON.stringify(trace)}, '');`;
  for (const root of ['', 'node_modules/their-']) {
    place.write(`${root}pack/package.json`, { type: 'module', triptych: { code: 'index.js' } });
    place.write(`${root}pack/index.js`, `${start} export default () => (${JSON.stringify(HEAD)});`);
    place.write(`${root}bot/package.json`, { type: 'module' });
    place.write(`${root}bot/index.js`, `${start} export default ({ actions }) => actions[0];`);
  }
  return { ...place, hasRun: () => existsSync(trace) };
}

test.each([
  'pack list --pack pack',
  'pack list --pack their-pack',
  'pack check pack',
  'pack check their-pack --static',
  'pack check dependent.json --pack pack',
  'pack dev pack --port 0',
  'web --pack pack --port 0',
  'play cards --pack pack',
  'play cards --history --pack pack',
  'scenario fight.json --pack pack',
  'sim fight.json --pack pack',
  'sim fight.json --bot ./bot',
  'sim fight.json --bot their-bot',
  'sim --game their-bot',
  'compare fight.json --with-pack pack',
  'compare fight.json --with-bot their-bot',
  'check targets.json --pack pack',
  'check theirs.json',
  'tune theirs.json',
])('game %s runs nothing, and names --allow-code', async (line) => {
  const { game, hasRun } = withCode();
  const { code, err } = await game(line.split(' '));
  expect([code, err, hasRun()]).toEqual([2, expect.stringContaining('--allow-code'), false]);
});

test.each([
  'pack list --pack their-pack --allow-code',
  'pack check pack --static --allow-code',
  'pack list --pack pack/index.js',
  'sim fight.json --runs 1 --bot their-bot --allow-code',
  'sim fight.json --runs 1 --bot ./bot/index.js',
  'check theirs.json --budget 30 --allow-code',
  'check theirs.json --budget 30 --bot ./bot/index.js',
])('game %s runs the code', async (line) => {
  const { game, hasRun } = withCode();
  expect([(await game(line.split(' '))).code, hasRun()]).toEqual([0, true]);
});

test('a pack does not load the installed package that it requires', async () => {
  const { game, write, hasRun } = withCode();
  write('dependent.json', { ...HEAD, requires: { 'their-pack': '*' } });
  const { code } = await game(['pack', 'list', '--pack', 'dependent.json', '--allow-code']);
  expect([code, hasRun()]).toEqual([2, false]);
});

test('every command that takes packs takes --allow-code and --encoding', () => {
  const terminal = new Cli({ env: {}, stdout: {} } as Cli['host'], 'en');
  const all = (command: Command): Command[] => [command, ...command.commands.flatMap(all)];
  const flags = all(createProgram(terminal))
    .map(({ options }) => options.map(({ long }) => long))
    .filter((names) => names.includes('--pack'));
  expect(flags.length).toBeGreaterThan(10);
  for (const names of flags)
    expect(names).toEqual(expect.arrayContaining(['--allow-code', '--encoding']));
});

test("game pack dev does not run a package's build script unasked", async () => {
  const { start, write, hasRun } = withCode();
  write('data/package.json', { scripts: { build: 'node ../pack/index.js' } });
  write('data/pack.json', HEAD);
  const { printed, interrupt } = start(['pack', 'dev', 'data', '--port', '0']);
  onTestFinished(interrupt);
  await vi.waitFor(() => expect(printed.out).toContain('http'), 30_000);
  write('data/pack.ts', '');
  await vi.waitFor(() => expect(printed.err).toContain('--allow-code'), 30_000);
  expect(hasRun()).toBe(false);
});
