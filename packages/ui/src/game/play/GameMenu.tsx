import { useContext, type ReactElement } from 'react';
import { SettingsPanel } from '../../app/SettingsPanel.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { Link } from '../../host/Link.tsx';
import { useT } from '../../settings/language.ts';
import { download } from '../../storage/download.ts';
import { InTrial, KitContext, useLoadedGame, type Play } from '../context.ts';
import { useImporting } from '../importing.tsx';
import { RecordButtons } from '../RecordButtons.tsx';

const PLAIN_KEYS = {
  en: 'Keys: 1–9 take an action, and U undoes.',
  zh: '按键：1–9 执行行动，U 撤销。',
};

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
    t(
      {
        en: 'That save is at {place}. Opening it gives up your current run, as a new run would.',
        zh: '该存档位于{place}。打开它会像开始新的一局那样放弃当前进度。',
      },
      {
        place: progress
          ? t(...progress(imported.view()))
          : t({ en: 'action {n}', zh: '第{n}个行动' }, { n: imported.replay().actions.length }),
      },
    ),
  );
  return (
    <Dialog title={t({ en: 'Menu', zh: '菜单' })} onClose={onClose}>
      <SettingsPanel />
      <div className="grid grid-cols-2 gap-2 border-t border-edge pt-4">
        <button type="button" className="button" onClick={() => onWatch(() => session.replay())}>
          {t({ en: 'Watch replay', zh: '观看回放' })}
        </button>
        <button
          type="button"
          className="button"
          onClick={() => download(`${engine.game}-replay`, session.replay())}
        >
          {t({ en: 'Export replay', zh: '导出回放' })}
        </button>
        {inTrial ? (
          <button type="button" className="button col-span-2" onClick={onNewRun}>
            {t({ en: 'Try again', zh: '再试一次' })}
          </button>
        ) : (
          <>
            <button
              type="button"
              className="button"
              onClick={() => download(`${engine.game}-save`, session.save())}
            >
              {t({ en: 'Export save', zh: '导出存档' })}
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
              {t({ en: 'New run', zh: '新的一局' })}
            </button>
            <Link to="" className="button">
              {t({ en: 'Home', zh: '主页' })}
            </Link>
          </>
        )}
      </div>
      {importing.report}
      <p className="text-sm text-muted pointer-coarse:hidden">{t(keys)}</p>
    </Dialog>
  );
}
