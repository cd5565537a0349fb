import { Button, useT } from '@game/ui';
import type { ReactElement, ReactNode } from 'react';
import { m } from '../messages/index.ts';
import type { Runner } from './use-task.ts';

interface Props<R> {
  readonly task: Runner<R>;
  readonly label: string;
  readonly disabled?: boolean;
  readonly onStart: () => void;
  /** The work's own settings. */
  readonly children?: ReactNode;
}

/** Starts and stops some work, and shows how far it has come or why it failed. */
export function TaskBar<R>({ task, label, disabled, onStart, children }: Props<R>): ReactElement {
  const t = useT();
  const { running, played, planned, secondsLeft, error } = task;
  const status = !running
    ? played < planned
      ? t(m.taskBar.partial, { played })
      : played > 0 && t(m.taskBar.done, { played })
    : secondsLeft === undefined
      ? t(m.taskBar.starting)
      : t(m.taskBar.progress, { played, planned, left: Math.ceil(secondsLeft) });
  return (
    <div className="space-y-2">
      <div className="flex flex-wrap items-end gap-3">
        {children}
        <Button
          disabled={disabled && !running}
          primary={!running}
          className="min-w-28"
          onClick={running ? task.stop : onStart}
        >
          {running ? t(m.taskBar.stop) : label}
        </Button>
        <div className="min-w-40 flex-1 space-y-1 pb-1 text-sm text-muted">
          {/* Only the end is announced: the count changes three times a second. */}
          <p role="status">{running ? '' : status}</p>
          {running && <p>{status}</p>}
          <div aria-hidden className="h-1.5 overflow-hidden rounded-full bg-black/50">
            <div
              className="h-full bg-accent"
              style={{ width: `${planned > 0 ? (100 * played) / planned : 0}%` }}
            />
          </div>
        </div>
      </div>
      {error && (
        <p
          role="alert"
          className="rounded-lg bg-black/40 p-3 text-sm wrap-anywhere whitespace-pre-wrap text-bad"
        >
          {error}
        </p>
      )}
    </div>
  );
}
