import { Terminal } from '@game/terminal';
import type { Host } from './host.ts';
import type { InputOptions } from './input/options.ts';

export const EXIT = { ok: 0, checkFailed: 1, badInput: 2 } as const;

/** The terminal of one `game` command, with the way that command reads the user's files. */
export class Cli extends Terminal<Host> {
  /** Set from the command's flags before it runs. */
  input: InputOptions = { cwd: this.host.cwd };
  exitCode: number = EXIT.ok;

  /** Sets the exit code of a command that checks something. */
  conclude(passed: boolean): void {
    this.exitCode = passed ? EXIT.ok : EXIT.checkFailed;
  }

  /** Resolves on Ctrl-C. */
  interrupted(): Promise<void> {
    return new Promise((resolve) => this.host.onInterrupt(resolve));
  }
}
