import { once } from 'node:events';
import { get } from 'node:http';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { caseFile, HEAD, workspace } from './game.ts';

const FROST = ['--pack', caseFile('packs/frost.json')];
const DUEL = {
  game: 'cards',
  draw: ['strike'],
  enemies: [{ hp: 10 }],
  actions: [{ play: 'strike' }],
};

describe('game scenario', () => {
  test('prints one list of results for all its files', async () => {
    const { game } = workspace({ 'one.json': DUEL });
    const run = await game(['scenario', caseFile('cards.json'), 'one.json', '--json', ...FROST]);
    expect(run.code).toBe(0);
    expect(run.json().at(-1)).toMatchObject({
      outcome: 'ongoing',
      enemies: [{ hp: 4 }],
      discard: ['cards:strike'],
    });
  });

  test.each([
    [{ expect: { enemies: [{ hp: 5 }] } }, 1, 'enemies[0].hp is 4, expected 5'],
    [{ actions: [{ play: 'bash' }] }, 1, 'cardNotInHand'],
    [
      { actions: [{ play: 'bash' }], expect: { error: { code: 'cardNotInHand' } } },
      0,
      '1 passed, 0 failed',
    ],
  ])('%j exits with %i', async (changes, code, said) => {
    const run = await workspace({ 'a.json': { ...DUEL, ...changes } }).game(['scenario', 'a.json']);
    expect(run).toMatchObject({ code, out: expect.stringContaining(said) });
  });
});

describe('game sim', () => {
  test('reports a scenario, and the same seed gives the same digest', async () => {
    const { game } = workspace();
    const sim = async (seed: string) =>
      (
        await game([
          'sim',
          caseFile('reference-fight.json'),
          '--bot',
          'random',
          '--runs',
          '120',
          '--seed',
          seed,
          '--json',
        ])
      ).json();
    const report = await sim('7');
    expect(report).toMatchObject({
      game: 'cards',
      bot: 'random',
      seed: 7,
      runs: 120,
      wins: 120,
      winRate: 1,
      ci95: [expect.closeTo(0.969, 3), 1],
    });
    expect(Object.keys(report.metrics)).toEqual(['actions', 'turns', 'finalHp']);
    expect(await sim('7')).toEqual(report);
    expect((await sim('8')).digest).not.toBe(report.digest);
  });

  test('Ctrl-C prints what is known, marked partial', { tags: 'slow' }, async () => {
    const running = workspace().start(['sim', 'cards', '--runs', '1000000000', '--json']);
    const pressing = setInterval(running.interrupt, 10);
    await running.exit.finally(() => clearInterval(pressing));
    expect(JSON.parse(running.printed.out)).toMatchObject({ partial: true, mode: 'run' });
  });

  test('a broken run fails the command, and its replay shows the fault', async () => {
    const { game, write } = workspace({
      'loop.json': {
        game: 'cards',
        player: { statuses: { snowball: 1 } },
        deck: ['defend'],
        enemies: [{ hp: 9 }],
      },
    });
    const run = await game(['sim', 'loop.json', '--runs', '3', '--json', ...FROST]);
    expect(run).toMatchObject({ code: 1, err: expect.stringContaining('frost:snowball') });
    write('fault.json', run.json().faults.first[0].replay);
    expect((await game(['replay', 'fault.json', ...FROST])).out).toMatch(
      /Action 1 .*frost:snowball/,
    );
  });
});

describe('game replay', () => {
  test('steps through each action', async () => {
    const { game } = workspace();
    await game(['play', 'cards', '--seed', '1'], 'e e');
    const { out } = await game(['replay', 'cards.json', '--step']);
    expect(out.match(/Action \d of 2/g)).toHaveLength(3);
    expect(out).toContain('All 2 actions play as recorded');
  });

  test('names the first action that a changed pack alters', async () => {
    const { game, cwd } = workspace({ 'less.json': { ...HEAD, rules: { draw: 4 } } });
    await game(['play', 'cards', '--seed', '1'], 'e e');
    const saved = readFileSync(join(cwd, 'cards.json'), 'utf8');
    const run = await game(['replay', 'cards.json', '--pack', 'less.json', '--json']);
    expect([run.code, run.json()]).toMatchObject([
      1,
      { ok: false, divergence: { action: 0 }, changedPacks: ['mine'] },
    ]);
    expect(readFileSync(join(cwd, 'cards.json'), 'utf8')).toBe(saved);
  });
});

