import type { TerminalHost } from '@game/terminal';

/** All that a command may touch of its process, so that tests can stand in for it. */
export interface Host extends TerminalHost {
  /** Whether standard output is a file that holds nothing yet, as after `> report.csv`. */
  stdoutStartsFile?(): boolean;
  /** The folder of the built web app. */
  readonly webRoot: string;
  /** The folder of the built player, which a game's site is made from. */
  readonly playerRoot: string;
  /** The folder of the games that `game new` starts with. */
  readonly startersRoot: string;
  /** Where the module that bundles a game's own code is. */
  readonly bundler: string;
  /** The built module that worker threads run. Without it, the lab keeps to one thread. */
  readonly threadModule?: string;
  /** Sets how much time goes into compiling JavaScript, from now on and in every thread. */
  optimizeFor?(batch: 'short' | 'long'): void;
  /** Calls back on Ctrl-C instead of ending the process. Returns a function that undoes that. */
  onInterrupt(handler: () => void): () => void;
}
