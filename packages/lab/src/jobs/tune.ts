import { tune, type Play, type TuneReport, type Watch } from '@game/sim';
import { changeOf, overridesOf, type Overrides } from '../edits/overrides.ts';
import { resolveParameter } from '../edits/parameters.ts';
import type { Setups } from '../setups.ts';
import { planTargets, type CheckRequest } from './targets.ts';

export interface TuneRequest extends CheckRequest {
  /** The most sets of values to try. The default is 200. */
  readonly trials?: number;
}

/** The values that were found, also as data that games and commands take. */
export type TuneResult = TuneReport & Overrides;

export async function runTune(
  setups: Setups,
  request: TuneRequest,
  watch?: Watch,
): Promise<TuneResult> {
  const plan = await planTargets(setups, request);
  // The present values are those of the first target.
  const first = plan.recipeOf(plan.targets[0]?.play as Play);
  const [game, { options }] = [await setups.game(first), await setups.prepare(first)];
  const parameters = plan.parameters.map((each) => resolveParameter(game, options, each));
  const overridesFor = (values: TuneReport['values']): Overrides =>
    overridesOf(
      game,
      options,
      parameters.map((each) => ({ ...each, to: values[each.name] as number })),
    );
  const tuned = await tune(
    {
      parameters,
      targets: (values) => plan.setUp(changeOf(overridesFor(values))),
      seed: request.seed,
      budget: plan.budget,
      trials: request.trials,
    },
    watch,
  );
  return { ...tuned, ...overridesFor(tuned.values) };
}
