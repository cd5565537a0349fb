import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { HEAD, workspace } from './game.ts';

const QUICK = ['--bot', 'random', '--runs', '20', '--workers', '1', '--json'];

const packOf = (maxHp: number, version = '1.0.0') => ({
  ...HEAD,
  version,
  patches: [{ target: 'ironclad', in: 'characters', set: { maxHp } }],
});
const codeOf = (maxHp: number) => `export default () => (${JSON.stringify(packOf(maxHp))});`;

/** A repository with the cards starter in `games/wood`, and a temporary folder of its own. */
async function repository() {
  const space = workspace();
  const [root, temporary] = [join(space.cwd, 'repo'), join(space.cwd, 'tmp')];
  mkdirSync(temporary);
  vi.stubEnv('TMPDIR', temporary);
  onTestFinished(() => void vi.unstubAllEnvs());
  await space.game(['new', 'repo/games/wood']);
  const git = (...args: string[]) =>
    execFileSync(
      'git',
      ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args],
      {
        cwd: root,
        encoding: 'utf8',
      },
    );
  const commit = () => (git('add', '-A'), git('commit', '-qm', 'Change'));
  git('init', '-qb', 'main');
  commit();
  const edit = (file: string, from: string, to: string) => {
    const path = `repo/games/wood/${file}`;
    space.write(path, readFileSync(join(space.cwd, path), 'utf8').replace(from, to));
  };
  const diff = (args: string[], folder = 'games/wood', host = {}) =>
    space.game(['diff', ...QUICK, ...args], '', { cwd: join(root, folder), ...host });
  return { ...space, root, temporary, git, commit, edit, diff };
}

const slashAt = (damage: number) => `slash,Slash,attack,starter,1,${damage},`;
const numbersOf = ({ changes }: { changes: { from: unknown; to: unknown }[] }) =>
  changes.map(({ from, to }) => [from, to]);

describe('game compare, with two versions of a pack', () => {
  const zip = zipSync({ 'pack.json': Buffer.from(JSON.stringify(packOf(500))) });
  test.each([
    ['new.json', { 'new.json': packOf(500, '2.0.0') }],
    ['new', { 'new/pack.yaml': packOf(500, '0.1.0') }],
    ['new.zip', { 'new.zip': zip }],
    ['new.mjs', { 'new.mjs': codeOf(500) }],
  ])('%s replaces the old, and names the game', async (name, files) => {
    const { game } = workspace({ 'old.json': packOf(5), ...files });
    const { json } = await game(['compare', '--pack', 'old.json', '--with-pack', name, ...QUICK]);
    expect(json().metrics.floor.ci95[0]).toBeGreaterThan(0);
  });

  test('in a project, they stand in for its own pack', async () => {
    const { game, root, write } = await repository();
    const cwd = join(root, 'games/wood');
    const own = readFileSync(join(cwd, 'pack.yaml'), 'utf8');
    write('repo/games/wood/new.yaml', own.replace('maxHp: 56', 'maxHp: 900'));
    for (const old of [[], ['--pack', 'pack.yaml']]) {
      const found = await game(['compare', ...old, '--with-pack', 'new.yaml', ...QUICK], '', {
        cwd,
      });
      expect(found.json().winRate.ci95[0]).toBeGreaterThan(0);
    }
  });
});

