import { useState, type ReactElement } from 'react';
import { useT } from '../../settings/language.ts';
import { Compendium } from './Compendium.tsx';
import { History } from './History.tsx';

export function ArchiveButtons({
  onWatch,
}: {
  onWatch: (read: () => unknown) => void;
}): ReactElement {
  const t = useT();
  const [opened, setOpened] = useState<'history' | 'compendium'>();
  const close = (): void => setOpened(undefined);
  return (
    <>
      <button type="button" className="button" onClick={() => setOpened('history')}>
        {t({ en: 'History', zh: '历史记录' })}
      </button>
      <button type="button" className="button" onClick={() => setOpened('compendium')}>
        {t({ en: 'Compendium', zh: '图鉴' })}
      </button>
      {opened === 'history' && <History onWatch={onWatch} onClose={close} />}
      {opened === 'compendium' && <Compendium onClose={close} />}
    </>
  );
}
