// From a targets file and a request to the targets that are played.
import { isRecord, refuse, type LoadedGame, type Seed } from '@game/kernel';
import { readTargets } from '@game/sim';
import type { Play, Target, TargetsFile, WrittenTarget } from '@game/sim';
import { documentOf } from '../loader.ts';
import { recipeOf, type Change, type Recipe } from '../recipe.ts';
import { hasBot } from '../setup.ts';
import type { Setups } from '../setups.ts';
import { expandTargets, targetsOf } from './expand-targets.ts';

/** Its `bot`, `options` and `budget` override those of the targets. */
export interface CheckRequest extends Omit<Recipe, 'scenario'> {
  readonly seed: Seed;
  /** From `readTargets`. The default is the game's own. */
  readonly targets?: TargetsFile;
  /** Where they were read from. Their paths are relative to it. */
  readonly file?: string;
  readonly budget?: number;
  /** Keeps the targets whose names hold any of these words. */
  readonly only?: readonly string[];
  /** Applies to all that is played, the `versus` of a target too. */
  readonly change?: Change;
}

export interface TargetsPlan extends TargetsFile {
  recipeOf(play: Play): Recipe;
  setUp(change?: Change): Promise<Target[]>;
}

/** Those that its module holds, if any. */
export async function ownTargets(game: LoadedGame): Promise<TargetsFile | undefined> {
  return game.targets && readTargets(await game.targets());
}

/** A `versus` keeps what it says itself, or the request would make both sides the same. */
function overridden(target: WrittenTarget, request: CheckRequest): WrittenTarget {
  const { play, versus } = target;
  const bot = request.bot ?? play.bot;
  const { bots } = recipeOf(
    { game: '', bots: play.bots },
    { bot: request.bot, bots: request.bots },
  );
  const asked = (request.options ?? {}) as Play['options'];
  const shared = Object.entries(asked).filter(
    ([key]) => versus?.options[key] === play.options[key],
  );
  return {
    ...target,
    budget: request.budget ?? target.budget,
    enough: request.budget === undefined ? target.enough : undefined,
    play: { ...play, bot, bots, options: { ...play.options, ...asked } },
    versus: versus && {
      ...versus,
      bot: versus.bot === play.bot ? bot : versus.bot,
      bots: versus.bots === play.bots ? bots : versus.bots,
      options: { ...versus.options, ...Object.fromEntries(shared) },
    },
  };
}

export function chosen(
  targets: readonly WrittenTarget[],
  { only = [], file }: Pick<CheckRequest, 'only' | 'file'>,
): WrittenTarget[] {
  const fits = (word: string, { name }: WrittenTarget): boolean =>
    name.toLowerCase().includes(word.toLowerCase());
  const unused = only.find((word) => !targets.some((target) => fits(word, target)));
  if (unused !== undefined) refuse(`No target's name holds "${unused}".`, 'Change --only.', file);
  return targets.filter((target) => only.length === 0 || only.some((word) => fits(word, target)));
}

export async function planTargets(setups: Setups, request: CheckRequest): Promise<TargetsPlan> {
  const { loader } = setups;
  const game = await setups.game(request);
  const { file = request.game } = request;
  const written =
    request.targets ??
    (await ownTargets(game)) ??
    refuse(
      'This game has no targets.',
      'Name a targets file, put a targets.yaml beside its game.yaml, or give its module "targets".',
      file,
    );
  const asked = written.targets.map((target) => overridden(target, request));
  const targets = chosen(expandTargets(game, asked), request);
  const named = targets.flatMap(({ play, versus }) =>
    [play, versus].flatMap((each) => each?.bots ?? each?.bot ?? []),
  );
  for (const bot of named)
    if (bot !== request.bot && !request.bots?.includes(bot) && !hasBot(game, bot))
      loader.checkBot?.(bot, file);
  const resolve = (path: string): string => loader.resolve?.(path, file) ?? path;

  function scenarioOf({ scenario }: Play): Recipe['scenario'] {
    if (scenario === undefined) return undefined;
    if (typeof scenario === 'string') return { file: resolve(scenario) };
    return isRecord(scenario)
      ? { file: `${file} (a scenario)`, data: scenario }
      : refuse('A target has no usable "scenario".', 'Write one, or the path of its file.', file);
  }

  /** A rule set that is named by its path is checked here, while its problems can be given a line. */
  function optionsOf({ options }: Play): Recipe['options'] {
    const { rules } = options;
    if (!game.ruleSet || typeof rules !== 'string' || !/[./\\]/.test(rules)) return options;
    const document = documentOf({ file: resolve(rules) }, loader);
    game.ruleSet(document);
    return { ...options, rules: document.data };
  }

  function recipeFor(play: Play): Recipe {
    const own = {
      bot: play.bot,
      bots: play.bots,
      perPlayer: play.perPlayer,
      scenario: scenarioOf(play),
      options: optionsOf(play),
    };
    return recipeOf({ ...request, ...own }, request.change);
  }

  const setUp = (change?: Change): Promise<Target[]> =>
    targetsOf(targets, (play) => setups.setup(recipeOf(recipeFor(play), change)));

  return { ...written, targets, recipeOf: recipeFor, setUp };
}
