import type { ReplayRequest } from '@game/lab';
import { useT } from '@game/ui';
import { useEffect, useState, type ReactElement } from 'react';
import { m } from '../messages/index.ts';
import { conditionsOf, type Conditions } from '../setup/conditions.ts';
import type { Experiment } from '../setup/experiment.ts';
import { Result } from '../Result.tsx';
import { TaskBar } from '../work/TaskBar.tsx';
import { useTask } from '../work/use-task.ts';
import { Metrics } from './Metrics.tsx';
import { simulate, type Simulation } from './simulation.ts';
import { Tables } from './Tables.tsx';
import { WinRate } from './WinRate.tsx';

/** Long enough to finish typing a number. */
const SETTLE_MS = 400;

interface Props {
  readonly experiment: Experiment;
  readonly shown: boolean;
  readonly onWatch: (request: ReplayRequest) => void;
}

const conditions = (experiment: Experiment): Conditions => ({
  ...conditionsOf(experiment),
  runs: `${experiment.runs}`,
});

/** Plays the experiment by itself, and again after each change. */
export function SimulateTab({ experiment, shown, onWatch }: Props): ReactElement {
  const t = useT();
  const task = useTask<Simulation>();
  const { start, result } = task;
  const [asked, setAsked] = useState<Experiment>();
  useEffect(() => {
    if (!shown || asked === experiment) return undefined;
    const timer = setTimeout(
      () => {
        setAsked(experiment);
        start(simulate(experiment));
      },
      asked ? SETTLE_MS : 0,
    );
    return () => clearTimeout(timer);
  }, [experiment, asked, shown, start]);
  const simulation = result?.history.length ? result : undefined;
  return (
    <>
      <TaskBar
        task={task}
        label={t(m.simulateTab.runAgain)}
        onStart={() => start(simulate(experiment))}
      />
      <Result then={simulation && conditions(simulation.experiment)} now={conditions(experiment)}>
        <WinRate experiment={simulation?.experiment ?? experiment} simulation={simulation} />
        {simulation && <Tables simulation={simulation} />}
        {simulation && <Metrics simulation={simulation} onWatch={onWatch} />}
      </Result>
    </>
  );
}
