import { useT } from '@game/ui';
import { useEffect, useState, type ReactElement } from 'react';
import { conditionsOf, type Conditions } from '../bench/conditions.ts';
import type { Study } from '../bench/study.ts';
import { Result } from '../Result.tsx';
import type { Recording } from '../work/worker.ts';
import { TaskBar } from '../work/TaskBar.tsx';
import { useTask } from '../work/use-task.ts';
import { Metrics } from './Metrics.tsx';
import { read, type Reading } from './reading.ts';
import { Tables } from './Tables.tsx';
import { WinRate } from './WinRate.tsx';

/** Long enough to finish typing a number. */
const SETTLE_MS = 400;

interface Props {
  readonly study: Study;
  readonly shown: boolean;
  readonly onWatch: (recording: Recording) => void;
}

const conditions = (study: Study): Conditions => ({
  ...conditionsOf(study),
  runs: `${study.runs}`,
});

/** Plays the study by itself, and again after each change. */
export function SimulateTab({ study, shown, onWatch }: Props): ReactElement {
  const t = useT();
  const task = useTask<Reading>();
  const { start, result } = task;
  const [asked, setAsked] = useState<Study>();
  useEffect(() => {
    if (!shown || asked === study) return undefined;
    const timer = setTimeout(
      () => {
        setAsked(study);
        start(read(study));
      },
      asked ? SETTLE_MS : 0,
    );
    return () => clearTimeout(timer);
  }, [study, asked, shown, start]);
  const reading = result?.trail.length ? result : undefined;
  return (
    <>
      <TaskBar
        task={task}
        label={t({ en: 'Run again', zh: '重新运行' })}
        onStart={() => start(read(study))}
      />
      <Result then={reading && conditions(reading.study)} now={conditions(study)}>
        <WinRate study={reading?.study ?? study} reading={reading} />
        {reading && <Tables reading={reading} />}
        {reading && <Metrics reading={reading} onWatch={onWatch} />}
      </Result>
    </>
  );
}
