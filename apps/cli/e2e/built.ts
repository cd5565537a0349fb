import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { workspace } from '../test/game.ts';

const BIN = fileURLToPath(new URL('../bin/game.js', import.meta.url));

/** The built command, in a new folder with these files. */
export function built(files: Record<string, unknown> = {}) {
  const { cwd } = workspace(files);
  const game = (line: string, ...more: string[]) =>
    new Promise<{ code: unknown; out: string; err: string }>((resolve) => {
      const args = [BIN, ...line.split(' '), ...more, '--json'];
      execFile(process.execPath, args, { cwd }, (error, out, err) =>
        resolve({ code: error?.code ?? 0, out, err }),
      );
    });

  async function worker(redis: string, env: Record<string, string> = {}) {
    const args = [BIN, 'worker', '--redis', redis, '--workers', '1'];
    const child = spawn(process.execPath, args, { cwd, env: { ...process.env, ...env } });
    onTestFinished(() => void child.kill('SIGKILL'));
    await once(createInterface({ input: child.stderr }), 'line');
    return child;
  }
  return Object.assign(game, { worker, cwd });
}
