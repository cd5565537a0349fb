import type { ComboReport, ComboRequest } from '../combos/combo.ts';
import type { Bot } from '../game/bot.ts';
import type { ActionOf, Engine, EventOf, Game, ViewOf } from '../game/game.ts';
import type { GoalData } from '../goals/section.ts';
import type { Json } from '../json.ts';
import type { PackStamp } from '../packs/format.ts';
import type { Loaded, LoadedPack } from '../packs/load.ts';
import type { Definition } from '../registry.ts';
import type { Phrase } from '../text/phrase.ts';
import type { Language, Text } from '../text/text.ts';
import type { Compendium } from './compendium.ts';
import type { Fight } from './fight.ts';
import type { RunHistory } from './history.ts';
import type { Scenario } from './scenario.ts';

type Options = Readonly<Record<string, Json>>;

/**
 * Content whose worth can be measured. A whole run takes it in the start options `add` and
 * `remove`, under its kind: `{ add: { cards: ['cards:bash'] } }`.
 */
export interface Piece {
  readonly id: string;
  /** Its section, such as `cards`. */
  readonly kind: string;
  readonly rarity?: string;
  /** What a shop asks for it, before any discount. */
  readonly price?: number;
  /** How many of its kind a run has room for, if that is only a few. */
  readonly slots?: number;
  /** The start options that it belongs with, such as its character. */
  readonly options?: Options;
}

export interface StartChoice {
  readonly value: string | number;
  readonly name: Text;
}

/** What `game pack new` starts a pack with. */
export interface SamplePack {
  /** The pack without its `format`, `id`, `version` and `game`. */
  readonly body: object;
  /** A scenario that passes with it. */
  readonly scenario: object;
  /** What it adds, for its README. */
  readonly adds: string;
}

type AnyContent = Loaded<Record<never, never>, unknown>;

/** The packs of a game, as `loadPacks` returns them. */
export interface LoadedContent
  extends
    Pick<AnyContent, 'packs' | 'definitions' | 'counts' | 'written'>,
    Partial<
      Pick<AnyContent, 'rules' | 'patched' | 'schema' | 'label' | 'format1' | 'texts' | 'languages'>
    > {}

