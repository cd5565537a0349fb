import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { workspace } from '../test/game.ts';

export const BIN = fileURLToPath(new URL('../bin/game.js', import.meta.url));

/** The built command, in a new folder with these files. */
export function built(files: Record<string, unknown> = {}) {
  const { cwd, write } = workspace(files);
  function game(line: string, ...more: string[]) {
    const args = [BIN, ...line.split(' '), ...more, '--json'];
    let child!: ChildProcess;
    const ended = new Promise<{ code: unknown; out: string; err: string }>((resolve) => {
      child = execFile(process.execPath, args, { cwd }, (error, out, err) =>
        resolve({ code: error?.code ?? 0, out, err }),
      );
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    return Object.assign(ended, { child });
  }

  async function worker(redis: string, env: Record<string, string> = {}, ...more: string[]) {
    const args = [BIN, 'worker', '--redis', redis, '--workers', '1', ...more];
    const child = spawn(process.execPath, args, { cwd, env: { ...process.env, ...env } });
    onTestFinished(() => void child.kill('SIGKILL'));
    await once(createInterface({ input: child.stderr }), 'line');
    return child;
  }
  return Object.assign(game, { worker, cwd, write });
}

const SALU = new URL('../../../packages/catalog/dist/cards/index.js', import.meta.url).href;

/** The card game in each form of a module. They bring the built libraries, and so a second kernel. */
export const MODULES = Object.fromEntries(
  Object.entries({
    'parts.mjs': 'loadSalu()',
    'entry.mjs': `{ id: 'cards', load: loadSalu }`,
    'function.mjs': 'loadSalu',
  }).map(([file, game]) => [file, `import { loadSalu } from '${SALU}'; export default ${game};`]),
);

/** Leaves the file `stuck` behind, and never returns. */
export const STUCK_BOT = `
import { writeFileSync } from 'node:fs';
export default () => {
  writeFileSync('stuck', '');
  for (;;);
};`;

export const untilStuck = (cwd: string) =>
  expect.poll(() => existsSync(join(cwd, 'stuck')), { timeout: 60_000 }).toBe(true);
