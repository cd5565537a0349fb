// The settings that give an experiment's setup and job again.
import type { Experiment } from '@game/lab';
import { readTargets, type TargetsFile } from '@game/sim';
import { packKey } from '../setup/conditions.ts';
import { isSame, type LabSettings, type TunedRange } from '../setup/lab-settings.ts';
import type { Workbench } from '../setup/workbench.ts';
import { newTargetKey, targetsOf, withTarget } from '../targets/own-targets.ts';

type Changes = Partial<LabSettings>;

/** The site's packs are ticked where they are the same, and the experiment brings the other data packs. */
function packsFor({ offered }: Workbench, { setup: { packs } }: Experiment): Changes {
  const [wanted, here] = [packs.map(packKey), offered.map(packKey)];
  return {
    without: offered.filter((pack) => !wanted.includes(packKey(pack))).map(({ key }) => key),
    brought: packs
      .filter((pack) => pack.data !== undefined && !here.includes(packKey(pack)))
      .map(({ file, data }) => ({ file, data })),
  };
}

function fightFor({ fights, settings }: Workbench, { setup: { fight } }: Experiment): Changes {
  if (!fight) return { fight: '' };
  const same = fights.filter((each) => isSame({ ...each.fight, name: '' }, { ...fight, name: '' }));
  const offered = same.find((each) => each.fight.name === fight.name) ?? same[0];
  // One that only the experiment's packs bring is not offered yet, so it is kept like a file's.
  const key = offered?.key ?? `file:${fight.name}`;
  return { fight: key, ...(!offered && { scenarios: { ...settings.scenarios, [key]: fight } }) };
}

/** Its targets take the place of those with the same names. The designer's others stay. */
function targetsFor(
  { file }: Workbench,
  settings: LabSettings,
  experiment: Experiment<'check' | 'tune'>,
): { changes: LabSettings['targets']; keys: string[]; others: string[] } {
  const present = targetsOf(file, settings);
  let changes = settings.targets;
  const keys = readTargets(experiment.job.targets).targets.map((target) => {
    const original = file.targets.find(({ name }) => name === target.name);
    const isFree = original && !present.some(({ key }) => key === original.name);
    const own =
      present.find((each) => each.target.name === target.name) ??
      (isFree ? { key: original.name, original } : { key: newTargetKey() });
    changes = withTarget(changes, own, target);
    return own.key;
  });
  return { changes, keys, others: present.flatMap(({ key }) => (keys.includes(key) ? [] : key)) };
}

/** Their present values are looked up later, once the experiment's packs are loaded. */
function storedRanges({ parameters }: TargetsFile): TunedRange[] {
  return parameters.map(({ min, max, step, from, ...address }) => ({
    parameter: { ...address, from: from ?? min, unwritten: from !== undefined },
    ...{ min, max, step },
  }));
}

function jobFor(bench: Workbench, settings: LabSettings, experiment: Experiment): Changes {
  switch (experiment.type) {
    case 'sim':
    case 'compare':
      return { runs: experiment.job.runs };
    case 'rank':
      return { rank: experiment.job };
    case 'sweep':
      return { sweep: experiment.job };
    case 'check': {
      const { changes, others } = targetsFor(bench, settings, experiment);
      return {
        targets: changes,
        check: { skipped: others, mostRuns: experiment.job.mostRuns ?? 0 },
      };
    }
    case 'tune': {
      const { changes, keys } = targetsFor(bench, settings, experiment);
      const { targets, trials, mostRuns = 0 } = experiment.job;
      return {
        targets: changes,
        tune: { targets: keys, ranges: storedRanges(readTargets(targets)), trials, mostRuns },
      };
    }
  }
}

export function settingsFor(
  bench: Workbench,
  settings: LabSettings,
  experiment: Experiment,
): Changes {
  const { bot, options, edits, seed } = experiment.setup;
  return {
    ...{ bot, options, edits, seed },
    ...packsFor(bench, experiment),
    ...fightFor({ ...bench, settings }, experiment),
    ...jobFor(bench, settings, experiment),
  };
}
