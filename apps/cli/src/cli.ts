import { Terminal } from '@game/terminal';
import type { Host } from './host.ts';
import type { InputOptions } from './input/options.ts';

/** The terminal of one `game` command, with the way that command reads the user's files. */
export class Cli extends Terminal<Host> {
  /** Set from the command's flags before it runs. */
  input: InputOptions = { cwd: this.host.cwd };

  /** Resolves on Ctrl-C. */
  interrupted(): Promise<void> {
    return new Promise((resolve) => this.host.onInterrupt(resolve));
  }
}
