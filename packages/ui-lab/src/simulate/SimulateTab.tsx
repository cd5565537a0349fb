import type { ExperimentSetup, Plan } from '@game/lab';
import { useT } from '@game/ui';
import { useEffect, useEffectEvent, useMemo, type ReactElement } from 'react';
import { Result } from '../Result.tsx';
import { m } from '../messages/index.ts';
import { changedParts } from '../setup/conditions.ts';
import { bandFor, withCodePacks, type Workbench } from '../setup/workbench.ts';
import { TaskBar } from '../work/TaskBar.tsx';
import { useJob } from '../work/use-job.ts';
import { Metrics } from './Metrics.tsx';
import { simulationOf } from './simulation.ts';
import { Tables } from './Tables.tsx';
import { WinRate } from './WinRate.tsx';

/** Long enough to finish typing a number. */
const SETTLE_MS = 400;

interface Props {
  readonly bench: Workbench;
  readonly onWatch: (setup: ExperimentSetup, run: number) => void;
}

/** Plays the setup by itself, and again after each change, beside the unedited game if it has edits. */
export function SimulateTab({ bench, onWatch }: Props): ReactElement {
  const t = useT();
  const job = useJob(bench, 'sim');
  const { experiment, task } = job;
  const { setup, runs, overrides } = bench;
  const asked = task?.plan as Plan<'sim' | 'compare'> | undefined;
  const type = Object.keys(overrides).length > 0 ? 'compare' : 'sim';
  const start = (): void => job.start({ type, setup, job: { runs } });
  const startNow = useEffectEvent(start);
  const isDue =
    !bench.loading && (asked?.job.runs !== runs || changedParts(asked, setup).length > 0);
  const isFirst = !task;
  useEffect(() => {
    if (!isDue) return undefined;
    const timer = setTimeout(() => startNow(), isFirst ? 0 : SETTLE_MS);
    return () => clearTimeout(timer);
  }, [isDue, isFirst, setup]);
  const simulation = useMemo(() => experiment && simulationOf(experiment), [experiment]);
  return (
    <>
      <TaskBar job={job} label={t(m.simulateTab.runAgain)} onStart={start} />
      <Result experiment={experiment} bench={bench}>
        <WinRate
          band={bandFor(bench, experiment?.setup ?? setup)}
          runs={experiment?.job.runs ?? runs}
          simulation={simulation}
          history={experiment ? task?.history : []}
        />
        {simulation && <Tables game={bench.game} simulation={simulation} />}
        {experiment && simulation && (
          <Metrics
            simulation={simulation}
            onWatch={(run) => onWatch(withCodePacks(bench, experiment.setup), run)}
          />
        )}
      </Result>
    </>
  );
}
