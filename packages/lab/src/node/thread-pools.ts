import { Threads } from '@game/sim/node';

/** A command that has sent no job for this long has probably ended. If not, it gets new threads. */
const IDLE_MS = 5000;

interface Pool {
  readonly threads: Threads<unknown>;
  jobs: number;
  closing?: NodeJS.Timeout;
}

/** A thread never imports a module twice, so each command that brings code gets threads of its own. */
export class ThreadPools {
  private readonly pools = new Map<string | undefined, Pool>();

  constructor(
    private readonly module: string,
    private readonly count: number,
  ) {
    this.poolOf(undefined);
  }

  /** Jobs with no `command` share the threads that stay. */
  async serve(command: string | undefined, job: unknown, signal: AbortSignal): Promise<unknown> {
    const pool = this.poolOf(command);
    clearTimeout(pool.closing);
    pool.jobs++;
    try {
      return await pool.threads.serve(job, signal);
    } finally {
      if (--pool.jobs === 0 && command !== undefined)
        pool.closing = setTimeout(() => void this.end(command), IDLE_MS).unref();
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.pools.keys()].map((command) => this.end(command)));
  }

  private poolOf(command: string | undefined): Pool {
    const pool = this.pools.get(command) ?? {
      threads: new Threads(this.module, this.count),
      jobs: 0,
    };
    this.pools.set(command, pool);
    return pool;
  }

  private async end(command: string | undefined): Promise<void> {
    const pool = this.pools.get(command);
    this.pools.delete(command);
    await pool?.threads.close();
  }
}
