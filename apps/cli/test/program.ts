import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const COMMAND = `"${process.execPath}" game.cjs`;

/**
 * A program whose runs are won with the chance `options.odds`. `each` is code that comes before a
 * result is written, and may change `result` or `continue`.
 */
export const program = (each = '', end = '') => `
const fs = require('node:fs');
const jobs = fs.readFileSync(process.env.TRIPTYCH_JOBS, 'utf8').trim().split('\\n').map(JSON.parse);
let write = (text) => fs.appendFileSync(process.env.TRIPTYCH_RESULTS, text);
let held = '';
for (const job of jobs) {
  const { run, options } = job;
  const roll = job.seedNumber / 2 ** 31;
  let result = { run, outcome: roll < (options.odds ?? 0.5) ? 'victory' : 'defeat', metrics: { roll } };
  ${each}
  write(JSON.stringify(result) + '\\n');
}
${end}`;

/** Starts a child in its group and one outside it, notes all three and its folder in `stuck`, and never ends. */
export const HANG = `{
  const idle = (detached) => require('node:child_process').spawn('sleep', ['100'], { detached }).pid;
  const left = { pids: [process.pid, idle(false), idle(true)], file: process.env.TRIPTYCH_JOBS };
  fs.appendFileSync('stuck', JSON.stringify(left) + '\\n');
  console.error('stuck here');
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
}`;

function stuckIn(cwd: string): { pids: number[]; file: string }[] {
  const lines = readFileSync(join(cwd, 'stuck'), 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

/** The processes and folders of stuck programs that are still there. One that only awaits its parent is not. */
export function leftBehind(cwd: string): string[] {
  const stuck = stuckIn(cwd);
  const pids = stuck.flatMap((each) => each.pids).join();
  const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', pids], { encoding: 'utf8' });
  return [
    ...stdout.split('\n').filter((state) => /^\s*[^Z\s]/.test(state)),
    ...stuck.map(({ file }) => dirname(file)).filter((folder) => existsSync(folder)),
  ];
}
