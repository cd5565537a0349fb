import type { Bot, Engine, Game, Json, LoadedPack, Scenario, Text, Written } from '@game/kernel';

/** A scenario, with the engine that starts from its position. */
export interface CatalogScenario extends Scenario {
  readonly engine: Engine;
}

/** A game with its packs loaded, as tools that work on any game see it. */
export interface LoadedGame {
  readonly packs: readonly LoadedPack[];
  /** By mode. `run` is the whole game. */
  readonly engines: { readonly run: Engine } & Readonly<Record<string, Engine>>;
  /** By name. Each plays every mode. */
  readonly bots: Readonly<Record<string, Bot<Game>>>;
  /** How a batch of whole runs is played unless its caller says otherwise. */
  readonly batch?: {
    readonly runs?: number;
    /** Such as those that make a very long run end. */
    readonly options?: Readonly<Record<string, Json>>;
    /** Options that the runs take in turn, such as one for each character. */
    readonly rotation?: readonly Readonly<Record<string, Json>>[];
  };
  /** How many definitions of each kind a pack has. */
  counts(pack: string): Readonly<Record<string, number>>;
  /** The definition that a patch with this `target` and `in` would change. */
  written(target: string, section?: string): Written;
  /** Reads one scenario or a list, as data or a `Document`. */
  scenarios(input: Json | object): readonly CatalogScenario[];
}

export interface GameEntry {
  readonly title: Text;
  readonly tagline: Text;
  /** Imports the game's code, and loads its stock packs with these on top. */
  load(packs: readonly unknown[]): Promise<LoadedGame>;
}
