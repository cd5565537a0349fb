import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, watch } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { GAMES } from '@game/catalog';
import { createRandom, Session } from '@game/kernel';
import { expect, test } from 'vitest';
import { workspace } from '../../../apps/cli/test/game.ts';

const KILLS_PER_GAME = 100;

test.each([
  ['cards', ['1', '2', '3', '1', '1', 'e', 'g']],
  ['rpg', ['n', 'n', 'n', '1', '2', '3']],
] as const)('a save of %s always opens, whenever the game is killed', async (id, keys) => {
  const { engines } = await GAMES[id].load([]);
  const { cwd } = workspace();
  const file = join(cwd, `${id}.json`);
  const random = createRandom(id, 'kills');
  const reached = new Map<string, number>();
  let gains = 0;
  let isOver = false;

  for (let kill = 0; kill < KILLS_PER_GAME; kill++) {
    const folder = watch(cwd);
    const touched = once(folder, 'change');
    const flags = isOver ? ['--new'] : [];
    const game = spawn(process.execPath, ['apps/cli/bin/game.js', 'play', id, ...flags], {
      env: { ...process.env, TRIPTYCH_HOME: cwd },
    });
    const closed = once(game, 'close');
    game.stdin
      .on('error', () => {})
      .write(Array.from({ length: 2000 }, () => `${random.pick(keys)}\n`).join(''));
    const drawn = once(game.stdout, 'data');
    game.stdout.resume();
    await Promise.all([drawn, touched]);
    folder.close();
    await setTimeout(random.next() * 300);
    game.kill('SIGKILL');
    expect((await closed)[1]).toBe('SIGKILL');

    expect(existsSync(file)).toBe(true);
    const session = Session.load(engines.run, JSON.parse(readFileSync(file, 'utf8')));
    const { seed, actions } = session.replay();
    isOver = session.outcome() !== 'ongoing';
    const before = reached.get(seed) ?? 0;
    expect(actions.length).toBeGreaterThanOrEqual(before);
    if (actions.length > before) gains++;
    reached.set(seed, actions.length);
  }
  // Otherwise the kills would have come before any saving.
  expect(gains).toBeGreaterThan(KILLS_PER_GAME / 2);
});
