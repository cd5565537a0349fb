// Where a command's runs are played.
import { refuse } from '@game/kernel';
import { describeShortBudgets, type Lab } from '@game/lab';
import { NodePool, serveRedis, type NodeHost } from '@game/lab/node';
import type { CheckWatch } from '@game/sim';
import manifest from '../../package.json' with { type: 'json' };
import type { Cli } from '../cli.ts';
import { m } from '../messages/index.ts';
import { filesOf } from './files.ts';
import { CLEAR_LINE, progressOn } from './progress.ts';

export interface PoolFlags {
  readonly workers?: number;
  readonly redis?: string;
  readonly command?: string;
  readonly withCommand?: string;
  readonly timeout?: number;
}

function hostOf({ input, host: { threadModule } }: Cli): NodeHost {
  return { settings: input, files: filesOf(input), version: manifest.version, threadModule };
}

function threadModuleOf({ host }: Cli): string {
  return (
    host.threadModule ?? refuse('Worker threads need the built command.', 'Run "npm run build".')
  );
}

/**
 * A program's processes would outlive a command that is killed. This must come before any handler
 * of Ctrl-C, or that too would be taken for the end.
 */
function closeAtExit(
  { host }: Cli,
  commands: readonly string[],
  owner: { close(): Promise<void> },
): (() => void) | undefined {
  return commands.length > 0 ? host.onExit(() => void owner.close()) : undefined;
}

/** Does some work on the threads or Redis workers that the flags ask for, with a progress line and Ctrl-C. */
export async function withLab<T>(
  cli: Cli,
  { workers, redis, command, withCommand, timeout }: PoolFlags,
  work: (lab: Lab, watch: CheckWatch<never>) => Promise<T>,
): Promise<T> {
  const commands = [command, withCommand].filter((each) => each !== undefined);
  if (command === undefined) {
    if (withCommand !== undefined || timeout !== undefined)
      refuse(`${timeout ? '--timeout' : '--with-command'} is for a program.`, 'Add --command.');
    if (workers !== undefined && workers > 1) threadModuleOf(cli);
  }
  const waiting = cli.t(m.lab.noWorker);
  const onWaiting = (): void => cli.warn(waiting);
  const pool = new NodePool(hostOf(cli), { workers, redis, commands, timeout, onWaiting });
  const forget = closeAtExit(cli, commands, pool);
  const signal = { aborted: false };
  const release = cli.host.onInterrupt(() => (signal.aborted = true));
  try {
    return await work(pool.lab, {
      signal,
      onProgress: progressOn(cli),
      breathe: pool.breathe,
      onShortBudgets(short) {
        for (const line of describeShortBudgets(short, cli.language)) cli.warn(line);
      },
    });
  } finally {
    release();
    if (cli.host.stderr.isTTY) cli.host.stderr.write(CLEAR_LINE);
    await pool.close();
    forget?.();
  }
}

/** Plays other commands' jobs until Ctrl-C. */
export async function worker(
  cli: Cli,
  {
    redis,
    workers,
    command: commands = [],
  }: { redis: string; workers?: number; command?: string[] },
): Promise<void> {
  const served = await serveRedis(
    { ...hostOf(cli), threadModule: threadModuleOf(cli) },
    { redis, workers, commands, onTrouble: (message) => cli.warn(message) },
  );
  const forget = closeAtExit(cli, commands, served);
  const interrupted = cli.interrupted();
  cli.warn(cli.t(m.lab.waitingForJobs, { slots: served.slots }));
  await interrupted;
  await served.close();
  forget?.();
}