test(
  'an edit to a project’s numbers is judged by the bot that its patch would be',
  { tags: 'slow', timeout: 120_000 },
  async () => {
    const { game, root, write, edit, commit } = await repository();
    const patches = [{ target: 'stump', in: 'enemies', set: { hp: 149 } }];
    write('repo/games/wood/patch.json', { ...HEAD, requires: { core: '*' }, patches });
    edit('pack.yaml', 'maxHp: 56', 'maxHp: 36');
    commit();
    const cwd = join(root, 'games/wood');
    const run = async (...args: string[]) =>
      (await game([...args, '--runs', '200', '--workers', '1', '--json'], '', { cwd })).json();
    const patched = await run('compare', '--with-pack', 'patch.json');
    write(
      'repo/games/wood/new.csv',
      readFileSync(join(cwd, 'enemies.csv'), 'utf8').replace(',150,', ',149,'),
    );
    write(
      'repo/games/wood/new.yaml',
      readFileSync(join(cwd, 'pack.yaml'), 'utf8').replace('enemies.csv', 'new.csv'),
    );
    expect((await run('compare', '--with-pack', 'new.yaml')).after.digest).toBe(
      patched.after.digest,
    );
    edit('enemies.csv', ',150,', ',149,');
    expect((await run('diff')).winRate).toMatchObject(patched.winRate);

    // Nor is it another bot once a definition has come or gone.
    const before = readFileSync(join(cwd, 'pack.yaml'), 'utf8');
    const unreachable = '\nrelics:\n  - { id: idle, name: Idle, rarity: event }\n';
    expect(before).toContain('\nrelics:\n');
    write('repo/games/wood/pack.yaml', before.replace('\nrelics:\n', unreachable));
    expect((await run('diff')).winRate).toMatchObject(patched.winRate);
    commit();
    write('repo/games/wood/pack.yaml', before);
    expect((await run('diff')).winRate).toMatchObject({ difference: 0 });
  },
);

