import { createHash } from 'node:crypto';
import { InputError, refuse } from '@game/kernel';
import type { RunResult } from '../batch/result.ts';
import type { WorkerPool } from '../remote/dispatch.ts';
import type { Answer, Job } from '../remote/job.ts';
import { pack } from '../remote/packing.ts';
import { launch, type Exit } from './launch.ts';
import { SharePlayer } from './play-share.ts';
import type { Share } from './share.ts';

/** What shells exit with for a command that they cannot run or find. */
const NOT_STARTED: readonly unknown[] = [126, 127, 9009];

export function hashOfCommand(command: string): string {
  return createHash('sha256').update(command.trim()).digest('hex');
}

/** The programs that the user of this machine has named, and their processes. */
export class Programs implements WorkerPool<Share> {
  readonly #commands: ReadonlyMap<string, string>;
  readonly #cwd: string;
  readonly #slots: number;
  readonly #answered = new Set<string>();
  readonly #jobs = new Map<AbortController, Promise<Answer>>();
  readonly #waiting: (() => void)[] = [];
  #busy = 0;

  /** At most `slots` processes run at once, in `cwd`. */
  constructor(commands: readonly string[], cwd: string, slots: number) {
    this.#commands = new Map(commands.map((command) => [hashOfCommand(command), command]));
    this.#cwd = cwd;
    this.#slots = slots;
  }

  size(): number {
    return this.#slots;
  }

  failure(): undefined {
    return undefined;
  }

  async post(job: Job<Share>, signal: AbortSignal): Promise<Answer> {
    const controller = new AbortController();
    signal.addEventListener('abort', () => controller.abort());
    const answer = this.#inTurn(() => this.#play(job, controller.signal));
    this.#jobs.set(controller, answer);
    try {
      return await answer;
    } catch (error) {
      if (error instanceof InputError) return { code: error.code, problems: error.problems };
      throw error;
    } finally {
      this.#jobs.delete(controller);
    }
  }

  /** Every process is killed and every file removed before it returns, so it can be called at exit. */
  async close(): Promise<void> {
    for (const controller of this.#jobs.keys()) controller.abort();
    await Promise.allSettled(this.#jobs.values());
  }

  async #inTurn(work: () => Promise<Answer>): Promise<Answer> {
    if (this.#busy++ >= this.#slots) await new Promise<void>((go) => this.#waiting.push(go));
    try {
      return await work();
    } finally {
      this.#busy--;
      this.#waiting.shift()?.();
    }
  }

  #commandOf({ program }: Share): string {
    const has = this.#commands.size > 0 ? 'another --command' : 'no --command';
    return (
      this.#commands.get(program) ??
      refuse(
        `A worker refused the job: it was started with ${has}.`,
        'Start every worker with the same --command as the batch.',
      )
    );
  }

  async #play(job: Job<Share>, signal: AbortSignal): Promise<Answer> {
    const command = this.#commandOf(job.recipe);
    const start = async (jobs: readonly string[], timeout: number): Promise<Exit> => {
      const exit = await launch({ command, cwd: this.#cwd, jobs, timeout }, signal);
      if (exit.results) this.#answered.add(command);
      if (NOT_STARTED.includes(exit.code) && !this.#answered.has(command))
        refuse(
          `The program cannot start (${exit.errors.join(' ') || `exit code ${exit.code}`}).`,
          'Check that the --command runs in a shell in this folder.',
        );
      return exit;
    };
    const started = performance.now();
    const results = await new SharePlayer(job, start).play();
    const ms = performance.now() - started;
    return { results: pack(results.length, (index) => results[index] as RunResult), ms };
  }
}
