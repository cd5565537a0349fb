import type { Save } from '@game/kernel';
import { useEffect, useState, type ReactElement } from 'react';
import { Button } from '../components/Button.tsx';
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
      <Button primary onClick={() => location.reload()}>
        {t(m.common.reload)}
      </Button>
      {save && (
        <Button onClick={() => download(`${slot}-save`, save)}>{t(m.crash.downloadSave)}</Button>
      )}
      {save?.replay && (
        <Button onClick={() => download(`${slot}-replay`, save.replay)}>
          {t(m.common.downloadReplay)}
        </Button>
      )}
    </Notice>
  );
}
