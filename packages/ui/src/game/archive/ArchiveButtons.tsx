import type { Text } from '@game/kernel';
import { useState, type ComponentType, type ReactElement } from 'react';
import { useT } from '../../settings/language.ts';
import { Dialog } from '../../components/Dialog.tsx';
import type { Watch } from '../kit.ts';

const COMPENDIUM = { en: 'Compendium', zh: '图鉴' };

/** What a game's two dialogs hold. */
export interface Archive {
  readonly History: ComponentType<{ onWatch: Watch }>;
  readonly Compendium: ComponentType;
  /** For a game that uses the usual name for something else. */
  readonly compendiumName?: Text;
}

export function ArchiveButtons({
  archive: { History, Compendium, compendiumName = COMPENDIUM },
  onWatch,
}: {
  archive: Archive;
  onWatch: Watch;
}): ReactElement {
  const t = useT();
  const [opened, setOpened] = useState<'history' | 'compendium'>();
  const close = (): void => setOpened(undefined);
  const history = t({ en: 'History', zh: '历史记录' });
  return (
    <>
      <button type="button" className="button" onClick={() => setOpened('history')}>
        {history}
      </button>
      <button type="button" className="button" onClick={() => setOpened('compendium')}>
        {t(compendiumName)}
      </button>
      {opened === 'history' && (
        <Dialog wide title={history} onClose={close}>
          <History onWatch={onWatch} />
        </Dialog>
      )}
      {opened === 'compendium' && (
        <Dialog wide tall title={t(compendiumName)} onClose={close}>
          <Compendium />
        </Dialog>
      )}
    </>
  );
}
