// Where a command's runs are played.
import { refuse } from '@game/kernel';
import type { Lab } from '@game/lab';
import { NodePool, serveRedis, type NodeHost } from '@game/lab/node';
import type { Watch } from '@game/sim';
import manifest from '../../package.json' with { type: 'json' };
import type { Cli } from '../cli.ts';
import { EXIT, type ExitCode } from '../host.ts';
import { m } from '../messages/index.ts';
import { filesOf } from './files.ts';
import { Progress } from './progress.ts';

export interface PoolFlags {
  readonly workers?: number;
  readonly redis?: string;
}

function hostOf({ input, host: { threadModule } }: Cli): NodeHost {
  return { settings: input, files: filesOf(input), version: manifest.version, threadModule };
}

function threadModuleOf({ host }: Cli): string {
  return (
    host.threadModule ?? refuse('Worker threads need the built command.', 'Run "npm run build".')
  );
}

/** Does some work on the threads or Redis workers that the flags ask for, with a progress line and Ctrl-C. */
export async function withLab<T>(
  cli: Cli,
  { workers, redis }: PoolFlags,
  work: (lab: Lab, watch: Watch) => Promise<T>,
): Promise<T> {
  if (workers !== undefined && workers > 1) threadModuleOf(cli);
  const waiting = cli.t(m.run.waitingWorker);
  const pool = new NodePool(hostOf(cli), { workers, redis, onWaiting: () => cli.warn(waiting) });
  const progress = new Progress(cli);
  const signal = { aborted: false };
  const release = cli.host.onInterrupt(() => (signal.aborted = true));
  try {
    const onProgress = (played: number, planned: number): void => progress.show(played, planned);
    return await work(pool.lab, { signal, onProgress, breathe: pool.breathe });
  } finally {
    release();
    progress.clear();
    await pool.close();
  }
}

/** Plays other commands' jobs until Ctrl-C. */
export async function worker(cli: Cli, flags: PoolFlags & { redis: string }): Promise<ExitCode> {
  const served = await serveRedis(
    { ...hostOf(cli), threadModule: threadModuleOf(cli) },
    { ...flags, onTrouble: (message) => cli.warn(message) },
  );
  const interrupted = new Promise<void>((resolve) => cli.host.onInterrupt(resolve));
  cli.warn(cli.t(m.run.waitingForJobs, { slots: served.slots }));
  await interrupted;
  await served.close();
  return EXIT.ok;
}
