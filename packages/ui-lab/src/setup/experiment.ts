import { InputError, isRecord, type LoadedGame } from '@game/kernel';
import { defaultBot, overridesOf, parameterName, resolveParameter } from '@game/lab';
import type { Edit, GameParameter, Overrides, Recipe } from '@game/lab';
import type { TargetSpec, WrittenTarget } from '@game/sim';
import type { OpenGame } from './open-game.ts';
import { changeLabSettings, type LabSettings } from './settings.ts';

/** A game under its settings: what to play, and with which edits. */
export interface Experiment extends OpenGame {
  readonly settings: LabSettings;
  /** The targets whose scenarios can be played by themselves. */
  readonly fights: readonly WrittenTarget[];
  readonly fight: WrittenTarget | undefined;
  /** The game before any edit. */
  readonly recipe: Recipe & { readonly bot: string };
  /** The start options that present values are read under. */
  readonly options: Readonly<Record<string, unknown>>;
  /** The target for the win rate of just this recipe, if there is one. */
  readonly band: TargetSpec | undefined;
  readonly runs: number;
  /** Those of the settings that the loaded packs have a number for. */
  readonly edits: readonly Edit[];
  readonly overrides: Overrides;
}

const DEFAULT_RUNS = { fight: 2000, run: 200 };

export const RUN_COUNTS = [20, 50, 200, 500, 2000, 10_000];

const isWinRate = ({ metric, versus, adding }: WrittenTarget): boolean =>
  metric === undefined && !versus && !adding;

/**
 * Gives each its present value and its usual name. Leaves out those that name no number under these
 * packs and options, such as another rule set's.
 */
export function presentParameters<A extends Parameters<typeof resolveParameter>[2]>(
  game: LoadedGame,
  options: unknown,
  named: readonly A[],
): (A & GameParameter)[] {
  return named.flatMap((each) => {
    try {
      const found = resolveParameter(game, options, each);
      return [{ ...found, name: parameterName(found) }];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}

export function experimentOf(opened: OpenGame, settings: LabSettings): Experiment {
  const { id, game, packs, targets } = opened;
  const rates = targets.targets.filter(isWinRate);
  const fights = rates.filter(({ play }) => isRecord(play.scenario));
  // A game that has such scenarios opens on one, as they give a chart at once.
  const fight =
    settings.fight === undefined ? fights[0] : fights.find(({ name }) => name === settings.fight);
  const usual = defaultBot(game);
  const bot = Object.keys(game.bots).find((name) => name === settings.bot) ?? usual;
  const chosen = { ...fight?.play.options, ...settings.options };
  const options = { ...game.options, ...chosen };
  const fits = ({ play }: WrittenTarget): boolean =>
    (play.bot ?? usual) === bot &&
    play.scenario === fight?.play.scenario &&
    play.options.difficulty === chosen.difficulty;
  const edits = presentParameters(
    game,
    options,
    settings.edits.map(({ from, ...edit }) => edit),
  );
  const scenario = fight && { file: fight.name, data: fight.play.scenario };
  return {
    ...opened,
    settings,
    fights,
    fight,
    recipe: { game: id, packs, bot, scenario, options: chosen },
    options,
    band: rates.find(fits),
    runs: settings.runs ?? (fight ? DEFAULT_RUNS.fight : (game.batch?.runs ?? DEFAULT_RUNS.run)),
    edits,
    overrides: overridesOf(game, options, edits),
  };
}

/** An edit back to the present value is dropped. The others keep their order. */
export function makeEdits({ id, game, options }: Experiment, made: readonly Edit[]): void {
  // An edit that an earlier release stored may spell its path in another way.
  const nameOf = (edit: Edit): string =>
    presentParameters(game, options, [edit])[0]?.name ?? edit.name;
  changeLabSettings(id, ({ edits }) => {
    const all = new Map([...edits, ...made].map((edit) => [nameOf(edit), edit]));
    for (const edit of made) if (edit.from === edit.to) all.delete(nameOf(edit));
    return { edits: [...all.values()] };
  });
}
