import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { PassThrough, Readable, Writable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import type { Host } from '../src/host.ts';
import { runCommand } from '../src/program.ts';

export const caseFile = (name: string) =>
  fileURLToPath(new URL(`../../../packages/catalog/test/cases/${name}`, import.meta.url));

export const HEAD = {
  format: 1,
  id: 'mine',
  version: '1.0.0',
  game: 'cards',
  requires: { cards: '*' },
};

/** A scratch folder holding these files, and a `game` command that runs in it. */
export function workspace(files: Record<string, unknown> = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'game-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const write = (name: string, content: unknown) => {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(
      join(cwd, name),
      typeof content === 'string' || content instanceof Uint8Array
        ? content
        : JSON.stringify(content, null, 2),
    );
  };
  for (const [name, content] of Object.entries(files)) write(name, content);

  function start(args: string[], host: Partial<Host> = {}, screen: object = {}) {
    const printed = { out: '', err: '' };
    const into = (key: 'out' | 'err') =>
      new Writable({
        write(chunk, _encoding, done) {
          printed[key] += chunk;
          done();
        },
      });
    let interrupt = () => {};
    const exit = runCommand(args, {
      stdin: new PassThrough(),
      stdout: Object.assign(into('out'), screen),
      stderr: into('err'),
      env: { LANG: 'en_GB.UTF-8', TRIPTYCH_HOME: cwd },
      cwd,
      webRoot: join(cwd, 'site'),
      playerRoot: join(cwd, 'player'),
      startersRoot: fileURLToPath(new URL('../starters', import.meta.url)),
      bundler: createRequire(import.meta.url).resolve('esbuild-wasm'),
      onInterrupt: (handler) => {
        interrupt = handler;
        return () => {};
      },
      onExit: () => () => {},
      ...host,
    });
    return { printed, exit, interrupt: () => interrupt() };
  }

  async function game(args: string[], keys = '', host: Partial<Host> = {}, screen: object = {}) {
    const { printed, exit } = start(args, { stdin: Readable.from([keys]), ...host }, screen);
    const code = await exit;
    return { code, ...printed, json: () => JSON.parse(printed.out) };
  }

  return { cwd, write, start, game };
}
