// Long work, with its progress and results. It is outside the components, so it outlasts a change of tab or game.
import { runPlan, timeLeft, versionsOf } from '@game/lab';
import type { Experiment, JobType, Partials, Plan } from '@game/lab';
import type { CheckWatch, ShortBudget, TuneProgress } from '@game/sim';
import { create } from 'zustand';
import { keep, nextName } from '../experiments/kept.ts';
import { historyPoints, type HistoryPoint } from '../simulate/simulation.ts';
import type { Workbench } from '../setup/workbench.ts';
import type { WebPool } from './pool.ts';

/** Each has a tab, and one task at a time for each game. */
export type Question = Exclude<JobType, 'compare'>;

export const questionOf = (type: JobType): Question => (type === 'compare' ? 'sim' : type);

export interface Task {
  readonly state: 'waiting' | 'running' | 'ended';
  /** What was last asked for. None if other work pushed it aside. */
  readonly plan?: Plan;
  readonly controller?: AbortController;
  readonly played: number;
  readonly planned: number;
  readonly secondsLeft?: number;
  /** What is known so far. It is the earlier result until the first runs are in. */
  readonly experiment?: Experiment;
  readonly keptAs?: string;
  readonly history?: readonly HistoryPoint[];
  readonly tuning?: TuneProgress;
  readonly shortBudgets?: readonly ShortBudget[];
  readonly error?: string;
}

export const useTasks = create<Readonly<Record<string, Task>>>(() => ({}));

export const slotOf = (game: string, question: Question): string => `${game}/${question}`;

export const isBusy = (task: Task | undefined): boolean => !!task && task.state !== 'ended';

const REDRAW_MS = 330;
/** A ranking's partial result costs a regression. */
const RANK_REDRAW_MS = 1000;
/** The history has about this many points a side, however many runs there are. */
const HISTORY_POINTS = 150;

function change(slot: string, changes: Partial<Task>): void {
  useTasks.setState((tasks) => ({ [slot]: { ...(tasks[slot] as Task), ...changes } }));
}

/** Shows an experiment that has been played. */
export function showExperiment(experiment: Experiment, keptAs: string): void {
  const slot = slotOf(experiment.setup.game, questionOf(experiment.type));
  useTasks.getState()[slot]?.controller?.abort();
  const task = {
    state: 'ended',
    plan: experiment,
    played: 0,
    planned: 0,
    experiment,
    keptAs,
  } as const;
  useTasks.setState({ [slot]: task });
}

/** `word` begins its name. */
export function keepResult(slot: string, experiment: Experiment, word: string): string {
  const keptAs = keep({ ...experiment, name: nextName(word, experiment.setup.game) });
  if (useTasks.getState()[slot]?.experiment === experiment) change(slot, { keptAs });
  return keptAs;
}

/** Plain play starts by itself, so it gives way to any other work, and starts again when it is next shown. */
function stopPlainPlay(): void {
  for (const [slot, task] of Object.entries(useTasks.getState())) {
    if (!isBusy(task) || !task.plan || questionOf(task.plan.type) !== 'sim') continue;
    task.controller?.abort();
    change(slot, { plan: undefined });
  }
}

/** Any other job than plain play waits its turn, and its result is kept under a name that begins with `word`. */
export function startTask(pool: WebPool, { game }: Workbench, plan: Plan, word: string): void {
  const { type, setup } = plan;
  const [slot, isPlain] = [slotOf(setup.game, questionOf(type)), questionOf(type) === 'sim'];
  const controller = new AbortController();
  const update = (changes: Partial<Task>): void => {
    if (useTasks.getState()[slot]?.controller === controller) change(slot, changes);
  };
  const versions = versionsOf(game);
  const history: HistoryPoint[] = [];
  const experimentOf = (result: unknown): Experiment =>
    ({ ...plan, name: word, date: new Date().toISOString(), versions, result }) as Experiment;
  const shown = (experiment: Experiment): Partial<Task> => ({
    experiment,
    keptAs: undefined,
    history: [...history, ...historyPoints(experiment)],
  });

  let progress = { played: 0, planned: 0 };
  let [dueAt, notedAt] = [0, -Infinity];
  let estimate = timeLeft(0);
  let peek: (() => Partials[JobType]) | undefined;
  function redraw(): void {
    const now = performance.now();
    if (now < dueAt) return;
    const { played, planned } = progress;
    const secondsLeft = estimate(now, played, planned);
    const partial = peek?.();
    const known =
      partial &&
      (type === 'tune' ? { tuning: partial as TuneProgress } : shown(experimentOf(partial)));
    update({ ...progress, secondsLeft, ...known });
    peek = undefined;
    dueAt = performance.now() + (type === 'rank' ? RANK_REDRAW_MS : REDRAW_MS);
  }
  const watch: CheckWatch<Partials[JobType]> = {
    signal: controller.signal,
    onShortBudgets: (shortBudgets) => update({ shortBudgets }),
    onProgress(played, planned) {
      progress = { played, planned };
      redraw();
    },
    onPartial(partial) {
      peek = partial;
      if (isPlain && progress.played >= notedAt + progress.planned / HISTORY_POINTS) {
        notedAt = progress.played;
        history.push(...historyPoints(experimentOf(partial())));
      }
      redraw();
    },
  };

  stopPlainPlay();
  const { experiment, keptAs, history: earlier } = useTasks.getState()[slot] ?? {};
  const waiting = { state: 'waiting', plan, controller, ...progress } as const;
  useTasks.setState({ [slot]: { ...waiting, experiment, keptAs, history: earlier } });
  pool
    .run(controller, (lab) => {
      estimate = timeLeft(performance.now());
      update({ state: 'running' });
      return runPlan(lab, plan, watch);
    })
    .then(
      (result) => {
        const ended = result && progress.played > 0 ? experimentOf(result) : undefined;
        update({ state: 'ended', ...progress, ...(ended && shown(ended)) });
        if (ended && !isPlain) keepResult(slot, ended, word);
      },
      (error: unknown) => update({ state: 'ended', error: (error as Error).message }),
    );
}
