// A trust-region search on a fitted response surface.
import { retreat, searchAlong } from './line-search.ts';
import { snap, startOf, stepOf, type Values } from './parameter.ts';
import { bestStep } from './step.ts';
import { fitSurface } from './surface.ts';
import { isBetter, type Trial, type Trials } from './trials.ts';

/** As shares of each parameter's range. */
const RADIUS = { first: 0.5, refining: 1 / 16, least: 1 / 32 };
/** A long step strays from a narrow, curved band. So many more may mend that before it is judged. */
const CORRECTIONS = 3;
/** Once the targets are met, a smaller change is worth more trials only if it is this much smaller. */
const WORTHWHILE = 0.95;

/** Moves each parameter by itself, toward the side with more room, so that the fit knows every direction. */
async function probe(trials: Trials, { values }: Trial, radius: number): Promise<void> {
  for (const parameter of trials.parameters) {
    const { name, min, max } = parameter;
    const now = values[name] as number;
    const move = Math.max(stepOf(parameter), (radius * (max - min)) / 2);
    await trials.attempt({
      ...values,
      [name]: snap(parameter, now + (max - now < now - min ? -move : move)),
    });
  }
}

/** Follows the surface from `from`, and gives the first trial that is better. `stay` means that it saw nowhere to go. */
async function advance(
  trials: Trials,
  from: Trial,
  radius: number,
): Promise<Trial | 'stay' | undefined> {
  const { parameters } = trials;
  let centre = from;
  for (let step = 0; step <= CORRECTIONS; step++) {
    const planes = fitSurface(parameters, trials.all, centre, radius);
    const trial = await trials.attempt(bestStep(parameters, planes, centre.values, radius));
    if (trial === from && step === 0) return 'stay';
    if (!trial || isBetter(trial, from)) return trial;
    if (trial === centre || trial.readings.length === 0) break;
    centre = trial;
  }
  return undefined;
}

async function followSurface(trials: Trials, start: Trial, radius: number): Promise<void> {
  let [centre, isProbed] = [start, true];
  await probe(trials, centre, radius);
  while (radius >= RADIUS.least) {
    const next = await advance(trials, centre, radius);
    if (typeof next === 'object') {
      if (centre.miss === 0 && next.change > WORTHWHILE * centre.change) return;
      [centre, isProbed] = [next, false];
      continue;
    }
    if (centre.miss === 0 || (next === 'stay' && isProbed)) return;
    if (isProbed) radius /= 2;
    centre = trials.best as Trial;
    await probe(trials, centre, radius);
    isProbed = true;
  }
}

/** Tries values until none is found that misses the targets by less, or meets them with a smaller change. */
export async function search(trials: Trials): Promise<void> {
  const { parameters } = trials;
  const best = (): Trial => trials.best as Trial;
  let start = await trials.attempt(
    Object.fromEntries(parameters.map((each) => [each.name, startOf(each)])),
  );
  if (!start) return;
  while (start.miss > 0) {
    await followSurface(trials, start, RADIUS.first);
    const stuck = best();
    if (stuck.miss === 0) break;
    for (const parameter of parameters) await searchAlong(trials, parameter, stuck);
    if (best() === stuck) break;
    start = best();
  }
  for (const parameter of parameters) await retreat(trials, parameter, best());
}

/** Looks only near values that a search has found. */
export async function refine(trials: Trials, values: Values): Promise<void> {
  const start = await trials.attempt(values);
  if (start && start.miss > 0) await followSurface(trials, start, RADIUS.refining);
}
