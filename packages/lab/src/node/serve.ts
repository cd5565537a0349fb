// The workers' side: a thread, and a process that takes jobs from Redis.
import { availableParallelism } from 'node:os';
import { InputError } from '@game/kernel';
import { isShare, Programs, serveRuns } from '@game/sim/node';
import type { Recipe } from '../recipe.ts';
import { Setups } from '../setups.ts';
import { fileLoader, type Files, type NodeHost } from './host.ts';
import { checkVersion, receiveRecipe, type RemoteRecipe } from './remote.ts';
import { ThreadPools } from './thread-pools.ts';

/** The default export of a host's `threadModule`. `filesOf` is given the host's `settings`. */
export function serveThread<Settings>(
  filesOf: (settings: Settings) => Files,
): (job: unknown) => Promise<unknown> {
  // A thread serves one host, so every job brings the same settings.
  let setups: Setups | undefined;
  return serveRuns((recipe: Recipe & { readonly settings: Settings }) =>
    (setups ??= new Setups(fileLoader(filesOf(recipe.settings)))).prepare(recipe),
  );
}

interface RedisOptions {
  readonly redis: string;
  /** How many threads play. The default is one a core. */
  readonly workers?: number;
  /** The programs whose runs it plays. It refuses those of any other. */
  readonly commands?: readonly string[];
  /** Hears of refused jobs, and of trouble with the connection. */
  readonly onTrouble?: (message: string) => void;
}

/** Plays other machines' jobs until it is closed. Only its own settings count, never a job's. */
export async function serveRedis(
  host: Required<NodeHost>,
  { redis, workers: slots = availableParallelism(), commands = [], onTrouble }: RedisOptions,
): Promise<{ readonly slots: number; close(): Promise<void> }> {
  const { answerRedis } = await import('@game/sim/redis');
  const threads = new ThreadPools(host.threadModule, slots);
  const programs = new Programs(commands, host.settings.cwd, slots);
  async function serve(message: unknown, signal: AbortSignal): Promise<unknown> {
    const job = message as { readonly recipe: RemoteRecipe };
    try {
      checkVersion(host, job.recipe);
      if (isShare(message)) return await programs.post(message, signal);
      const recipe = { ...receiveRecipe(host, job.recipe), settings: host.settings };
      return await threads.serve(job.recipe.command, { ...job, recipe }, signal);
    } catch (error) {
      if (error instanceof InputError) return { code: error.code, problems: error.problems };
      throw error;
    }
  }
  try {
    const leave = await answerRedis(redis, { slots, serve, onTrouble });
    // Leaving comes first, so that the jobs of killed processes go to other workers.
    const close = (): Promise<unknown> => Promise.all([leave(), programs.close()]);
    return { slots, close: async () => void (await close().finally(() => threads.close())) };
  } catch (error) {
    await threads.close();
    throw error;
  }
}
