// Whole runs through `game sim`, beside the first release doing the same work.
import { execFile, execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { REFERENCE_FIGHT } from '../cards/fights.ts';
import { short, type Figure } from '../figure.ts';
import { ROOT, scratchFile } from './game.ts';

const RELEASE = 'a2b2e8b';
const BIN = 'apps/cli/bin/game.js';
/** Has a process end its error output with the CPU microseconds of all its threads. */
const TIMER = `data:text/javascript,process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  console.error(user + system);
})`;

interface Work {
  readonly name: string;
  readonly sim: readonly string[];
  readonly runs: number;
  /** The time of so many first runs, with start-up, is taken off. */
  readonly after?: number;
  readonly atLeast: number;
}

/** Built once, from this repository's history. */
function releaseRoot(): string {
  const root = process.env.TRIPTYCH_RELEASE ?? join(homedir(), '.cache', `triptych-${RELEASE}`);
  if (existsSync(join(root, 'apps/cli/dist/main.js'))) return root;
  console.error(`Building ${RELEASE} in ${root}, which takes some minutes.`);
  mkdirSync(root, { recursive: true });
  const input = execFileSync('git', ['archive', RELEASE], { cwd: ROOT, maxBuffer: Infinity });
  execFileSync('tar', ['-x'], { cwd: root, input });
  for (const command of [['ci'], ['run', 'build']])
    execFileSync('npm', command, { cwd: root, stdio: ['ignore', 'ignore', 'inherit'] });
  return root;
}

async function cpuMilliseconds(root: string, { sim }: Work, runs: number): Promise<number> {
  const flags = ['--runs', String(runs), '--workers', '1', '--json'];
  const args = ['--import', TIMER, join(root, BIN), 'sim', ...sim, ...flags];
  const { stderr } = await promisify(execFile)(process.execPath, args, { maxBuffer: Infinity });
  return Number(stderr.trim().split('\n').at(-1)) / 1000;
}

async function timeOfRun(root: string, work: Work): Promise<number> {
  const { runs, after = 0 } = work;
  const first = after && (await cpuMilliseconds(root, work, after));
  return ((await cpuMilliseconds(root, work, after + runs)) - first) / runs;
}

export async function againstRelease(): Promise<Figure[]> {
  const release = releaseRoot();
  const fight = scratchFile('fight.json', { game: 'cards', ...REFERENCE_FIGHT });
  const all: Work[] = [
    { name: 'Salu, 50 runs with start-up', sim: ['cards'], runs: 50, atLeast: 3 },
    { name: 'Salu, greedy', sim: ['cards'], after: 50, runs: 800, atLeast: 2 },
    { name: 'Salu, search', sim: ['cards', '--bot', 'search'], after: 10, runs: 60, atLeast: 2 },
    { name: 'ChaosSaga, greedy', sim: ['rpg'], after: 2, runs: 12, atLeast: 2 },
    { name: 'Keyboard Warrior, greedy', sim: ['defense'], after: 20, runs: 180, atLeast: 1.2 },
    {
      name: 'Reference fight',
      sim: [fight, '--bot', 'random'],
      after: 2,
      runs: 1e6,
      atLeast: 1.15,
    },
  ];
  const figures: Figure[] = [];
  for (const work of all) {
    // At the same time, so that a busy machine slows both alike.
    const [then, now] = await Promise.all([timeOfRun(release, work), timeOfRun(ROOT, work)]);
    figures.push({
      name: `${work.name}, to ${RELEASE}`,
      value: then / now,
      unit: '×',
      detail: `${short(1000 / now)} to ${short(1000 / then)} runs/s`,
      atLeast: work.atLeast,
    });
  }
  return figures;
}
