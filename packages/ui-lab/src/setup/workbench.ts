import { isRecord, type LoadedGame } from '@game/kernel';
import { defaultBot, overridesOf } from '@game/lab';
import type { Edit, ExperimentSetup, Overrides } from '@game/lab';
import type { TargetSpec } from '@game/sim';
import { presentEdits } from '../numbers/parameters.ts';
import { targetsOf, type OwnTarget } from '../targets/own-targets.ts';
import { isWinRate, optionsTaken, type FightChoice } from './fights.ts';
import { isSame, type LabSettings } from './lab-settings.ts';
import type { OpenGame } from './open-game.ts';

/** A game under its settings: what to play, and with which edits. */
export interface Workbench extends OpenGame {
  readonly settings: LabSettings;
  /** The settings ask for other packs, which are not loaded yet. */
  readonly loading: boolean;
  readonly fight: FightChoice | undefined;
  readonly setup: ExperimentSetup;
  /** The start options that present values are read under. */
  readonly options: Readonly<Record<string, unknown>>;
  readonly targets: readonly OwnTarget[];
  readonly runs: number;
  /** Those of the settings that the loaded packs have a number for. */
  readonly edits: readonly Edit[];
  readonly overrides: Overrides;
}

const DEFAULT_RUNS = { target: 2000, other: 200 };

export const RUN_COUNTS = [20, 50, 200, 500, 2000, 10_000];

/** Without a rule set that the game refuses, so that the numbers can still be listed. A job will say what is wrong. */
function readable(game: LoadedGame, options: Workbench['options']): Workbench['options'] {
  const { rules, ...others } = options;
  try {
    if (rules !== undefined) game.ruleSet?.(rules);
    return options;
  } catch {
    return others;
  }
}

export function workbenchOf(opened: OpenGame, settings: LabSettings, loading = false): Workbench {
  const { id, game, packs, file } = opened;
  const fights = [
    ...opened.fights,
    ...Object.entries(settings.scenarios ?? {}).map(([key, fight]): FightChoice => ({
      key,
      origin: 'file',
      fight,
    })),
  ];
  // A game whose targets have scenarios opens on one, as they give a chart at once.
  const fight = fights.find(({ key, origin }) =>
    settings.fight === undefined ? origin === 'target' : key === settings.fight,
  );
  const bot = Object.keys(game.bots).find((name) => name === settings.bot) ?? defaultBot(game);
  const taken = optionsTaken(game, fight?.fight.scenario);
  const chosen = Object.fromEntries(
    Object.entries(settings.options).filter(([option]) => taken.includes(option)),
  );
  const options = readable(game, { ...game.options, ...fight?.fight.options, ...chosen });
  const edits = presentEdits({ game, options }, settings.edits);
  const { seed } = settings;
  const usualRuns =
    fight?.origin === 'target' ? DEFAULT_RUNS.target : fight ? undefined : game.batch?.runs;
  return {
    ...opened,
    ...{ settings, loading, fights, fight, options, edits },
    setup: { game: id, packs, bot, fight: fight?.fight, options: chosen, edits, seed },
    targets: targetsOf(file, settings),
    runs: settings.runs ?? usualRuns ?? DEFAULT_RUNS.other,
    overrides: overridesOf(game, options, edits),
  };
}

/** The target for the win rate of just this setup, if there is one. */
export function bandFor(
  { game, targets }: Workbench,
  { bot, fight, options }: ExperimentSetup,
): TargetSpec | undefined {
  const chosen = { ...fight?.options, ...options };
  const fitting = targets
    .map(({ target }) => target)
    .filter(
      (target) =>
        isWinRate(target) &&
        (target.play.bot ?? defaultBot(game)) === bot &&
        isSame(target.play.scenario, fight?.scenario) &&
        target.play.options.difficulty === chosen.difficulty &&
        isSame(target.play.options.add, chosen.add),
    );
  // A target may leave out the pack that a menu's value begins with.
  const agrees = ([option, value]: [string, unknown]): boolean =>
    isRecord(value) || `:${chosen[option] as string}`.endsWith(`:${value as string}`);
  return fitting.find(({ play }) => Object.entries(play.options).every(agrees)) ?? fitting[0];
}

/** An experiment only names a code pack, so it is played with this site's of that name. */
export function withCodePacks({ offered }: Workbench, setup: ExperimentSetup): ExperimentSetup {
  const packs = setup.packs.map((pack) =>
    pack.data === undefined
      ? (offered.find(({ file, module }) => module && file === pack.file) ?? pack)
      : pack,
  );
  return { ...setup, packs };
}
