import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Report } from '@game/sim';
import { REFERENCE_FIGHT } from '../cards/fights.ts';

/** The checkout, as seen from the built benchmarks. */
export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const BIN = join(ROOT, 'apps/cli/bin/game.js');

export const RUNS_PER_WORKER = 400_000;

const folder = mkdtempSync(join(tmpdir(), 'bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

/** Writes a file that lasts as long as the process, and gives its path. */
export function scratchFile(name: string, data: unknown): string {
  writeFileSync(join(folder, name), JSON.stringify(data));
  return join(folder, name);
}

export function runNode(args: readonly string[]): { output: string; milliseconds: number } {
  const start = performance.now();
  const output = execFileSync(process.execPath, args, {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  return { output, milliseconds: performance.now() - start };
}

export function simArguments(runs: number, workers: number): string[] {
  const fight = scratchFile('fight.json', { game: 'cards', ...REFERENCE_FIGHT });
  return [
    BIN,
    'sim',
    fight,
    ...`--bot random --runs ${runs} --workers ${workers} --json`.split(' '),
  ];
}

/** Actions a second of `game sim` on the reference fight. The time of a batch of two runs is taken off as start-up. */
export function simSpeed(workers: number): number {
  const startUp = runNode(simArguments(2, workers)).milliseconds;
  const { output, milliseconds } = runNode(simArguments(RUNS_PER_WORKER * workers, workers));
  const { runs, metrics } = JSON.parse(output) as Report;
  return (runs * (metrics.actions?.mean ?? NaN) * 1000) / (milliseconds - startUp);
}
