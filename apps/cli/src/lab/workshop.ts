import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import type { Prepared } from '@game/catalog/lab';
import { inProcess, type Executor, type Setup, type Watch } from '@game/sim';
import type { Threads } from '@game/sim/node';
import { refuse } from '../input/files.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { forgetGame, prepare, type Recipe } from './recipe.ts';

const SLICE_MS = 100;
const QUIET_MS = 500;
/** Threads take a good part of this to start, so unless asked for they are left out of short work. */
const ALONE_MS = 1000;

/** Where one lab command plays: its threads, its progress line and Ctrl-C. */
export class Workshop {
  private readonly started = performance.now();
  private readonly signal = { aborted: false };
  private threads: Promise<Threads<Recipe>> | undefined = undefined;
  private sliceEnd = 0;
  private shownAt = this.started + QUIET_MS;

  readonly watch: Watch = {
    signal: this.signal,
    onProgress: (played, planned) => this.showProgress(played, planned),
    breathe: () =>
      performance.now() < this.sliceEnd
        ? undefined
        : setImmediate().then(() => (this.sliceEnd = performance.now() + SLICE_MS)),
  };

  private constructor(
    private readonly terminal: Terminal,
    private readonly workers: number | undefined,
  ) {}

  static async open<T>(
    terminal: Terminal,
    workers: number | undefined,
    work: (workshop: Workshop) => Promise<T>,
  ): Promise<T> {
    const { host } = terminal;
    if (workers !== undefined && workers > 1 && !host.threadModule)
      refuse('Worker threads need the built command.', 'Run "npm run build".');
    const workshop = new Workshop(terminal, workers);
    const release = host.onInterrupt(() => (workshop.signal.aborted = true));
    try {
      return await work(workshop);
    } finally {
      release();
      forgetGame();
      if (host.stderr.isTTY) host.stderr.write('\r\x1b[K');
      await (await workshop.threads)?.close();
    }
  }

  async setup(recipe: Recipe): Promise<Prepared> {
    const setup = await prepare(recipe);
    return { ...setup, executor: this.executor(recipe, setup) };
  }

  private executor(recipe: Recipe, setup: Setup): Executor {
    const here = inProcess(setup);
    const { threadModule } = this.terminal.host;
    const count = this.workers ?? availableParallelism();
    if (count === 1 || !threadModule) return here;
    const isAlone = (): boolean => !this.workers && performance.now() - this.started < ALONE_MS;
    let shared: Executor | undefined;
    const share = async (): Promise<Executor> => {
      this.threads ??= import('@game/sim/node').then(
        (node) => new node.Threads(threadModule, count),
      );
      return (shared ??= (await this.threads).executor(recipe, setup.engine));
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

  private showProgress(played: number, planned: number): void {
    const { host, t } = this.terminal;
    const now = performance.now();
    if (!host.stderr.isTTY || now < this.shownAt + SLICE_MS) return;
    this.shownAt = now;
    const left =
      played > 0 ? Math.ceil(((now - this.started) * (planned - played)) / played / 1000) : '?';
    const line = t(
      {
        en: '{played}/{planned} runs, up to {left} s left',
        zh: '{played}/{planned} 局，最多还需 {left} 秒',
      },
      { played, planned, left },
    );
    host.stderr.write(`\r\x1b[K${line}`);
  }
}
