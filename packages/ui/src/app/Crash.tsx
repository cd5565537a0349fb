import type { Save } from '@game/kernel';
import { useEffect, useState, type ReactElement } from 'react';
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
          ? {
              en: 'The app has been updated, or is out of reach. Reload to go on: your saves are kept.',
              zh: '应用已更新，或暂时无法连接。重新载入即可继续，存档都还在。',
            }
          : { en: 'This screen broke', zh: '这个界面出错了' },
      )}
      detail={error instanceof Error ? error.message : String(error)}
    >
      <button type="button" className="button button-primary" onClick={() => location.reload()}>
        {t({ en: 'Reload', zh: '重新载入' })}
      </button>
      {save && (
        <button type="button" className="button" onClick={() => download(`${slot}-save`, save)}>
          {t({ en: 'Download the save', zh: '下载存档' })}
        </button>
      )}
      {save?.replay && (
        <button
          type="button"
          className="button"
          onClick={() => download(`${slot}-replay`, save.replay)}
        >
          {t({ en: 'Download the replay', zh: '下载回放' })}
        </button>
      )}
    </Notice>
  );
}
