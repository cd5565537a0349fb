import { dirname, isAbsolute, join } from 'node:path';
import { isRecord, type Json } from '@game/kernel';
import { readTargets, type Play, type Target, type TargetsFile } from '@game/sim';
import { readDocument, refuse } from '../input/files.ts';
import { startOptions } from '../input/flags.ts';
import { checkGameId } from '../input/games.ts';
import { readRules } from '../input/rules.ts';
import { nameOf, usualBot, type LabFlags } from './flags.ts';
import type { GameRecipe, Prepared, Recipe } from './recipe.ts';
import type { Workshop } from './workshop.ts';

type Sides = readonly [play: Recipe, versus?: Recipe];

/** A targets file with the flags laid over it. */
export class Plan {
  private made: Promise<Sides[]> | undefined = undefined;
  private constructor(
    private readonly file: string,
    readonly written: TargetsFile,
    readonly game: GameRecipe,
    private readonly flags: LabFlags,
  ) {}

  static read(cwd: string, file: string, flags: LabFlags): Plan {
    const written = readTargets(readDocument(cwd, file));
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
    return new Plan(file, written, { cwd, game, packs: flags.pack ?? [] }, flags);
  }

  /** Made once: it loads the game and reads rule sets, and the tuner asks on every trial. */
  recipes(): Promise<Sides[]> {
    return (this.made ??= this.makeRecipes());
  }

  /** A `versus` keeps what it says itself, or a flag would make both sides the same. */
  private async makeRecipes(): Promise<Sides[]> {
    const { cwd } = this.game;
    const asked = startOptions(cwd, nameOf(this.game), this.flags);
    const usual = await usualBot(this.game);
    return this.written.targets.map(({ play, versus }) => {
      const main = this.recipeOf(play, this.flags.bot ?? play.bot ?? usual, asked);
      if (!versus) return [main];
      const shared = Object.entries(asked).filter(
        ([key]) => versus.options[key] === play.options[key],
      );
      const bot = versus.bot === play.bot ? main.bot : (versus.bot ?? usual);
      return [main, this.recipeOf(versus, bot, Object.fromEntries(shared))];
    });
  }

  /** Equal recipes become one setup, so that their targets share runs. */
  async targets(
    workshop: Workshop,
    change = (recipe: Recipe): Recipe => recipe,
  ): Promise<Target[]> {
    const setups = new Map<string, Prepared>();
    const setupOf = async (recipe: Recipe): Promise<Prepared> => {
      const key = JSON.stringify(recipe);
      const setup = setups.get(key) ?? (await workshop.setup(change(recipe)));
      setups.set(key, setup);
      return setup;
    };
    const recipes = await this.recipes();
    const targets: Target[] = [];
    for (const [index, { play, versus, ...aim }] of this.written.targets.entries()) {
      const [main, base] = recipes[index] as Sides;
      targets.push({ ...aim, setup: await setupOf(main), versus: base && (await setupOf(base)) });
    }
    return targets;
  }

  private recipeOf({ scenario, options }: Play, bot: string, asked: object): Recipe {
    const { rules } = options;
    const isRulesFile =
      nameOf(this.game) === 'rpg' && typeof rules === 'string' && /[./\\]/.test(rules);
    const read = isRulesFile && { rules: readRules(this.game.cwd, this.beside(rules)) };
    return {
      ...this.game,
      bot,
      scenario: scenario === undefined ? undefined : this.scenarioOf(scenario),
      options: { ...options, ...read, ...asked },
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

  private beside(path: string): string {
    return isAbsolute(path) ? path : `./${join(dirname(this.file), path)}`.replace(/^\.\/\//, '/');
  }
}
