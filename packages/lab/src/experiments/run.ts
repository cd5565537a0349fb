import { readTargets } from '@game/sim';
import type { CheckWatch, TuneProgress } from '@game/sim';
import { changeOf, overridesOf, type Edit } from '../edits/overrides.ts';
import type { Axis } from '../jobs/sweep.ts';
import type { CheckRequest } from '../jobs/targets.ts';
import type { Lab } from '../lab.ts';
import { recipeOf, type Change, type Recipe } from '../recipe.ts';
import type { ExperimentSetup, Jobs, JobType, Plan, Results } from './experiment.ts';

/** What each job knows before it ends. */
export interface Partials extends Omit<Results, 'tune'> {
  readonly tune: TuneProgress;
}

/** What a setup plays before its edits. */
export function uneditedRecipe({ game, packs, bot, fight, options }: ExperimentSetup): Recipe {
  const scenario = fight && { file: fight.name, data: fight.scenario };
  return { game, packs, bot, scenario, options: { ...fight?.options, ...options } };
}

async function editsOf(lab: Lab, setup: ExperimentSetup): Promise<Change> {
  const game = await lab.game(setup);
  const options = { ...game.options, ...uneditedRecipe(setup).options };
  return changeOf(overridesOf(game, options, setup.edits));
}

export async function editedRecipe(lab: Lab, setup: ExperimentSetup): Promise<Recipe> {
  return recipeOf(uneditedRecipe(setup), await editsOf(lab, setup));
}

/** The edits that stay in place while these axes are swept. */
export function fixedEdits(edits: readonly Edit[], axes: readonly Axis[]): Edit[] {
  return edits.filter(({ name }) => !axes.some(({ parameter }) => parameter.name === name));
}

/** Each target says for itself who plays what, but the rule set is the setup's. */
async function checkRequest(
  lab: Lab,
  setup: ExperimentSetup,
  { targets: written, mostRuns }: Jobs['check'],
): Promise<CheckRequest> {
  const { game, packs, seed, options } = setup;
  const file = readTargets(written);
  const targets = file.targets.map((target) =>
    mostRuns === undefined
      ? target
      : { ...target, budget: Math.min(mostRuns, target.budget ?? file.budget ?? mostRuns) },
  );
  return {
    ...{ game, packs, seed },
    options: options.rules === undefined ? {} : { rules: options.rules },
    change: await editsOf(lab, setup),
    targets: { ...file, targets },
  };
}

type Runner<T extends JobType> = (
  lab: Lab,
  setup: ExperimentSetup,
  job: Jobs[T],
  watch?: CheckWatch<Partials[T]>,
) => Promise<Results[T]>;

const RUNNERS: { readonly [T in JobType]: Runner<T> } = {
  async sim(lab, setup, { runs }, watch) {
    const recipe = await editedRecipe(lab, setup);
    return lab.sim({ ...recipe, seed: setup.seed, runs, tables: true }, watch);
  },
  async compare(lab, setup, { runs }, watch) {
    const request = { ...uneditedRecipe(setup), seed: setup.seed, runs, tables: true };
    return lab.compare({ ...request, change: await editsOf(lab, setup) }, watch);
  },
  async rank(lab, setup, { rarity, ...job }, watch) {
    const request = { ...(await editedRecipe(lab, setup)), seed: setup.seed, ...job };
    return lab.rank({ ...request, rarity: rarity === undefined ? undefined : [rarity] }, watch);
  },
  check: async (lab, setup, job, watch) => lab.check(await checkRequest(lab, setup, job), watch),
  sweep(lab, setup, job, watch) {
    const edits = fixedEdits(setup.edits, job.axes);
    return lab.sweep({ ...uneditedRecipe(setup), seed: setup.seed, ...job, edits }, watch);
  },
  tune: async (lab, setup, job, watch) =>
    lab.tune({ ...(await checkRequest(lab, setup, job)), trials: job.trials }, watch),
};

/** The browser and the command both play a plan through this, so they get the same result. */
export function runPlan<T extends JobType>(
  lab: Lab,
  { type, setup, job }: Plan<T>,
  watch?: CheckWatch<Partials[T]>,
): Promise<Results[T]> {
  return RUNNERS[type](lab, setup, job, watch);
}
