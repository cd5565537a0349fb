import { randomUUID } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import type { Prepared } from '@game/lab';
import { inProcess, type Executor, type Setup, type Watch } from '@game/sim';
import type { Threads } from '@game/sim/node';
import type { RedisWorkers } from '@game/sim/redis';
import type { Host } from '../host.ts';
import { refuse } from '../input/files.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { sendRecipe, type FarRecipe } from './far-recipe.ts';
import type { LabFlags } from './flags.ts';
import { Progress } from './progress.ts';
import { forgetGame, prepare, type Recipe } from './recipe.ts';

const SLICE_MS = 100;
/** Threads take a good part of this to start, so unless asked for they are left out of short work. */
const ALONE_MS = 1000;

export function threadModuleOf({ threadModule }: Host): string {
  return threadModule ?? refuse('Worker threads need the built command.', 'Run "npm run build".');
}

const hasOwnCode = ({ stamp = [] }: Setup): boolean => stamp.length > 0;

/** Where one lab command plays: its threads or its Redis workers, its progress line and Ctrl-C. */
export class Workshop {
  private readonly id = randomUUID();
  private readonly started = performance.now();
  private readonly signal = { aborted: false };
  private readonly progress: Progress;
  private threads: Promise<Threads<Recipe>> | undefined = undefined;
  private far: RedisWorkers<FarRecipe> | undefined = undefined;
  private sliceEnd = 0;

  readonly watch: Watch = {
    signal: this.signal,
    onProgress: (played, planned) => this.progress.show(played, planned),
    breathe: () =>
      performance.now() < this.sliceEnd
        ? undefined
        : setImmediate().then(() => (this.sliceEnd = performance.now() + SLICE_MS)),
  };

  private constructor(
    private readonly terminal: Terminal,
    private readonly workers: number | undefined,
  ) {
    this.progress = new Progress(terminal);
  }

  static async open<T>(
    terminal: Terminal,
    { workers, redis }: Pick<LabFlags, 'workers' | 'redis'>,
    work: (workshop: Workshop) => Promise<T>,
  ): Promise<T> {
    if (workers !== undefined && workers > 1) threadModuleOf(terminal.host);
    const workshop = new Workshop(terminal, workers);
    const release = terminal.host.onInterrupt(() => (workshop.signal.aborted = true));
    try {
      if (redis !== undefined) await workshop.join(redis);
      return await work(workshop);
    } finally {
      release();
      forgetGame();
      workshop.progress.clear();
      await (await workshop.threads)?.close();
      await workshop.far?.close();
    }
  }

  async setup(recipe: Recipe): Promise<Prepared> {
    const setup = await prepare(recipe);
    if (!this.far) return { ...setup, executor: this.executor(recipe, setup) };
    const sent = {
      ...(await sendRecipe(recipe)),
      command: hasOwnCode(setup) ? this.id : undefined,
    };
    return { ...setup, executor: this.far.executor(sent, setup.engine, setup.stamp) };
  }

  private async join(url: string): Promise<void> {
    this.far = await (await import('@game/sim/redis')).RedisWorkers.connect(url);
    if ((await this.far.count()) > 0) return;
    this.terminal.warn(
      this.terminal.t({
        en: 'Waiting for a worker. Start one with "game worker --redis URL".',
        zh: '正在等待工作进程。请用“game worker --redis URL”启动一个。',
      }),
    );
  }

  private executor(recipe: Recipe, setup: Setup): Executor {
    const here = inProcess(setup);
    const { threadModule } = this.terminal.host;
    const count = this.workers ?? availableParallelism();
    // A bot that never returns would keep this thread from hearing Ctrl-C.
    const apart = hasOwnCode(setup) && this.workers === undefined;
    if ((count === 1 && !apart) || !threadModule) return here;
    const isAlone = (): boolean =>
      !this.workers && !apart && performance.now() - this.started < ALONE_MS;
    let shared: Executor | undefined;
    const share = async (): Promise<Executor> => {
      this.threads ??= import('@game/sim/node').then(
        (node) => new node.Threads(threadModule, count),
      );
      return (shared ??= (await this.threads).executor(recipe, setup.engine, setup.stamp));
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
