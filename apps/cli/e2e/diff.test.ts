// `game diff` as a process, and the commands of the workflow that the scaffolds write.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { parseFile } from '@game/kernel/files';
import { expect, onTestFinished, test } from 'vitest';
import { BIN, built } from './built.ts';

interface Job {
  readonly permissions: Record<string, string>;
  readonly steps: { name?: string; run?: string; uses?: string }[];
}

/** Keeps one pull request's comments in a file. */
const GH = `#!/usr/bin/env node
const { readFileSync, writeFileSync } = require('node:fs');
const args = process.argv.slice(2);
const flag = (name) => (args.includes(name) ? args[args.indexOf(name) + 1] : undefined);
const comments = JSON.parse(readFileSync(process.env.COMMENTS, 'utf8'));
const body = () => readFileSync(flag('--field').replace('body=@', ''), 'utf8');
const call = (flag('--method') ?? 'GET') + ' ' + args[1].replace('repos/owner/game/issues/', '');
if (call === 'GET 7/comments') {
  const [, login, start] = flag('--jq').match(/login == "(.*?)".*startswith\\("(.*?)"/);
  for (const each of comments) if (each.login === login && each.body.startsWith(start)) console.log(String(each.id));
} else if (call === 'POST 7/comments') comments.push({ id: comments.length + 1, login: 'github-actions[bot]', body: body() });
else comments.find(({ id }) => call === 'PATCH comments/' + id).body = body();
writeFileSync(process.env.COMMENTS, JSON.stringify(comments));
`;

const OTHERS = [
  { id: 1, login: 'author', body: '<!-- game diff --> Quoted.' },
  { id: 2, login: 'github-actions[bot]', body: 'Another workflow.' },
];

/** A scaffold in a repository. */
function scaffolded(...command: string[]) {
  const { cwd, write } = built({
    'bin/gh': GH,
    'comments.json': OTHERS,
    'command/package.json': { name: 'command', version: '1.0.0', bin: { game: 'game.sh' } },
    'command/game.sh': `#!/bin/sh\nexec node '${BIN}' "$@" --bot random --runs 16 --workers 1\n`,
  });
  chmodSync(join(cwd, 'bin/gh'), 0o755);
  execFileSync(process.execPath, [BIN, ...command, 'mine'], { cwd });
  const root = join(cwd, 'mine');
  const git = (...args: string[]) =>
    execFileSync(
      'git',
      ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args],
      {
        cwd: root,
        stdio: 'pipe',
      },
    );
  const read = (file: string) => readFileSync(join(cwd, file), 'utf8');
  const edit = (file: string, from: RegExp, to: string) =>
    write(`mine/${file}`, read(`mine/${file}`).replace(from, to));
  git('init', '-qb', 'main');
  git('add', '-A');
  git('commit', '-qm', 'Start');
  return { cwd, root, write, read, edit, git };
}

test.each([
  ['new', 'cards.csv', /(?<=starter,1,)\d+/],
  ['pack new', 'pack.yaml', /(?<=amount: )\d+/],
])('the workflow of game %s keeps one comment up to date', (command, file, number) => {
  const { cwd, root, write, read, edit, git } = scaffolded(...command.split(' '));
  const { data } = parseFile(read('mine/.github/workflows/balance.yml'), 'balance.yml');
  const { on, jobs } = data as { on: string; jobs: Record<'measure' | 'comment', Job> };
  const steps = [...jobs.measure.steps, ...jobs.comment.steps];
  expect([on, jobs.measure.permissions]).toEqual(['pull_request', { contents: 'read' }]);
  expect(jobs.comment.steps.filter(({ uses }) => uses)).toEqual([]);
  expect(steps.filter(({ run }) => run?.includes('${{'))).toEqual([]);

  const step = (name: string, more = {}) =>
    spawnSync('bash', ['-e', '-c', steps.find((each) => each.name === name)!.run!], {
      cwd: join(cwd, 'checkout'),
      env: {
        ...process.env,
        PATH: [join(cwd, 'bin'), read('path').trim(), process.env.PATH].join(delimiter),
        ...{ TRIPTYCH: '../command', FOLDER: '.', NUMBER: '7', npm_config_offline: 'true' },
        ...{ GITHUB_REPOSITORY: 'owner/game', RUNNER_TEMP: cwd, GITHUB_PATH: join(cwd, 'path') },
        ...{ GITHUB_OUTPUT: join(cwd, 'output'), GITHUB_STEP_SUMMARY: join(cwd, 'summary') },
        ...{ COMMENTS: join(cwd, 'comments.json'), ...more },
      },
    }).status;

  git('checkout', '-qb', 'topic');
  function push(value: string) {
    git('checkout', '-q', 'topic');
    edit(file, number, value);
    git('commit', '-qam', 'Change');
    git('checkout', '-qB', 'merged', 'main');
    git('merge', '-q', '--no-ff', '-m', 'Merge', 'topic');
    rmSync(join(cwd, 'checkout'), { recursive: true, force: true });
    git('clone', '-q', '--depth=2', `file://${root}`, '../checkout');
    for (const name of ['output', 'summary', 'path']) write(name, '');
    expect(step('Install')).toBe(0);
    const status = step('Measure');
    expect(step('Comment', { REPORT: read('output').trim().replace('report=', '') })).toBe(0);
    const [first, second, ours, ...more] = JSON.parse(read('comments.json'));
    expect([first, second, ...more]).toEqual(OTHERS);
    expect(ours.body).toBe(`<!-- game diff -->\n${read('summary')}`);
    return [status, ours.body];
  }

  expect(push('41')).toEqual([0, expect.stringContaining('| 41 |')]);
  expect(push('42')).toEqual([0, expect.stringContaining('| 42 |')]);
  expect(push('"[]')).toEqual([2, expect.stringContaining('could not be compared')]);
  expect(step('Install', { TRIPTYCH: '' })).toBe(1);
});

test.each(['SIGINT', 'SIGTERM'] as const)('%s leaves no copy of a revision', async (signal) => {
  const { cwd, root, edit } = scaffolded('new');
  edit('pack.yaml', /maxHp: \d+/, 'maxHp: 9');
  const temporary = join(cwd, 'tmp');
  mkdirSync(temporary);
  const child = spawn(process.execPath, [BIN, 'diff', '--runs', '100000', '--workers', '1'], {
    cwd: root,
    env: { ...process.env, TMPDIR: temporary },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  await expect.poll(() => readdirSync(temporary), { timeout: 60_000 }).toHaveLength(1);
  child.kill(signal);
  await once(child, 'exit');
  expect(readdirSync(temporary)).toEqual([]);
});

test('threads play two versions as one thread does', async () => {
  const { root, edit } = scaffolded('new');
  edit('pack.yaml', /maxHp: \d+/, 'maxHp: 99');
  const [one, two] = ['1', '2'].map((workers) => {
    const flags = ['--bot', 'random', '--runs', '60', '--json', '--workers', workers];
    return JSON.parse(`${execFileSync(process.execPath, [BIN, 'diff', ...flags], { cwd: root })}`);
  });
  expect(one.winRate.difference).toBeGreaterThan(0);
  expect(two).toEqual(one);
});
