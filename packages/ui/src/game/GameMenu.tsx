import type { Engine, Game, Session, Text } from '@game/kernel';
import type { ReactElement } from 'react';
import { useT } from '../settings/language.ts';
import { download } from '../storage/download.ts';
import { Dialog } from '../components/Dialog.tsx';
import { ArchiveButtons, type Archive } from './archive/ArchiveButtons.tsx';
import { useImporting } from './importing.tsx';
import { useInTrial } from './in-trial.ts';
import type { PlayProps } from './kit.ts';
import { SettingsPanel } from '../app/SettingsPanel.tsx';

interface Props<G extends Game> extends PlayProps<G> {
  readonly engine: Engine<G, never>;
  readonly archive: Archive;
  /** The game's keys, in a sentence. */
  readonly keys: Text;
  /** How far a run has come, such as "wave 4". */
  readonly placeOf: (session: Session<G>) => string;
  readonly onClose: () => void;
}

export function GameMenu<G extends Game>({
  engine,
  archive,
  session,
  keys,
  placeOf,
  onClose,
  onNewRun,
  onReplace,
  onWatch,
}: Props<G>): ReactElement {
  const t = useT();
  const inTrial = useInTrial();
  const importing = useImporting(engine, onReplace, (imported) =>
    t(
      {
        en: 'That save is at {place}. Opening it gives up your current run, as a new run would.',
        zh: '该存档位于{place}。打开它会像开始新的一局那样放弃当前进度。',
      },
      { place: placeOf(imported) },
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
            <ArchiveButtons archive={archive} onWatch={onWatch} />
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
            <a href="#/" className="button">
              {t({ en: 'Home', zh: '主页' })}
            </a>
          </>
        )}
      </div>
      {importing.report}
      <p className="text-sm text-muted pointer-coarse:hidden">{t(keys)}</p>
    </Dialog>
  );
}
