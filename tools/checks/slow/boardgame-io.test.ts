// The bundled command, on a module that imports the built libraries: two copies of the kernel, as users have.
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { workspace } from '../../../apps/cli/test/game.ts';

function example() {
  const { cwd, write } = workspace();
  cpSync('apps/examples/boardgame-io', cwd, { recursive: true });
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
  const game = (line: string) =>
    spawnSync(process.execPath, [resolve('apps/cli/bin/game.js'), ...line.split(' ')], {
      cwd,
      encoding: 'utf8',
    });
  return { game, write, read: (file: string) => readFileSync(join(cwd, file), 'utf8') };
}

test('Night Market favours the first seat, until it is tuned', () => {
  const { game, write, read } = example();
  const before = game('check targets.yaml --game ./lab.js');
  expect(before).toMatchObject({ status: 1, stdout: expect.stringMatching(/favoured.*FAIL/) });

  const tuned = JSON.parse(game('tune targets.yaml --game ./lab.js --json').stdout);
  expect(tuned.outcome).toBe('met');
  const mended = `secondPlayerCoins: ${tuned.changes[0].to}`;
  write('game.js', read('game.js').replace('secondPlayerCoins: 0', mended));
  expect(game('check targets.yaml --game ./lab.js').status).toBe(0);
});

test('threads give the same games, and the same refusal of secrets with no redraw', () => {
  const { game, write } = example();
  write(
    'plain.cjs',
    `const { fromBoardgameIo } = require('@game/sim/boardgame-io');
module.exports = async () => fromBoardgameIo((await import('./game.js')).NightMarket);`,
  );
  const [one, two] = [1, 2].map((workers) => {
    const sim = `sim --game ./plain.cjs --runs 200 --workers ${workers}`;
    expect(game(`${sim} --bots mcts,random`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('hides G.secret'),
    });
    return JSON.parse(game(`${sim} --json`).stdout).digest;
  });
  expect([one, two]).toEqual([expect.any(String), one]);
});
