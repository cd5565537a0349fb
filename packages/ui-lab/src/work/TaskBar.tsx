import { useT } from '@game/ui';
import type { ReactElement, ReactNode } from 'react';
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
      ? t(
          { en: 'Partial: stopped after {played} runs', zh: '部分结果：{played} 局后停止' },
          { played },
        )
      : played > 0 && t({ en: 'Done: {played} runs', zh: '已完成 {played} 局' }, { played })
    : secondsLeft === undefined
      ? t({ en: 'Starting…', zh: '正在启动…' })
      : t(
          {
            en: '{played} of {planned} runs, up to {left} s left',
            zh: '{played}/{planned} 局，最多还需 {left} 秒',
          },
          { played, planned, left: Math.ceil(secondsLeft) },
        );
  return (
    <div className="space-y-2">
      <div className="flex flex-wrap items-end gap-3">
        {children}
        <button
          type="button"
          disabled={disabled && !running}
          className={`button min-w-28 ${running ? '' : 'button-primary'}`}
          onClick={running ? task.stop : onStart}
        >
          {running ? t({ en: 'Stop', zh: '停止' }) : label}
        </button>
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
