import { randomUUID } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { inProcess, type Executor, type Setup } from '@game/sim';
import type { Program, Programs, Threads } from '@game/sim/node';
import type { RedisWorkers } from '@game/sim/redis';
import { Lab } from '../lab.ts';
import { withPrograms } from '../program.ts';
import type { Recipe } from '../recipe.ts';
import { fileLoader, type NodeHost } from './host.ts';
import { sendRecipe, type RemoteRecipe } from './remote.ts';

const SLICE_MS = 100;
/** Threads take a good part of this to start, so unless asked for they are left out of short work. */
const ALONE_MS = 1000;

interface PoolOptions {
  /** How many threads play. The default is one a core, for work of over a second. */
  readonly workers?: number;
  /** The address of a server whose workers play, in place of threads. */
  readonly redis?: string;
  /** Shell commands that play a game. A request names one of them as its `game`. */
  readonly commands?: readonly string[];
  /** The seconds that such a program may go without writing a result. The default is 60. */
  readonly timeout?: number;
  /** Hears that the server has no worker yet. */
  readonly onWaiting?: () => void;
}

const hasOwnCode = ({ stamp = [] }: Setup): boolean => stamp.length > 0;

/** The threads, processes or Redis workers of one command. They start when they are first needed. */
export class NodePool {
  /** Its jobs play in this pool. */
  readonly lab: Lab;
  private readonly id = randomUUID();
  private readonly started = performance.now();
  private threads: Promise<Threads<Recipe & Pick<NodeHost, 'settings'>>> | undefined = undefined;
  private remote: RedisWorkers<RemoteRecipe> | undefined = undefined;
  private joined: Promise<RedisWorkers<RemoteRecipe>> | undefined = undefined;
  private readonly programs = new Map<string, Program>();
  private processes: Programs | undefined = undefined;
  private sliceEnd = 0;

  constructor(
    private readonly host: NodeHost,
    private readonly options: PoolOptions = {},
  ) {
    const { redis, commands = [] } = options;
    this.lab = new Lab(withPrograms(fileLoader(host.files), commands), (recipe, setup) => {
      if (setup.external) return this.onProcesses(recipe.game, setup);
      return redis === undefined
        ? this.onThreads(recipe, setup)
        : this.onRedis(redis, recipe, setup);
    });
  }

  /** For a job's `Watch`: it lets the process hear Ctrl-C while this thread plays. */
  readonly breathe = (): Promise<unknown> | undefined =>
    performance.now() < this.sliceEnd
      ? undefined
      : setImmediate().then(() => (this.sliceEnd = performance.now() + SLICE_MS));

  /** A program's processes are killed before it returns, so it can be called at exit. */
  async close(): Promise<void> {
    await this.processes?.close();
    await (await this.threads)?.close();
    await this.remote?.close();
  }

  private async join(url: string): Promise<RedisWorkers<RemoteRecipe>> {
    this.remote = await (await import('@game/sim/redis')).RedisWorkers.connect(url);
    if ((await this.remote.count()) === 0) this.options.onWaiting?.();
    return this.remote;
  }

  private async onRedis(url: string, recipe: Recipe, setup: Setup): Promise<Executor> {
    const command = hasOwnCode(setup) ? this.id : undefined;
    const sent = { ...(await sendRecipe(this.host, recipe)), command };
    return (await (this.joined ??= this.join(url))).executor(
      sent,
      setup.engine,
      setup.stamp,
      setup,
    );
  }

  private async onProcesses(command: string, setup: Setup): Promise<Executor> {
    const node = await import('@game/sim/node');
    const { redis, commands = [], timeout, workers = availableParallelism() } = this.options;
    const { version, settings } = this.host;
    const program = this.programs.get(command) ?? new node.Program(command, timeout);
    this.programs.set(command, program);
    if (redis !== undefined)
      return program.executor((await (this.joined ??= this.join(redis))).pool({ version }), setup);
    this.processes ??= new node.Programs(commands, settings.cwd, workers);
    return program.executor(this.processes, setup);
  }

  private onThreads(recipe: Recipe, setup: Setup): Executor {
    const here = inProcess(setup);
    const { threadModule, settings } = this.host;
    const { workers } = this.options;
    const count = workers ?? availableParallelism();
    // A bot that never returns would keep this thread from hearing Ctrl-C.
    const isolated = hasOwnCode(setup) && workers === undefined;
    if ((count === 1 && !isolated) || !threadModule) return here;
    const isAlone = (): boolean =>
      !workers && !isolated && performance.now() - this.started < ALONE_MS;
    let shared: Executor | undefined;
    const share = async (): Promise<Executor> => {
      const threads = await (this.threads ??= import('@game/sim/node').then(
        (node) => new node.Threads(threadModule, count),
      ));
      return (shared ??= threads.executor(
        { ...recipe, settings },
        setup.engine,
        setup.stamp,
        setup,
      ));
    };
    return async function* (span, watch) {
      let { from } = span;
      if (isAlone()) {
        for await (const results of here(span, watch)) {
          from += results.length;
          yield results;
          if (!isAlone()) break;
        }
      }
      if (from < span.to && !watch.signal?.aborted)
        yield* (await share())({ ...span, from }, watch);
    };
  }
}
