import { InputError, type Engine, type Game, type Seed } from '@game/kernel';
import { setsOf, stratumOf, withPiece, type Design, type Factor } from './design.ts';
import type { RunResult } from './result.ts';
import { seatedOptions, turnsOf, type Lineup } from './seating.ts';

/** A kind of game, and the bot that plays it. */
export interface Setup<G extends Game = Game, Options = unknown> extends Lineup<NoInfer<G>> {
  readonly engine: Engine<G, Options>;
  readonly options: NoInfer<Options>;
  /** Changes to the options that the runs take in turn: run i has number i mod n. */
  readonly rotation?: readonly Partial<NoInfer<Options>>[];
  /** A run that takes more actions than this counts as stalled. The default is 100,000. */
  readonly maxActions?: number;
  /** Names code that the engine's version does not cover, such as `bot.js (HASH)`. A worker whose own differs refuses the runs. */
  readonly stamp?: readonly string[];
  /** Where the runs are played, if not in this thread. It changes no result. */
  readonly executor?: Executor;
  /** Set if a program plays the runs, so that only the executor can. They have no replays, and their results tell the seats. */
  readonly external?: boolean;
}

export interface Batch<G extends Game = Game, Options = unknown> extends Setup<G, Options> {
  readonly runs: number;
  readonly seed: Seed;
  /** Whether to fill the report's tables, if the engine has any. It makes runs a little slower. */
  readonly tables?: boolean;
}

/** What all the runs of a span have in common. */
export interface RunSettings {
  readonly seed: Seed;
  /** Whether each result carries its survey. */
  readonly tables?: boolean;
  /** Gives each run pieces to start with, in place of the setup's rotation. */
  readonly design?: Design;
  /** How many runs in a row share a seed, if another setup's rotation decides that. */
  readonly turns?: number;
}

/** The runs numbered from `from` up to, but not including, `to`. */
export interface Span extends RunSettings {
  readonly from: number;
  readonly to: number;
}

/** Plays a span, and gives its results in order, a few at a time. It ends early if told to stop. */
export type Executor = (span: Span, watch: Watch) => AsyncIterable<readonly RunResult[]>;

/** How a host follows long work, and stops it. */
export interface Watch<Result = never> {
  /** Once it is aborted, the work soon returns what is known, marked partial. */
  readonly signal?: { readonly aborted: boolean };
  /** `planned` is the most that may be needed, so it can fall as questions are settled. */
  onProgress?(played: number, planned: number): void;
  /** Called as results come in. `peek` gives what is known so far, and costs nothing unless it is called. */
  onPartial?(peek: () => Result): void;
  /** Asked often, within long runs too. Play waits for any promise it returns, so a host stays responsive. */
  breathe?(): Promise<unknown> | undefined;
}

export const DEFAULT_MAX_ACTIONS = 100_000;

export function runOptions<G extends Game, O>({ options, rotation }: Setup<G, O>, run: number): O {
  return rotation?.length ? { ...options, ...rotation[run % rotation.length] } : options;
}

const THREE_DIGITS = Array.from({ length: 1000 }, (_, n) => String(n).padStart(3, '0'));

/** The seed of one run, which depends on nothing but the batch's seed and its number. */
export function runSeed(seed: Seed, run: number): string {
  // In parts, because V8 caches the text of a number, which would keep every seed until it is old garbage.
  const [thousands, rest] = [Math.floor(run / 1000), run % 1000];
  return thousands > 0 ? `${seed}/${thousands}${THREE_DIGITS[rest]}` : `${seed}/${rest}`;
}

export interface Start<O> {
  readonly seed: string;
  readonly options: O;
  /** How many seats the players have moved on. */
  readonly turn: number;
}

/** What a run starts from. */
export function startOf<G extends Game, O>(
  setup: Setup<G, O>,
  { seed, design, turns = turnsOf(setup) }: RunSettings,
  run: number,
): Start<O> {
  if (!design) {
    const [deal, turn] = [Math.floor(run / turns), run % turns];
    return {
      seed: runSeed(seed, deal),
      options: seatedOptions(setup, runOptions(setup, deal), turn),
      turn,
    };
  }
  const block = Math.floor(run / design.block);
  const options = (setsOf(design, seed, block)[run % design.block] as number[]).reduce(
    (all, piece) => withPiece(all, 'add', design.pieces[piece] as Factor),
    { ...setup.options, ...stratumOf(design, block).options },
  );
  const turn = Math.floor(block / design.strata.length) % turns;
  return { seed: runSeed(seed, block), options: seatedOptions(setup, options, turn), turn };
}

export function checkCount(count: number, of: string): void {
  if (Number.isSafeInteger(count) && count >= 1) return;
  throw new InputError('invalid', [
    { message: `Cannot play ${count} ${of}.`, fix: 'Use a whole number from 1 up.' },
  ]);
}
