import { refuse } from '@game/kernel';
import type { Watch } from '@game/sim';
import { planTargets, type CheckRequest } from '../jobs/targets.ts';
import type { StampedGame } from '../loader.ts';
import { recipeOf, type GameRecipe } from '../recipe.ts';
import { defaultBot } from '../setup.ts';
import type { Setups } from '../setups.ts';
import { changesBetween, contentEntries, type Entry } from './changes.ts';
import { measuredChange } from './figures.ts';
import { targetEntries, targetQuestions, winRateQuestions, type Side } from './questions.ts';
import type { Diff, MeasuredChange, Subject } from './result.ts';
import { FEWEST_RUNS, playAll, type Limits } from './schedule.ts';
import { measurementsOf, runsOf } from './series.ts';

export interface Version extends GameRecipe {
  /** What the report calls it. */
  readonly label?: string;
}

/** Its `targets`, `bot` and `options` are for both versions. Without `targets`, each has its own. */
export interface DiffRequest
  extends Limits, Pick<CheckRequest, 'seed' | 'bot' | 'options' | 'targets' | 'file' | 'only'> {
  readonly before: Version;
  readonly after: Version;
}

async function open(
  setups: Setups,
  { game, packs }: Version,
  { seed, bot, options = {}, targets, file }: DiffRequest,
): Promise<Side & StampedGame & { readonly entries: Entry[] }> {
  const recipe = recipeOf({ game, packs, bot, options });
  const loaded = await setups.load(recipe);
  const hasTargets = targets !== undefined || loaded.game.targets !== undefined;
  const plan = hasTargets
    ? await planTargets(setups, { ...recipe, seed, targets, file })
    : undefined;
  const side = { ...loaded, recipe, plan };
  const entries = [...contentEntries(loaded, options), ...targetEntries(side, setups.loader)];
  return { ...side, entries };
}

const labelOf = ({ label, game, packs }: Version): string => label ?? packs?.at(-1)?.file ?? game;

export async function runDiff(
  setups: Setups,
  request: DiffRequest,
  watch: Watch = {},
): Promise<Diff> {
  const { seed, runs, seconds } = request;
  if (runs !== undefined && !(Number.isSafeInteger(runs) && runs >= 1))
    refuse(`Cannot play ${runs} runs.`, 'Use a whole number from 1 up.');
  if (seconds !== undefined && !(seconds > 0))
    refuse(`Cannot play for ${seconds} seconds.`, 'Use a number above 0.');
  const before = await open(setups, request.before, request);
  const after = await open(setups, request.after, request);
  const [earlier, game] = [before.game.engine.game, after.game.engine.game];
  if (earlier !== game)
    refuse(
      `One version is of the game "${earlier}", and the other of "${game}".`,
      'Give two versions of one game.',
    );

  const changes = changesBetween(before, after);
  const played = { ...after, recipe: await setups.succeeding(before.recipe, after.recipe) };
  const chosen = targetQuestions(before, played, changes, request.only);
  const isChanged = changes.length > 0;
  const questions = isChanged ? [...winRateQuestions(before, played), ...chosen.questions] : [];
  const measurements = await measurementsOf(setups, questions, seed);
  const outOfTime = await playAll(measurements, request, watch);
  const partial = watch.signal?.aborted === true;

  const skipped = isChanged ? chosen.skipped : [];
  const found: Record<Subject, MeasuredChange[]> = { winRate: [], character: [], target: [] };
  for (const measurement of measurements) {
    const { subject, name, budget } = measurement.question;
    if (runsOf(measurement.series) >= Math.min(FEWEST_RUNS, runs ?? budget))
      found[subject].push(await measuredChange(measurement));
    else skipped.push({ subject, name, reason: partial ? 'stopped' : 'time' });
  }
  return {
    game,
    before: labelOf(request.before),
    after: labelOf(request.after),
    bot: request.bot ?? defaultBot(after.game),
    seed,
    changes,
    winRate: found.winRate[0] ?? null,
    characters: found.character,
    targets: found.target,
    skipped,
    outOfTime,
    partial,
  };
}
