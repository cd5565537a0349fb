import { useContext, useState, type ReactElement } from 'react';
import { Button } from '../components/Button.tsx';
import { Dialog } from '../components/Dialog.tsx';
import { m } from '../messages/index.ts';
import { useT } from '../settings/language.ts';
import { Compendium } from './compendium/Compendium.tsx';
import { KitContext, type Watch } from './context.ts';
import { GoalList } from './goals/GoalList.tsx';
import { useTracked } from './goals/tracking.ts';
import { History } from './history/History.tsx';

/** Opens the goals, the history or the compendium. */
export function RecordButtons({ onWatch }: { onWatch: Watch }): ReactElement {
  const t = useT();
  const { compendiumName = m.recordButtons.compendium } = useContext(KitContext);
  const [opened, setOpened] = useState<'goals' | 'history' | 'compendium'>();
  const close = (): void => setOpened(undefined);
  const history = t(m.recordButtons.history);
  const standings = useTracked((tracked) => tracked.standings);
  const n = standings.filter(({ isReached }) => isReached).length;
  const goals = t(m.recordButtons.goals, { n, all: standings.length });
  return (
    <>
      {standings.length > 0 && <Button onClick={() => setOpened('goals')}>{goals}</Button>}
      <Button onClick={() => setOpened('history')}>{history}</Button>
      <Button onClick={() => setOpened('compendium')}>{t(compendiumName)}</Button>
      {opened === 'goals' && (
        <Dialog wide title={goals} onClose={close}>
          <GoalList />
        </Dialog>
      )}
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
