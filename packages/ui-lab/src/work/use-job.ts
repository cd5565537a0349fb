import { describeShortBudgets, type Experiment, type JobType, type Plan } from '@game/lab';
import { useLanguage, useT } from '@game/ui';
import { use } from 'react';
import { useKept, type Kept } from '../experiments/kept.ts';
import { m } from '../messages/index.ts';
import type { Workbench } from '../setup/workbench.ts';
import { useTargetTitle } from '../targets/target-title.ts';
import { PoolContext, type WebPool } from './pool.ts';
import { isBusy, keepResult, slotOf, startTask, useTasks } from './tasks.ts';
import type { Question, Task } from './tasks.ts';

export interface Job<T extends JobType = JobType> {
  readonly task: Task | undefined;
  readonly busy: boolean;
  /** The result to show, and where it is kept if it is. */
  readonly experiment: Experiment<T> | undefined;
  readonly kept: Kept | undefined;
  /** Of budgets that are too small for their bands. */
  readonly advice: readonly string[];
  start(plan: Plan<T>): void;
  keep(): void;
}

/** One question's work for this game. After a reload it shows the latest result that was kept. */
export function useJob<Q extends Question>(
  bench: Workbench,
  question: Q,
): Job<Q extends 'sim' ? 'sim' | 'compare' : Q> {
  const [t, language, titleOf] = [useT(), useLanguage(), useTargetTitle(bench.game)];
  const pool = use(PoolContext) as WebPool;
  const slot = slotOf(bench.id, question);
  const task = useTasks((tasks) => tasks[slot]);
  const kept = useKept(({ all }) =>
    all.find(({ key, experiment: { type, setup } }) =>
      task?.experiment || question === 'sim'
        ? key === task?.keptAs
        : type === question && setup.game === bench.id,
    ),
  );
  const experiment = task?.experiment ?? kept?.experiment;
  const wordFor = ({ type }: Plan): string => t(m.experiments.types[type]);
  const short = (task?.shortBudgets ?? []).map((each) => {
    const own = bench.targets.find(({ target }) => target.name === each.name);
    return { ...each, name: titleOf(own?.target ?? each) };
  });
  const job: Job = {
    advice: describeShortBudgets(short, language),
    ...{ task, busy: isBusy(task), experiment, kept },
    start: (plan) => startTask(pool, bench, plan, wordFor(plan)),
    keep: () => void (experiment && keepResult(slot, experiment, wordFor(experiment))),
  };
  return job as never;
}
