import { isPartial } from '@game/lab';
import { Button, useT, type Translate } from '@game/ui';
import type { ReactElement, ReactNode } from 'react';
import { Alert } from '../Alert.tsx';
import { NameField } from '../experiments/NameField.tsx';
import { m } from '../messages/index.ts';
import type { Job } from './use-job.ts';

interface Props {
  readonly job: Omit<Job, 'start'>;
  readonly label: string;
  readonly disabled?: boolean;
  readonly onStart: () => void;
  /** The work's own settings. */
  readonly children?: ReactNode;
}

function duration(t: Translate, seconds: number): string {
  if (seconds < 90) return t(m.taskBar.seconds, { n: Math.ceil(seconds) });
  if (seconds < 90 * 60) return t(m.taskBar.minutes, { n: Math.round(seconds / 60) });
  return t(m.taskBar.hours, { n: Math.round(seconds / 360) / 10 });
}

function statusOf(t: Translate, { task, experiment }: Props['job']): string {
  const { state = 'ended', played = 0, planned = 0, secondsLeft, error } = task ?? {};
  if (state === 'waiting') return t(m.taskBar.waiting);
  if (state === 'running')
    return secondsLeft === undefined
      ? t(m.taskBar.starting)
      : t(m.taskBar.progress, { played, planned, left: duration(t, secondsLeft) });
  if (!experiment || error) return '';
  if (played > 0) return t(isPartial(experiment) ? m.taskBar.partial : m.taskBar.done, { played });
  return isPartial(experiment) ? t(m.experiments.partial) : '';
}

/** Starts and stops some work, shows how far it has come or why it failed, and names its result. */
export function TaskBar({ job, label, disabled, onStart, children }: Props): ReactElement {
  const t = useT();
  const { task, busy, experiment, kept, advice } = job;
  const { played = 0, planned = 0, error } = task ?? {};
  const status = statusOf(t, job);
  const isDone = !busy && played > 0 && experiment && !isPartial(experiment);
  const share = isDone ? 1 : planned > 0 ? played / planned : 0;
  return (
    <div className="space-y-2">
      {children && (
        <div className="flex flex-wrap items-end gap-3 *:flex-[1_1_8rem]">{children}</div>
      )}
      <div className="flex flex-wrap items-center gap-3">
        <Button
          disabled={disabled && !busy}
          primary={!busy}
          className="min-w-28"
          onClick={busy ? () => task?.controller?.abort() : onStart}
        >
          {busy ? t(m.taskBar.stop) : label}
        </Button>
        <div className="min-w-32 flex-1 space-y-1 text-sm text-muted">
          {/* Only the end is announced: the count changes three times a second. */}
          <p role="status">{busy ? '' : status}</p>
          {busy && <p>{status}</p>}
          {(busy || played > 0) && (
            <div aria-hidden className="h-1.5 overflow-hidden rounded-full bg-black/50">
              <div className="h-full bg-accent" style={{ width: `${100 * share}%` }} />
            </div>
          )}
        </div>
        {!busy && kept && (
          <label className="flex items-center gap-2 text-sm whitespace-nowrap text-muted max-md:w-full">
            {t(m.taskBar.keptAs)}
            <NameField kept={kept} />
          </label>
        )}
        {!busy && !kept && experiment && <Button onClick={job.keep}>{t(m.taskBar.keep)}</Button>}
      </div>
      {advice.map((line) => (
        <p key={line} className="text-sm text-[#f3d77a]">
          {line}
        </p>
      ))}
      {error && <Alert>{error}</Alert>}
    </div>
  );
}
