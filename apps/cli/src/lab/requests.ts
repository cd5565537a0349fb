// The one place where the lab commands' flags become requests.
import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { refuse } from '@game/kernel';
import { parseSeed, type Lab, type Recipe } from '@game/lab';
import type { CompareRequest, SimRequest, TuneRequest } from '@game/lab';
import { readTargets } from '@game/sim';
import { readDocument } from '../input/files.ts';
import { optionsFromFlags, type GameFlags } from '../input/flags.ts';
import { checkGameId, GAME_IDS, gameNameFor, gameOfScenarios } from '../input/games.ts';
import type { InputOptions } from '../input/options.ts';
import { readPacks } from '../input/packs.ts';
import { readStartOptions } from '../input/start-options.ts';

/** Those of `sim`, `compare`, `check` and `tune` that say what to play. */
export interface RequestFlags
  extends
    GameFlags,
    Pick<
      CompareRequest & TuneRequest,
      'bot' | 'bots' | 'runs' | 'add' | 'remove' | 'budget' | 'only' | 'trials'
    > {
  readonly pack?: string[];
  readonly game?: string;
  readonly command?: string;
  readonly option?: string[];
  readonly options?: string[];
  readonly seed: string;
  readonly scenario?: string;
  readonly withCommand?: string;
  readonly withOption?: string[];
  readonly withOptions?: string[];
  readonly withPack?: string[];
  readonly withRules?: string;
  readonly withBot?: string;
  readonly withDifficulty?: string;
}

export const sourcesOf = (files: readonly string[] = []): Recipe['packs'] =>
  files.map((file) => ({ file }));

async function baseOf(
  input: InputOptions,
  lab: Lab,
  game: string,
  flags: RequestFlags,
): Promise<SimRequest> {
  const base = {
    game,
    packs: sourcesOf(flags.pack),
    bot: flags.bot,
    bots: flags.bots,
    seed: parseSeed(flags.seed),
  };
  const options = {
    ...readStartOptions(input, flags.options, flags.option),
    ...optionsFromFlags(input, await lab.game(base), flags),
  };
  return { ...base, options };
}

/** The stock game that the first of some packs says it is for. */
export async function gameOfPacks(
  input: InputOptions,
  files: readonly string[],
): Promise<string | undefined> {
  const [first] = await readPacks(input, files.slice(0, 1));
  return first && gameNameFor(first.document, {});
}

/** `given` is a stock game's ID, for its whole runs, or a file of scenarios. Without it, the packs name the game. */
export async function batchRequest(
  input: InputOptions,
  lab: Lab,
  given: string | undefined,
  flags: RequestFlags,
): Promise<CompareRequest> {
  const packs = [...(flags.pack ?? []), ...(flags.withPack ?? [])];
  const own = flags.command ?? flags.game;
  const what = given ?? (own === undefined ? await gameOfPacks(input, packs) : undefined);
  const isFile =
    what !== undefined &&
    !GAME_IDS.includes(what) &&
    (/[./\\]/.test(what) || existsSync(resolve(input.cwd, what)));
  if (!isFile && (what === undefined) === (own === undefined))
    refuse(
      'Name one thing to play.',
      `Give ${GAME_IDS.join(', ')}, a scenario's file, --game MODULE or --command PROGRAM.`,
    );
  if (!isFile && flags.scenario !== undefined)
    refuse(
      '--scenario does not apply to whole runs.',
      'Name a file of scenarios, or leave it out.',
    );
  const game =
    own ??
    (isFile ? checkGameId(gameOfScenarios(readDocument(input, what)), what) : checkGameId(what));
  const base = await baseOf(input, lab, game, flags);
  const { runs, add, remove, withRules: rules, withDifficulty: difficulty } = flags;
  const options = {
    ...readStartOptions(input, flags.withOptions, flags.withOption),
    ...optionsFromFlags(input, await lab.game(base), { rules, difficulty }),
  };
  const { withCommand, withPack, withBot } = flags;
  const change = { game: withCommand, packs: sourcesOf(withPack), bot: withBot, options };
  const scenario = isFile ? { file: what, name: flags.scenario } : undefined;
  return { ...base, scenario, runs, add, remove, change };
}

/** `what` is a targets file, or a stock game's ID for that game's own targets. */
export async function targetsRequest(
  input: InputOptions,
  lab: Lab,
  what: string | undefined,
  flags: RequestFlags,
): Promise<TuneRequest> {
  const isGame =
    what === undefined ||
    (GAME_IDS.includes(what) &&
      !statSync(resolve(input.cwd, what), { throwIfNoEntry: false })?.isFile());
  if (isGame && flags.command !== undefined)
    refuse('A program has no targets of its own.', 'Name a targets file.');
  if (isGame && (what === undefined) === (flags.game === undefined))
    refuse(
      'Name one set of targets.',
      `Give a targets file, or for a game's own ${GAME_IDS.join(', ')} or --game MODULE.`,
    );
  const file = isGame ? undefined : what;
  const targets = file === undefined ? undefined : readTargets(readDocument(input, file));
  const own = flags.command ?? flags.game;
  if (targets && own === undefined && targets.game === undefined)
    refuse(
      'The file does not say which game it is for.',
      'Add "game", or pass --game MODULE or --command PROGRAM.',
      file,
    );
  const game = own ?? checkGameId(targets?.game ?? what, file);
  const { budget, only, trials } = flags;
  return { ...(await baseOf(input, lab, game, flags)), targets, file, budget, only, trials };
}
