import { useContext, type ReactElement } from 'react';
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
      <div className="grid grid-cols-2 gap-2 border-t border-edge pt-4">
        <button type="button" className="button" onClick={() => onWatch(() => session.replay())}>
          {t(m.gameMenu.watchReplay)}
        </button>
        <button
          type="button"
          className="button"
          onClick={() => download(`${engine.game}-replay`, session.replay())}
        >
          {t(m.gameMenu.exportReplay)}
        </button>
        {inTrial ? (
          <button type="button" className="button col-span-2" onClick={onNewRun}>
            {t(m.common.tryAgain)}
          </button>
        ) : (
          <>
            <button
              type="button"
              className="button"
              onClick={() => download(`${engine.game}-save`, session.save())}
            >
              {t(m.gameMenu.exportSave)}
            </button>
            {importing.button}
            <RecordButtons onWatch={onWatch} />
            <button
              type="button"
              className="button"
              onClick={() => {
                onClose();
                onNewRun();
              }}
            >
              {t(m.gameMenu.newRun)}
            </button>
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
