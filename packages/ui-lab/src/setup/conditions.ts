// What a result was played under. It is out of date once any of that differs.
import { hashData, isRecord } from '@game/kernel';
import { fixedEdits, parameterName, type ExperimentSetup, type Plan } from '@game/lab';
import { readTargets } from '@game/sim';

export const PARTS = ['fight', 'bot', 'options', 'packs', 'edits', 'seed'] as const;

export type Part = (typeof PARTS)[number];

const hashes = new WeakMap<object, string>();

/** A code pack goes by its file. */
export function packKey({ file, data }: ExperimentSetup['packs'][number]): string {
  if (!isRecord(data)) return file;
  if (!hashes.has(data)) hashes.set(data, hashData(data));
  return hashes.get(data) as string;
}

/** Equal for two setups that play alike in this part. */
export function partKey(setup: ExperimentSetup, part: Part): string {
  const { fight, packs, edits } = setup;
  if (part === 'fight') return fight ? hashData([fight.scenario, fight.options]) : '';
  if (part === 'packs') return packs.map(packKey).sort().join();
  if (part !== 'edits') return hashData(setup[part]);
  const made = edits.flatMap(({ name, from, to }) => (from === to ? [] : `${name} ${to}`));
  return made.sort().join();
}

/** As far as the plan's result depends on it. Using the values of a sweep or a tuning leaves that current. */
function bearingOn({ type, job }: Plan, setup: ExperimentSetup): ExperimentSetup {
  if (type === 'sweep') return { ...setup, edits: fixedEdits(setup.edits, job.axes) };
  if (type !== 'check' && type !== 'tune') return setup;
  const tuned = type === 'tune' ? readTargets(job.targets).parameters.map(parameterName) : [];
  const { rules } = setup.options;
  return {
    ...{ ...setup, fight: undefined, bot: '' },
    options: rules === undefined ? {} : { rules },
    edits: setup.edits.filter(({ name }) => !tuned.includes(name)),
  };
}

export function changedParts(plan: Plan, now: ExperimentSetup): Part[] {
  const [before, after] = [bearingOn(plan, plan.setup), bearingOn(plan, now)];
  return PARTS.filter((part) => partKey(before, part) !== partKey(after, part));
}
