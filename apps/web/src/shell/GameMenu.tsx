import { Session, type Engine, type Game, type Text } from '@game/kernel';
import { useState, type ReactElement } from 'react';
import { useT } from '../settings/language.ts';
import { download } from '../storage/download.ts';
import { readPickedFile } from '../storage/read-file.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { ArchiveButtons, type Archive } from './archive/ArchiveButtons.tsx';
import { useInTrial } from './in-trial.ts';
import type { PlayProps } from './kit.ts';
import { SettingsPanel } from './SettingsPanel.tsx';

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
  const [problem, setProblem] = useState<string>();
  const [imported, setImported] = useState<Session<G>>();

  const read = async (file: File): Promise<void> => {
    setImported(undefined);
    setProblem(undefined);
    try {
      setImported(Session.load(engine, await readPickedFile(file)));
    } catch (error) {
      setProblem((error as Error).message);
    }
  };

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
            <FileButton onPick={read}>{t({ en: 'Import save', zh: '导入存档' })}</FileButton>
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
      {problem && (
        <p role="alert" className="text-sm wrap-anywhere whitespace-pre-wrap text-bad">
          {t({
            en: 'That file was not opened, and your run is unchanged.',
            zh: '该文件未能打开，当前进度不受影响。',
          })}{' '}
          {problem}
        </p>
      )}
      {imported && (
        <div role="alert" className="space-y-2 rounded-lg bg-black/30 p-3">
          <p>
            {t(
              {
                en: 'That save is at {place}. Opening it replaces your current run.',
                zh: '该存档位于{place}。打开它会替换当前进度。',
              },
              { place: placeOf(imported) },
            )}
          </p>
          <button
            type="button"
            className="button button-primary w-full"
            onClick={() => onReplace(imported)}
          >
            {t({ en: 'Open it', zh: '打开' })}
          </button>
        </div>
      )}
      <p className="text-sm text-muted pointer-coarse:hidden">{t(keys)}</p>
    </Dialog>
  );
}
