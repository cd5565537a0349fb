import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { useT } from '../settings/language.ts';
import type { Autosave } from './autosave.ts';
import { download } from './download.ts';

/** Stays on screen for as long as progress is not being saved. */
export function SaveWarning({ autosave }: { autosave: Autosave }): ReactElement {
  const t = useT();
  const state = useStore(autosave.state);
  if (state !== 'stale' && state !== 'failed') return <div data-save={state} hidden />;
  return (
    <div
      data-save={state}
      role="alert"
      className="z-30 flex flex-wrap items-center justify-center gap-x-3 gap-y-1 bg-[#7a1f1a] px-3 py-1 text-sm"
    >
      {state === 'stale'
        ? t({
            en: 'Not saved: this game has moved on in another tab.',
            zh: '未保存：另一个标签页已有更新的进度。',
          })
        : t({
            en: 'Not saved: storage is full or blocked. Your last good save is kept.',
            zh: '未保存：存储空间已满或被禁用。上一个完好的存档仍在。',
          })}
      {state === 'stale' && (
        <button type="button" className="button min-h-8" onClick={() => location.reload()}>
          {t({ en: 'Reload', zh: '重新载入' })}
        </button>
      )}
      <button
        type="button"
        className="button min-h-8"
        onClick={() => download(`${autosave.slot.name}-save`, autosave.current())}
      >
        {t({ en: 'Save to a file', zh: '保存为文件' })}
      </button>
    </div>
  );
}