/** A game with its packs loaded. Only `engine` is required, and a tool does without what is missing. */
export interface GameParts<G extends Game = Game> {
  /** Plays the whole game. */
  readonly engine: Engine<G>;
  /** Its other modes, such as a single battle, by name. */
  readonly engines?: Readonly<Record<string, Engine>>;
  readonly title?: Text;
  /** Names its files in the terminal's data folder, if other games run on its engine. */
  readonly saveName?: string;
  /** By name. Each plays every mode. `random` and `mcts` are supplied. */
  readonly bots?: Readonly<Record<string, BotOf<G>>>;
  /** The start options of the lab's runs, such as those that make a very long run end. */
  readonly options?: Options;
  /** How a batch of whole runs is played unless its caller says otherwise. */
  readonly batch?: {
    readonly runs?: number;
    /** If a run is too long to check whole, how many actions make a fair part of one. */
    readonly excerpt?: number;
    /** Options that the runs take in turn, such as one for each character. */
    readonly rotation?: readonly Options[];
  };
  /** By start option, such as `character`, the values that a player can pick. */
  readonly choices?: Readonly<Record<string, readonly StartChoice[]>>;
  /** What the Lab calls its bots, options, tables and metrics, by key. Other keys are spelt out. */
  readonly labels?: Readonly<Record<string, Text>>;
  readonly content?: LoadedContent;
  readonly history?: RunHistory<G>;
  /** What players can achieve across runs, beside the `goals` of its packs. */
  readonly goals?: readonly GoalData[];
  readonly samplePack?: SamplePack;
  /** The sections whose definitions an event names when they are met. `pack check` lists those that its bots never met. */
  readonly namedInEvents?: readonly string[];
  /** Its balance targets, as the data of a targets file or a `Document`, or a promise of either. */
  targets?(): unknown;
  /** Reads one scenario or a list, as data or a `Document`. */
  scenarios?(input: unknown): readonly Scenario[];
  pieces?(): readonly Piece[];
  /** For `mcts`: what an unfinished game is worth to a seat, on the scale of its payoffs. With one seat, that is from 0 to 1. */
  evaluate?(game: G, seat: number): number;
  /** Searches for what a pack lets a player repeat without end. `pack check` fails on each find. */
  combos?(request: ComboRequest): ComboReport;
  /** Those that a designer can pick in the Lab, in place of whole runs. */
  fights?(): readonly Fight[];
  /** `game` is one in progress, if the numbers depend on how it was started. */
  compendium?(language: Language, game?: G): Compendium;
  /** A line for each event of one action, which is empty if the event is too small to tell. */
  describeEvents?(step: PlayedStep<G>, language: Language): readonly Phrase[];
  /** A legal action in words, as on a button. */
  describeAction?(action: ActionOf<G>, game: G, language: Language): Phrase;
  /**
   * The same game, whose bots keep what they measured of an `earlier` version wherever that is unchanged.
   * Otherwise the noise of measuring afresh would pass for the effect of the edit.
   */
  following?(earlier: GameParts): Pick<GameParts<G>, 'engine' | 'engines' | 'scenarios'>;
  /** The whole of the rule set that a value of the start option `rules` stands for, with the packs' `rules` over it. */
  ruleSet?(rules: unknown): unknown;
  /** Whether players reach it without any other content naming it. */
  appears?(definition: Definition): boolean;
  /** Start options under which it is soon met, if it is no piece and there are any. */
  startNear?(definition: Definition): Readonly<Record<string, unknown>> | undefined;
  /** Whether a view of a whole run is in a battle or a wave. */
  isFighting?(view: ViewOf<G>): boolean;
  /** The game with the released versions of the stock packs that a replay's `packs` name. */
  asRecorded?(packs: readonly PackStamp[]): Promise<this>;
}

/** Declared as a method, so that a game's bots still fit where any game's are wanted. */
type BotOf<G extends Game> = { pick(...turn: Parameters<Bot<G>>): ActionOf<G> }['pick'];

/** What one action did. A game's opening events are a step whose `before` is the game itself. */
export interface PlayedStep<G extends Game = Game> {
  readonly events: readonly EventOf<G>[];
  readonly game: G;
  before(): G;
}

type Supplied = 'bots' | 'content' | 'history' | 'title';
type SuppliedMethod = 'scenarios' | 'compendium' | 'describeEvents' | 'describeAction';

/** A game as tools see it, with a plain default for each part that every tool needs. */
export interface LoadedGame<G extends Game = Game>
  extends
    Omit<GameParts<G>, Supplied | SuppliedMethod | 'asRecorded'>,
    Required<Pick<GameParts<G>, Supplied | SuppliedMethod>> {
  /** By mode. `run` is the whole game. */
  readonly engines: { readonly run: Engine<G> } & Readonly<Record<string, Engine>>;
  readonly packs: readonly LoadedPack[];
  asRecorded?(packs: readonly PackStamp[]): Promise<this>;
}

/** A game that takes packs, or whose code is fetched only when it is played. */
export interface GameEntry<G extends Game = Game> {
  /** The name that its packs, scenarios and saves give as `game`. */
  readonly id: string;
  readonly title?: Text;
  readonly tagline?: Text;
  /** Each pack is data, a `Document` or a code pack's function. Throws an `InputError`. */
  load(packs: readonly unknown[]): GameParts<G> | Promise<GameParts<G>>;
}

/** All that the commands and screens need of a game. A function is given the data of the packs. */
export type GameModule<G extends Game = Game> =
  | GameParts<G>
  | GameEntry<G>
  | ((packs: readonly unknown[]) => GameParts<G> | Promise<GameParts<G>>);
