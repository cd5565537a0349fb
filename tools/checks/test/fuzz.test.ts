/** @module-tag slow */
import { Worker } from 'node:worker_threads';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { workspace } from '../../../apps/cli/test/game.ts';
import { bundle } from './bundle.ts';

/** npm names the script that it is running. */
const TIMES = process.env.npm_lifecycle_event === 'test:release' ? 12 : 1;
const INPUTS = { packs: 90, saves: 300, replays: 200, links: 150, targets: 200, sheets: 200 };
const HANG_MS = 30_000;
const HEAP_MB = 512;

let program: string;
beforeAll(async () => {
  const js =
    "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);";
  program = await bundle('tools/checks/fuzz/thread.ts', 'fuzz.mjs', {
    platform: 'node',
    format: 'esm',
    banner: { js },
  });
});

function fuzz(reader: string, inputs: number) {
  const worker = new Worker(program, {
    workerData: { reader, inputs, folder: workspace().cwd },
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  let current = 0;
  return new Promise<{ accepted: number; refused: number; crashes: string[] }>(
    (resolve, reject) => {
      const watchdog = setTimeout(() => reject(new Error(`Input ${current} hangs.`)), HANG_MS);
      onTestFinished(async () => void (clearTimeout(watchdog), await worker.terminate()));
      worker.on('error', (cause) =>
        reject(new Error(`Input ${current} ended the thread.`, { cause })),
      );
      worker.on('message', (message) => {
        if (typeof message !== 'number') return resolve(message);
        current = message;
        watchdog.refresh();
      });
    },
  );
}

test.each(Object.entries(INPUTS))(
  'mutated %s are refused with a typed error, or give a valid state',
  { timeout: 900_000 },
  async (reader, inputs) => {
    const { accepted, refused, crashes } = await fuzz(reader, inputs * TIMES);
    expect(crashes).toEqual([]);
    expect(Math.min(accepted, refused)).toBeGreaterThan(0);
  },
);
