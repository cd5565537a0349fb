import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button } from '../components/Button.tsx';
import { m } from '../messages/index.ts';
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
      {state === 'stale' ? t(m.saveWarning.staleTab) : t(m.saveWarning.storageFailed)}
      {state === 'stale' && (
        <Button className="min-h-8" onClick={() => location.reload()}>
          {t(m.common.reload)}
        </Button>
      )}
      <Button
        className="min-h-8"
        onClick={() => download(`${autosave.slot.name}-save`, autosave.current())}
      >
        {t(m.saveWarning.saveFile)}
      </Button>
    </div>
  );
}