describe('game web', () => {
  test('serves its own files and the packs on loopback, and refuses a taken port', async () => {
    const { start, game } = workspace({
      'site/index.html': 'the app',
      'secret.txt': 'no',
      'mine.yaml': HEAD,
    });
    const server = start(['web', '--port', '0', '--pack', 'mine.yaml']);
    await vi.waitFor(
      () => expect(server.printed.out).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\n$/),
      20_000,
    );
    const url = server.printed.out.trim();
    const page = await fetch(url);
    expect([await page.text(), page.headers.get('content-security-policy')]).toEqual([
      'the app',
      expect.stringContaining("default-src 'self'"),
    ]);
    expect(await (await fetch(`${url}packs.json`)).json()).toEqual([
      { file: 'mine.yaml', data: HEAD },
    ]);
    // Unlike `fetch`, this sends a path as it is written.
    const statusOf = async (path: string) =>
      (await once(get(url, { path }), 'response'))[0].resume().statusCode;
    for (const up of [
      '../',
      '..%2f',
      '%2e%2e/',
      '..\\',
      '/../',
      '%00/../../',
      '%/../../',
      'packs/../../',
    ])
      expect(await statusOf(`/${up}secret.txt`), up).toBe(404);
    expect((await game(['web', '--port', new URL(url).port])).err).toContain('is in use');
    server.interrupt();
    expect(await server.exit).toBe(0);
  });
});

describe('mistakes and help', () => {
  test.each([
    ['scenario nothing.json', 'nothing.json: There is no such file.'],
    ['scenario empty.json', 'holds no scenario'],
    ['scenario typo.json', 'Did you mean "strike"?'],
    ['scenario .', 'is a folder'],
    ['sim crads', 'Did you mean "cards"?'],
    ['sim cards --bot gredy', 'Did you mean "greedy"?'],
    ['sim cards --runs 0', 'whole number'],
    ['sim two.json', 'Name one with --scenario'],
    ['replay typo.json', 'neither a save nor a replay'],
    ['pack list --pack nowhere', 'no such file, folder or installed package'],
    ['play cards --character nobody', 'There is no character "nobody"'],
    ['play cards --lang french', 'Use a language tag'],
    ['play cards --lang fr', 'Use en or zh, or add a pack'],
    ['play cards --rules classic', '--rules does not apply to cards'],
    ['play cards --narrator-model tiny', '--narrator-model does not apply to cards'],
    ['play rpg --character nobody', '--character does not apply to rpg'],
    ['play rpg --difficulty hrad', 'Did you mean "hard"?'],
    ['play rpg --rules modern', 'There is no rule set "modern"'],
    ['play rpg --narrator nowhere', 'http or https'],
    ['play rpg --narrator-model tiny', 'Add --narrator URL'],
    ['sim cards --difficulty hard', 'difficulty: Expected a number'],
    ['play cards --difficulty 100', 'difficulty'],
    ['play cards --daily --seed 1', 'cannot be used with'],
    ['play cards --history --new', 'cannot be used with'],
    ['play cards --json', 'Add --history'],
    ['play', 'Name one game to play'],
    ['play cards --game rpg', 'Name one game to play'],
    ['sim defense --rules classic', '--rules does not apply to defense'],
    ['sim rpg --scenario one', '--scenario does not apply'],
    ['sim one.json --character nobody', '--character does not apply to this scenario'],
    ['web', 'has not been built'],
    ['dance', 'unknown command'],
  ])('game %s exits with 2 and no stack trace', async (line, said) => {
    const { game } = workspace({
      'empty.json': [],
      'typo.json': { ...DUEL, draw: ['strik'] },
      'one.json': DUEL,
      'two.json': [DUEL, DUEL],
    });
    const run = await game(line.split(' '));
    expect(run).toMatchObject({ code: 2, out: '', err: expect.stringContaining(said) });
    expect(run.err).not.toMatch(/^\s+at /m);
  });

  test.each([
    '',
    'web',
    'play',
    'scenario',
    'sim',
    'compare',
    'check',
    'tune',
    'replay',
    'pack',
    'pack list',
  ])('game %s --help has an example in both languages', async (command) => {
    const { game } = workspace();
    const args = [...command.split(' ').filter(Boolean), '--help'];
    expect((await game(args)).out).toContain(`Example:\n  game ${command}`);
    expect((await game(args, '', { env: { LANG: 'zh_CN.UTF-8' } })).out).toContain('示例');
  });
});
