import { useContext, useState, type ReactElement } from 'react';
import { Button } from '../components/Button.tsx';
import { Dialog } from '../components/Dialog.tsx';
import { m } from '../messages/index.ts';
import { useT } from '../settings/language.ts';
import { Compendium } from './compendium/Compendium.tsx';
import { KitContext, type Watch } from './context.ts';
import { History } from './history/History.tsx';

/** Opens the history or the compendium. */
export function RecordButtons({ onWatch }: { onWatch: Watch }): ReactElement {
  const t = useT();
  const { compendiumName = m.recordButtons.compendium } = useContext(KitContext);
  const [opened, setOpened] = useState<'history' | 'compendium'>();
  const close = (): void => setOpened(undefined);
  const history = t(m.recordButtons.history);
  return (
    <>
      <Button onClick={() => setOpened('history')}>{history}</Button>
      <Button onClick={() => setOpened('compendium')}>{t(compendiumName)}</Button>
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
