import { useContext, type ReactElement } from 'react';
import { Button } from '../../components/Button.tsx';
import { SettingsPanel } from '../../app/SettingsPanel.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { Link } from '../../host/Link.tsx';
import { m } from '../../messages/index.ts';
import { useT } from '../../settings/language.ts';
import { download } from '../../storage/download.ts';
import { InTrial, KitContext, useLoadedGame, type Play } from '../context.ts';
import { useImporting } from '../importing.tsx';
import { RecordButtons } from '../RecordButtons.tsx';

const PLAIN_KEYS = m.gameMenu.plainKeys;

export function GameMenu({
  session,
  onClose,
  onNewRun,
  onReplace,
  onWatch,
}: Play & { onClose: () => void }): ReactElement {
  const t = useT();
  const { progress, keys = PLAIN_KEYS } = useContext(KitContext);
  const inTrial = useContext(InTrial);
  const engine = useLoadedGame().engines.run;
  const importing = useImporting(engine, onReplace, (imported) =>
    t(m.gameMenu.confirmImport, {
      place: progress
        ? t(...progress(imported.view()))
        : t(m.gameMenu.actionN, { n: imported.replay().actions.length }),
    }),
  );
  return (
    <Dialog title={t(m.common.menu)} onClose={onClose}>
      <SettingsPanel />
      <div className="grid grid-cols-2 gap-2 *:last:odd:col-span-2 border-t border-edge pt-4">
        <Button onClick={() => onWatch(() => session.replay())}>{t(m.gameMenu.watchReplay)}</Button>
        <Button onClick={() => download(`${engine.game}-replay`, session.replay())}>
          {t(m.gameMenu.exportReplay)}
        </Button>
        {inTrial ? (
          <Button onClick={onNewRun}>{t(m.common.tryAgain)}</Button>
        ) : (
          <>
            <Button onClick={() => download(`${engine.game}-save`, session.save())}>
              {t(m.gameMenu.exportSave)}
            </Button>
            {importing.button}
            <RecordButtons onWatch={onWatch} />
            <Button
              onClick={() => {
                onClose();
                onNewRun();
              }}
            >
              {t(m.gameMenu.newRun)}
            </Button>
            <Link to="" className="button">
              {t(m.common.home)}
            </Link>
          </>
        )}
      </div>
      {importing.report}
      <p className="text-sm text-muted pointer-coarse:hidden">{t(keys)}</p>
    </Dialog>
  );
}
