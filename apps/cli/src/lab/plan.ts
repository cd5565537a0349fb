import { dirname, isAbsolute, join, sep } from 'node:path';
import { spellOut, targetsOf, usualBot } from '@game/lab';
import { isRecord, type Json } from '@game/kernel';
import { readTargets } from '@game/sim';
import type { Play, Target, TargetsFile, WrittenTarget } from '@game/sim';
import { requireConsent } from '../input/code.ts';
import { readDocument, refuse } from '../input/files.ts';
import { startOptions } from '../input/flags.ts';
import { checkGameId } from '../input/games.ts';
import type { InputOptions } from '../input/options.ts';
import { readRules } from '../input/rules.ts';
import { nameOf, packsOf, type LabFlags } from './flags.ts';
import { findModule } from './modules.ts';
import { loadGame, type GameRecipe, type Recipe } from './recipe.ts';
import type { Workshop } from './workshop.ts';

export interface PlanFlags extends LabFlags {
  readonly budget?: number;
  readonly only?: string[];
}

type Options = Play['options'];

/** A `versus` keeps what it says itself, or a flag would make both sides the same. */
function withFlags(target: WrittenTarget, flags: PlanFlags, asked: Options): WrittenTarget {
  const { play, versus } = target;
  const bot = flags.bot ?? play.bot;
  const shared = Object.entries(asked).filter(
    ([key]) => versus?.options[key] === play.options[key],
  );
  return {
    ...target,
    budget: flags.budget ?? target.budget,
    enough: flags.budget === undefined ? target.enough : undefined,
    play: { ...play, bot, options: { ...play.options, ...asked } },
    versus: versus && {
      ...versus,
      bot: versus.bot === play.bot ? bot : versus.bot,
      options: { ...versus.options, ...Object.fromEntries(shared) },
    },
  };
}

function chosen(targets: WrittenTarget[], file: string, words: readonly string[]): WrittenTarget[] {
  const fits = (word: string, { name }: WrittenTarget): boolean =>
    name.toLowerCase().includes(word.toLowerCase());
  const idle = words.find((word) => !targets.some((target) => fits(word, target)));
  if (idle !== undefined) refuse(`No target's name holds "${idle}".`, 'Change --only.', file);
  return targets.filter((target) => words.length === 0 || words.some((word) => fits(word, target)));
}

/** A targets file with the flags laid over it. */
export class Plan {
  private constructor(
    private readonly file: string,
    readonly written: TargetsFile,
    private readonly game: GameRecipe,
    private readonly bot: string,
  ) {}

  static async read(input: InputOptions, file: string, flags: PlanFlags): Promise<Plan> {
    const written = readTargets(readDocument(input, file));
    if (flags.game === undefined && written.game === undefined)
      refuse(
        'The file does not say which game it is for.',
        'Add "game", or pass --game MODULE.',
        file,
      );
    const game =
      flags.game === undefined
        ? { stock: checkGameId(written.game, file) }
        : { module: flags.game };
    const recipe = { ...input, game, packs: packsOf(flags.pack) };
    const asked = startOptions(input, nameOf(recipe), flags) as Options;
    const loaded = await loadGame(recipe);
    const flagged = written.targets.map((target) => withFlags(target, flags, asked));
    const targets = chosen(spellOut(loaded, flagged), file, flags.only ?? []);
    for (const bot of targets.flatMap(({ play, versus }) => [play.bot, versus?.bot])) {
      if (bot === undefined || bot === flags.bot || Object.hasOwn(loaded.bots, bot)) continue;
      if (findModule(input.cwd, bot)) requireConsent(input, file, `Its bot "${bot}" is code`);
    }
    return new Plan(file, { ...written, targets }, recipe, usualBot(loaded));
  }

  targets(workshop: Workshop, change = (recipe: Recipe): Recipe => recipe): Promise<Target[]> {
    return targetsOf(this.written.targets, (play) => workshop.setup(change(this.recipeOf(play))));
  }

  recipeOf({ bot = this.bot, scenario, options }: Play): Recipe {
    const { rules } = options;
    const isRulesFile =
      nameOf(this.game) === 'rpg' && typeof rules === 'string' && /[./\\]/.test(rules);
    return {
      ...this.game,
      bot,
      scenario: scenario === undefined ? undefined : this.scenarioOf(scenario),
      options: isRulesFile
        ? { ...options, rules: readRules(this.game, this.beside(rules)) }
        : options,
    };
  }

  private scenarioOf(scenario: Json): Recipe['scenario'] {
    if (typeof scenario === 'string') return { file: this.beside(scenario) };
    if (!isRecord(scenario))
      refuse(
        'A target has no usable "scenario".',
        'Write one, or the path of its file.',
        this.file,
      );
    return {
      file: `${this.file} (a scenario)`,
      data: { game: nameOf(this.game), ...scenario } as Json,
    };
  }

  /** It always holds a separator, so that it is never taken for a name. */
  private beside(path: string): string {
    const joined = isAbsolute(path) ? path : join(dirname(this.file), path);
    return joined.includes(sep) ? joined : `.${sep}${joined}`;
  }
}
