import type { Bot, Engine, Game, Seed } from '@game/kernel';

/** Many games of one kind, all played by one bot. */
export interface Batch<G extends Game, Options> {
  readonly engine: Engine<G, Options>;
  readonly options: NoInfer<Options>;
  /** Changes to the options that the runs take in turn: run i has number i mod n. */
  readonly rotation?: readonly Partial<NoInfer<Options>>[];
  readonly bot: Bot<NoInfer<G>>;
  /** What the report calls the bot. */
  readonly botName?: string;
  readonly runs: number;
  readonly seed: Seed;
  /** A run that takes more actions than this counts as stalled. The default is 100,000. */
  readonly maxActions?: number;
}

export const DEFAULT_MAX_ACTIONS = 100_000;

export function runOptions<G extends Game, O>({ options, rotation }: Batch<G, O>, run: number): O {
  return rotation?.length ? { ...options, ...rotation[run % rotation.length] } : options;
}

/** The seed of one run, which depends on nothing but the batch's seed and its number. */
export function runSeed(seed: Seed, run: number): string {
  return `${seed}/${run}`;
}
