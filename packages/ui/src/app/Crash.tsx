import type { Save } from '@game/kernel';
import { useEffect, useState, type ReactElement } from 'react';
import { m } from '../messages/index.ts';
import { useT } from '../settings/language.ts';
import { download } from '../storage/download.ts';
import { latestSave } from '../storage/autosave.ts';
import { Notice } from '../components/Notice.tsx';

/** How Chromium, Firefox and Safari say that a part of the app is no longer on the server. */
const FAILED_IMPORT = /dynamically imported module|Importing a module script/i;

/** What a screen that threw turns into. `slot` is where its game saves. */
export function Crash({ error, slot }: { error: unknown; slot: string }): ReactElement {
  const t = useT();
  const [save, setSave] = useState<Partial<Save>>();
  useEffect(
    () => void latestSave(slot).then((found) => setSave(found as Partial<Save> | undefined)),
    [slot],
  );
  return (
    <Notice
      title={t(
        error instanceof TypeError && FAILED_IMPORT.test(error.message)
          ? m.crash.updated
          : m.crash.title,
      )}
      detail={error instanceof Error ? error.message : String(error)}
    >
      <button type="button" className="button button-primary" onClick={() => location.reload()}>
        {t(m.common.reload)}
      </button>
      {save && (
        <button type="button" className="button" onClick={() => download(`${slot}-save`, save)}>
          {t(m.crash.downloadSave)}
        </button>
      )}
      {save?.replay && (
        <button
          type="button"
          className="button"
          onClick={() => download(`${slot}-replay`, save.replay)}
        >
          {t(m.common.downloadReplay)}
        </button>
      )}
    </Notice>
  );
}