describe('game diff', { timeout: 60_000 }, () => {
  test('two packs are measured in their game, by character and against its targets', async () => {
    const { game } = workspace({ 'old.json': packOf(5), 'new.json': packOf(500) });
    const found = (
      await game(['diff', 'old.json', 'new.json', ...QUICK, '--only', 'random'])
    ).json();
    expect(found.changes).toMatchObject([
      { id: 'cards:ironclad', path: 'maxHp', from: 5, to: 500 },
    ]);
    expect(found.characters).toHaveLength(3);
    expect(found.targets[0]).toMatchObject({ name: 'ironclad, random', runs: 20 });
  });

  test('a pack’s rules are listed against the rule set that they override', async () => {
    const head = { ...HEAD, game: 'rpg', requires: {} };
    const rules = { enemyTypes: { normal: { hp: 7 } } };
    const targets = { targets: [{ name: 'Any', max: 1 }] };
    const { game } = workspace({ 'a.json': head, 'b.json': { ...head, rules }, 't.json': targets });
    const flags = [...QUICK, '--runs', '1', '--targets', 't.json'];
    const { changes } = (await game(['diff', 'a.json', 'b.json', ...flags])).json();
    expect(changes).toMatchObject([
      { section: 'rules', path: 'enemyTypes.normal.hp', from: expect.any(Number), to: 7 },
    ]);
  });

  test('each way to name a version finds its sheets, and leaves the repository as it was', async () => {
    const { cwd, root, temporary, git, commit, edit, diff } = await repository();
    cpSync(join(root, 'games/wood'), join(cwd, 'copy'), { recursive: true });
    edit('cards.csv', slashAt(6), slashAt(7));
    commit();
    edit('cards.csv', slashAt(7), slashAt(8));
    git('add', '-A');
    edit('cards.csv', slashAt(8), slashAt(5));
    const state = () => [readFileSync(join(root, '.git/index')), readdirSync(join(root, '.git'))];
    const earlier = state();
    const cases: [string[], string, number[]][] = [
      [[], 'games/wood', [7, 5]],
      [['HEAD~1', 'main'], 'games/wood', [6, 7]],
      [['main', 'games/wood'], '.', [7, 5]],
      [['main', 'repo/games/wood'], '..', [7, 5]],
      [['HEAD~1:games/wood'], '.', [6, 5]],
      [['HEAD~1:./pack.yaml', 'main'], 'games/wood', [6, 7]],
      [['copy', 'repo/games/wood'], '..', [6, 5]],
    ];
    for (const [args, folder, numbers] of cases)
      expect(numbersOf((await diff(args, folder)).json()), args.join(' ')).toEqual([numbers]);
    expect(state()).toEqual(earlier);
    expect(readdirSync(temporary)).toEqual([]);
  });

  test('each version is judged by its own targets, and --strict fails on one that starts to fail', async () => {
    const { edit, diff } = await repository();
    edit('targets.yaml', 'bot: random, max: 0.25', 'bot: random, min: 0.9');
    const found = await diff([]);
    expect(found.json().targets[0]).toMatchObject({
      before: { max: 0.25, verdict: 'pass' },
      after: { min: 0.9, verdict: 'fail' },
    });
    expect([found.code, (await diff(['--strict'])).code]).toEqual([0, 1]);
  });

  test('a revision uses the packages that are installed now', async () => {
    const { write, commit, edit, diff } = await repository();
    write('repo/.gitignore', 'node_modules\n');
    write('repo/node_modules/more/pack.json', { ...HEAD, requires: {} });
    edit('game.yaml', '[./pack.yaml]', '[./pack.yaml, more]');
    commit();
    expect((await diff([])).json().changes).toEqual([]);
  });

  test('code of a revision runs only with consent', { tags: 'slow' }, async () => {
    const { write, commit, diff } = await repository();
    write('repo/code/pack.mjs', codeOf(5));
    write('repo/code/package.json', { triptych: { code: 'pack.mjs' } });
    commit();
    write('repo/code/pack.mjs', codeOf(6));
    for (const args of [['main', 'pack.mjs'], ['main']]) {
      expect((await diff(args, 'code')).err).toContain('--allow-code');
      const allowed = await diff([...args, '--allow-code', '--only', 'random'], 'code');
      expect(allowed.json().changes[0]).toMatchObject({ from: 5, to: 6 });
    }
  });

  test('what is no version is refused clearly, and leaves no files', async () => {
    const { cwd, root, temporary, write, git, commit, edit, diff } = await repository();
    edit('pack.yaml', 'maxHp: 56', 'maxHp: many');
    symlinkSync(join(cwd, 'tmp'), join(root, 'link'));
    commit();
    git('clone', '-q', '--depth=1', `file://${root}`, '../shallow');
    rmSync(join(root, 'link'));
    write('repo/main', '');
    const cases: [string[], string, RegExp, object?][] = [
      [['HEAD~9'], 'games/wood', /^HEAD~9: .* no such revision\./],
      [['--', '--output=x'], 'games/wood', /no such revision/],
      [['main'], '.', /both a file and a git revision.*"\.\/main".*"main~0"/],
      [['HEAD:nothing'], '.', /This revision has no "nothing"/],
      [['HEAD:link'], '.', /leads out of the revision/],
      [['HEAD', 'HEAD~1'], 'games/wood', /^HEAD:games\/wood\/pack\.yaml:\d+/],
      [['HEAD~1'], '../shallow/games/wood', /shallow.*--unshallow/],
      [['HEAD'], '../tmp', /git finds no revisions here/],
      [
        ['HEAD'],
        'games/wood',
        /git, .* is not installed/,
        { env: { PATH: temporary, LANG: 'en' } },
      ],
    ];
    for (const [args, folder, message, host] of cases) {
      const { code, err } = await diff(args, folder, host);
      expect(err).toMatch(message);
      expect(code).toBe(2);
    }
    expect(readdirSync(temporary)).toEqual([]);
  });

  test('Ctrl-C gives what is known, and removes the copies', async () => {
    const { temporary, edit, diff } = await repository();
    edit('cards.csv', slashAt(6), slashAt(7));
    const onInterrupt = (handler: () => void) => (handler(), () => {});
    const { code, json } = await diff([], 'games/wood', { onInterrupt });
    expect(json()).toMatchObject({ partial: true, changes: [{ from: 6, to: 7 }] });
    expect(json().skipped[0].reason).toBe('stopped');
    expect([code, readdirSync(temporary)]).toEqual([1, []]);
  });
});
