// Checks the three games against their targets with the built command. Further flags go to `game check`.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** By game, the targets that `--quick` checks: those that few runs settle. */
const QUICK = {
  cards: ['random', 'greedy', 'Level 5', 'Level 10'],
  defense: ['Arranging', '6: keyboard'],
  rpg: ['ocean boss', 'ocean lone', 'ocean elite,'],
};

const given = process.argv.slice(2);
const quick = given.includes('--quick');

function lineOf({ name, verdict, estimate, interval, min = '', max = '', runs }) {
  const [figure, low, high] = [estimate, ...(interval ?? [])].map((each) => each?.toFixed(3));
  return `  ${verdict}: ${name}: ${figure} (${low} to ${high}), band ${min}…${max}, ${runs} runs`;
}

function check(game) {
  const began = performance.now();
  const file = `packages/content-${game}/targets.yaml`;
  const only = quick ? QUICK[game].flatMap((words) => ['--only', words]) : [];
  const flags = [...only, ...given.filter((flag) => flag !== '--quick')];
  const { status, stdout } = spawnSync(
    process.execPath,
    ['apps/cli/bin/game.js', 'check', file, '--json', ...flags],
    { cwd: ROOT, stdio: ['ignore', 'pipe', 'inherit'], encoding: 'utf8', maxBuffer: Infinity },
  );
  if (!stdout) return false;
  const { targets } = JSON.parse(stdout);
  const count = (wanted) => targets.filter(({ verdict }) => verdict === wanted).length;
  const seconds = Math.round((performance.now() - began) / 1000);
  console.log(
    `${game}: ${count('pass')} passed, ${count('fail')} failed, ${count('inconclusive')} inconclusive, in ${seconds} s`,
  );
  for (const target of targets.filter(({ verdict }) => verdict !== 'pass'))
    console.log(lineOf(target));
  return status === 0;
}

process.exitCode = Object.keys(QUICK).map(check).every(Boolean) ? 0 : 1;
