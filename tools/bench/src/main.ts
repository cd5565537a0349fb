import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { isMet, lineOf, type Benchmark } from './figure.ts';

const BENCHMARKS: Readonly<Record<string, () => Promise<Benchmark>>> = {
  fight: async () => (await import('./cards/reference-fight.ts')).referenceFight,
  late: async () => (await import('./cards/late-fight.ts')).lateFight,
  content: async () => (await import('./cards/much-content.ts')).muchContent,
  tick: async () => (await import('./defense/crowded-tick.ts')).crowdedTick,
  threads: async () => (await import('./command/threads.ts')).threads,
  memory: async () => (await import('./command/footprint.ts')).memory,
  help: async () => (await import('./command/footprint.ts')).help,
  frame: async () => (await import('./browser/frame.ts')).frame,
  size: async () => (await import('./browser/size.ts')).size,
  release: async () => (await import('./command/against-release.ts')).againstRelease,
  runs: async () => (await import('./whole-runs.ts')).wholeRuns,
};

const ALONE = '--alone';
const [first, ...rest] = process.argv.slice(2);
const all = Object.keys(BENCHMARKS);
const names = first === undefined ? all : first === ALONE ? rest : [first, ...rest];
const unknown = names.find((name) => !all.includes(name));

if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". There are: ${all.join(', ')}.`);
  process.exitCode = 2;
} else if (first === ALONE) {
  const figures = (await (await BENCHMARKS[names[0] as string]?.())?.()) ?? [];
  for (const figure of figures) console.log(lineOf(figure));
  process.exitCode = figures.every(isMet) ? 0 : 1;
} else {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
  // A process each, so that none runs on code that another's work has shaped.
  const statuses = names.map(
    (name) =>
      spawnSync(process.execPath, [fileURLToPath(import.meta.url), ALONE, name], {
        stdio: 'inherit',
      }).status,
  );
  process.exitCode = statuses.every((status) => status === 0) ? 0 : 1;
}
