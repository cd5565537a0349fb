// One process of a program, from its jobs file to its results file.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { printable, refuse } from '@game/kernel';
import { killGroup, killTree } from './kill.ts';

export interface Launch {
  /** A line for the system's shell. */
  readonly command: string;
  readonly cwd: string;
  /** The lines of the jobs file. */
  readonly jobs: readonly string[];
  /** The seconds that may pass without a result. */
  readonly timeout: number;
}

/** Why the lab ended a process. */
type Stop = 'timedOut' | 'overflowed';

export interface Exit {
  readonly code: number | null;
  readonly signal: string | null;
  readonly stop: Stop | undefined;
  /** The text of the results file. */
  readonly results: string;
  /** The last lines of its error output, as plain text. */
  readonly errors: readonly string[];
  readonly ms: number;
}

const POLL_MS = 100;
/** A process that outlives the program may hold its error output open. */
const DRAIN_MS = 500;
const ERRORS_KEPT = { characters: 2000, lines: 12 };
const MEGABYTE = 1_000_000;

const mostBytes = (runs: number): number => Math.min(128, 1 + runs / 16) * MEGABYTE;
const sizeOf = (file: string): number => statSync(file, { throwIfNoEntry: false })?.size ?? 0;

function lastLines(text: string): string[] {
  const lines = stripVTControlCharacters(text).split(/[\r\n]+/);
  return lines
    .map((line) => printable(line).trimEnd())
    .filter(Boolean)
    .slice(-ERRORS_KEPT.lines);
}

/** Some Windows tools write UTF-16 with a byte-order mark. */
const textOf = (file: string): string =>
  sizeOf(file) === 0 ? '' : legacyHookDecode(readFileSync(file));

/** Time is counted in polls, so that a pause of this process is not blamed on the program. */
function watchResults(
  file: string,
  { jobs, timeout }: Launch,
  onStop: (stop: Stop) => void,
): NodeJS.Timeout {
  let [size, quietMs, allMs] = [0, 0, 0];
  return setInterval(() => {
    const now = sizeOf(file);
    [size, quietMs, allMs] = [now, now > size ? 0 : quietMs + POLL_MS, allMs + POLL_MS];
    if (size > mostBytes(jobs.length)) onStop('overflowed');
    else if (Math.max(quietMs, allMs / (jobs.length + 1)) >= timeout * 1000) onStop('timedOut');
  }, POLL_MS);
}

async function runIn(folder: string, given: Launch, signal: AbortSignal): Promise<Exit> {
  const [jobsFile, resultsFile] = [join(folder, 'jobs.jsonl'), join(folder, 'results.jsonl')];
  writeFileSync(jobsFile, `${given.jobs.join('\n')}\n`);
  writeFileSync(resultsFile, '');
  const started = performance.now();
  const child = spawn(given.command, {
    cwd: given.cwd,
    env: { ...process.env, TRIPTYCH_JOBS: jobsFile, TRIPTYCH_RESULTS: resultsFile },
    shell: true,
    stdio: ['ignore', 'ignore', 'pipe'],
    // A group of its own can be ended whole, and does not take the terminal's Ctrl-C for a crash.
    detached: process.platform !== 'win32',
    windowsHide: true,
  });
  const { pid } = child;
  if (pid === undefined) throw (await once(child, 'error'))[0];
  let errors = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    errors = (errors + text).slice(-ERRORS_KEPT.characters);
  });
  const drained = new Promise((done) => child.stderr.on('close', done));
  let stop: Stop | undefined;
  const watch = watchResults(resultsFile, given, (why) => {
    stop ??= why;
    killTree(pid);
  });
  // The folder goes at once, as this process may be about to end.
  const abandon = (): void => {
    killTree(pid);
    remove(folder);
  };
  signal.addEventListener('abort', abandon);
  const [code, name] = (await once(child, 'exit')) as [number | null, string | null];
  const ms = performance.now() - started;
  clearInterval(watch);
  signal.removeEventListener('abort', abandon);
  killGroup(pid);
  if (sizeOf(resultsFile) > mostBytes(given.jobs.length)) stop = 'overflowed';
  const results = stop === 'overflowed' ? '' : textOf(resultsFile);
  remove(folder);
  await Promise.race([drained, setTimeout(DRAIN_MS, undefined, { ref: false })]);
  child.stderr.destroy();
  return { code, signal: name, stop, results, errors: lastLines(errors), ms };
}

function remove(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** Leaves no process and no file behind. It throws if `signal` is aborted. */
export async function launch(given: Launch, signal: AbortSignal): Promise<Exit> {
  signal.throwIfAborted();
  let folder: string | undefined;
  try {
    folder = mkdtempSync(resolve(tmpdir(), 'triptych-'));
    return await runIn(folder, given, signal);
  } catch (error) {
    return refuse(`The program could not be run: ${(error as Error).message}`);
  } finally {
    if (folder !== undefined) remove(folder);
    signal.throwIfAborted();
  }
}
