import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';

export type Env = Readonly<Record<string, string | undefined>>;

export interface Served {
  readonly url: string;
  stop(): Promise<void>;
}

const LOOPBACK_URL = /http:\/\/127\.0\.0\.1:\d+\S*/;
const OF_THE_TEST_RUN = /^(VITEST|NX_|NODE_ENV$|NODE_PATH$|TEST$|INIT_CWD$|FORCE_COLOR$)/;

/** The user's environment, without what would let a project borrow from the checkout. */
export function outsideEnv(): Env {
  const kept = Object.entries(process.env).filter(([name]) => !OF_THE_TEST_RUN.test(name));
  const path = (process.env.PATH ?? '').split(delimiter);
  return {
    ...Object.fromEntries(kept),
    PATH: path.filter((folder) => !folder.endsWith(join('node_modules', '.bin'))).join(delimiter),
    NO_COLOR: '1',
    LC_ALL: 'C',
  };
}

/** Runs programs in one folder, as a person at a terminal there would. */
export class Shell {
  constructor(
    readonly folder: string,
    private readonly env: Env = outsideEnv(),
  ) {}

  cd(path: string): Shell {
    return new Shell(this.path(path), this.env);
  }

  with(env: Env): Shell {
    return new Shell(this.folder, { ...this.env, ...env });
  }

  path(...parts: string[]): string {
    return join(this.folder, ...parts);
  }

  /** Returns the standard output. Any exit but 0 throws, with all that was printed. */
  run(program: string, args: readonly string[], input = ''): Promise<string> {
    const options = { cwd: this.folder, env: this.env, maxBuffer: Infinity };
    return new Promise((resolve, reject) => {
      const child = execFile(program, args, options, (error, stdout) =>
        error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
      );
      // A program need not read its input.
      child.stdin?.on('error', () => {}).end(input);
    });
  }

  npm(...args: string[]): Promise<string> {
    return this.run('npm', args);
  }

  /** The command that a package installed in this folder. */
  bin(name: string): string {
    return this.path('node_modules/.bin', name);
  }

  game(...args: string[]): Promise<string> {
    return this.run(this.bin('game'), args);
  }

  /** Starts a server, and waits until it prints its address on loopback. */
  async serve(program: string, args: readonly string[]): Promise<Served> {
    const child = spawn(program, args, { cwd: this.folder, env: this.env });
    const closed = once(child, 'close');
    let printed = '';
    child.stderr.on('data', (chunk: Buffer) => (printed += chunk.toString()));
    const url = await new Promise<string>((resolve, reject) => {
      createInterface({ input: child.stdout }).on('line', (line) => {
        printed += `${line}\n`;
        const address = LOOPBACK_URL.exec(stripVTControlCharacters(line));
        if (address) resolve(address[0]);
      });
      closed.then(() => reject(new Error(`${program} ended at once.\n${printed}`)), reject);
    });
    return {
      url,
      async stop() {
        child.kill();
        await closed;
      },
    };
  }
}
