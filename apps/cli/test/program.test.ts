import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { workspace } from './game.ts';
import { COMMAND, HANG, leftBehind, program } from './program.ts';

function lab(source: string, files: Record<string, unknown> = {}) {
  const space = workspace({ 'game.cjs': source, ...files });
  const argsOf = (line: string) => [...line.split(' '), '--command', COMMAND];
  const game = (line: string, ...more: string[]) => space.game([...argsOf(line), ...more]);
  const read = (file: string) => readFileSync(join(space.cwd, file), 'utf8');
  return Object.assign(game, { ...space, argsOf, read });
}

const TARGETS = {
  targets: [{ name: 'Even', min: 0.4, max: 0.6 }],
  parameters: [{ option: 'odds', from: 0.9, min: 0.1, max: 0.9, step: 0.2 }],
};

test('a program is given its jobs, and its report is the same however it writes and is shared', async () => {
  const game = lab(program('', `fs.appendFileSync('jobs', JSON.stringify(jobs) + '\\n');`), {
    'mine.yaml': 'odds: 0.1\nname: a',
  });
  const line = 'sim --runs 300 --json --options mine.yaml --option odds=0.75 --option name=龙';
  const one = await game(`${line} --workers 1`);
  const shares = game.read('jobs').trim().split('\n');
  const jobs = shares.flatMap((share) => JSON.parse(share)).filter(({ run }) => run === 0);
  expect(shares.length).toBeLessThan(10);
  expect(jobs[0]).toEqual({
    run: 0,
    seed: '1/0',
    seedNumber: expect.any(Number),
    options: { odds: 0.75, name: '龙' },
  });
  expect(one).toMatchObject({ code: 0, err: '' });
  expect(one.json().winRate).toBeCloseTo(0.75, 1);

  const untidy = `held = JSON.stringify(result).replace(/"run":\\d+/, '$&.0') + '\\r\\n\\r\\n' + held; continue;`;
  const noise = `console.log('banner'.repeat(1e5)); write('\\uFEFF' + held.trim());`;
  game.write('game.cjs', program(untidy, noise));
  expect((await game(`${line} --workers 3`)).json()).toEqual(one.json());
});

test('results for several seats give the figures of seats, and options can rotate through them', async () => {
  const duel = `result = { run, results: (options.power ?? [2, 1]).map((power) => Math.round(power * roll)) };`;
  const rotated = { options: { power: [9, 1] }, perPlayer: ['power'], budget: 200 };
  const game = lab(program(duel), {
    'targets.json': { ...rotated, targets: [{ name: 'Stronger', metric: 'advantage', min: 0.8 }] },
  });
  const report = (await game('sim --runs 400 --json --workers 1')).json();
  expect(report.seats).toMatchObject([{ winRate: expect.closeTo(0.5, 1) }, { winRate: 0 }]);
  expect(report.drawRate).toBeCloseTo(1 - report.seats[0].winRate);
  expect((await game('check targets.json --workers 1')).code).toBe(0);
});

test('compare takes other options or another program for its second side', async () => {
  const game = lab(program(), { 'other.cjs': program(`result.outcome = 'victory';`) });
  const line = 'compare --runs 30 --json --option odds=0';
  const differenceOf = async (...more: string[]) => (await game(line, ...more)).json().winRate;
  expect(await differenceOf('--with-option', 'odds=1')).toMatchObject({ difference: 1 });
  const other = COMMAND.replace('game.cjs', 'other.cjs');
  expect(await differenceOf('--with-command', other)).toMatchObject({ difference: 1 });
});

test('tune mends an option, and check takes the file that it writes', async () => {
  const game = lab(program('if (!options.odds) process.exit(1);'), { 't.json': TARGETS });
  expect(await game('tune t.json --out tuned --workers 1')).toMatchObject({ code: 0 });
  expect(JSON.parse(game.read('tuned/options.json'))).toEqual({ odds: 0.5 });
  expect((await game('check t.json --options tuned/options.json --workers 1')).code).toBe(0);
});

test('tune tells of a fault under values that it did not keep', async () => {
  const game = lab(program('if (options.odds === 0.9 && run === 3) continue;'), {
    't.json': TARGETS,
  });
  const { code, err } = await game('tune t.json --trials 1 --budget 40 --workers 1');
  expect([code, err]).toEqual([1, expect.stringContaining('In run 3 ')]);
});

test('a crash is a fault of its run, with the end of the error output as plain text', async () => {
  const crash = `console.error('x'.repeat(1e4) + '\\n\\x1b[31mno more\\x07cards'); process.exit(3);`;
  const game = lab(program(`if (run === 7) { ${crash} }`));
  const { code, err, json } = await game('sim --runs 40 --json --workers 1');
  expect([code, json().faults]).toMatchObject([1, { count: 1, first: [{ run: 7, seed: '1/7' }] }]);
  expect(err).toMatch(/run 7 .*exit code 3[^]*\| no more cards\n$/);
  expect(err.length).toBeLessThan(2500);
});

test('a program that cannot start, or that breaks on every run, ends early', async () => {
  const game = lab(`require('fs').appendFileSync('starts', '.'); throw new Error('no deck');`, {
    't.json': TARGETS,
  });
  const { code, err } = await game('tune t.json');
  expect([code, err]).toEqual([1, expect.stringContaining('no deck')]);
  expect(game.read('starts').length).toBeLessThan(20);
  expect(await game.game(['sim', '--command', './absent'])).toMatchObject({
    code: 2,
    err: expect.stringContaining('The program cannot start'),
  });
});

test('a time-out is a fault, and leaves no process or file', async () => {
  const game = lab(program(HANG));
  const { code, err } = await game('sim --runs 1 --timeout 2');
  expect([code, err]).toEqual([1, expect.stringMatching(/run 0 .*timed out[^]*stuck here/)]);
  await expect.poll(() => leftBehind(game.cwd)).toEqual([]);
});

test('Ctrl-C gives a partial report, and leaves no process or file', async () => {
  const game = lab(program(`if (jobs.length > 16) ${HANG}`));
  const { printed, exit, interrupt } = game.start(game.argsOf('sim --workers 1'));
  await expect.poll(() => existsSync(join(game.cwd, 'stuck')), { timeout: 20_000 }).toBe(true);
  interrupt();
  await exit;
  expect(printed.out).toContain('Partial');
  await expect.poll(() => leftBehind(game.cwd)).toEqual([]);
});

test.each([
  ['sim --bot random', 'cannot be used with'],
  ['sim --option odds', 'sets no option'],
  ['sim --option a.b=1', 'only a part of an option'],
  ['sim --options list.json', 'holds no options'],
  ['check', 'Name a targets file'],
  ['check bot.json', 'its own bots'],
  ['check command.json', 'Unknown field'],
])('%s is refused before the program starts', async (line, message) => {
  const game = lab(`require('fs').writeFileSync('started', '');`, {
    'list.json': [],
    'bot.json': { ...TARGETS, bot: 'greedy' },
    'command.json': { ...TARGETS, command: COMMAND },
  });
  expect(await game(line)).toMatchObject({ code: 2, err: expect.stringContaining(message) });
  expect(existsSync(join(game.cwd, 'started'))).toBe(false);
});
