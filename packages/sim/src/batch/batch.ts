import type { Bot, Engine, Game, Seed } from '@game/kernel';

/** Many games of one kind, all played by one bot. */
export interface Batch<G extends Game, Options> {
  readonly engine: Engine<G, Options>;
  readonly options: NoInfer<Options>;
  readonly bot: Bot<NoInfer<G>>;
  /** What the report calls the bot. */
  readonly botName?: string;
  readonly runs: number;
  readonly seed: Seed;
  /** A run that takes more actions than this counts as stalled. The default is 100,000. */
  readonly maxActions?: number;
}

export const DEFAULT_MAX_ACTIONS = 100_000;

/** The seed of one run, which depends on nothing but the batch's seed and its number. */
export function runSeed(seed: Seed, run: number): string {
  return `${seed}/${run}`;
}
