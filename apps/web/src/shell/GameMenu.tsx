import { Session, type Engine, type Game, type Text } from '@game/kernel';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useT } from '../settings/language.ts';
import { SettingsPanel } from './SettingsPanel.tsx';
import { download } from '../storage/download.ts';
import { readPickedFile } from '../storage/read-file.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { FileButton } from '../ui/FileButton.tsx';

interface Props<G extends Game> {
  readonly engine: Engine<G, never>;
  readonly session: Session<G>;
  /** The game's keys, in a sentence. */
  readonly keys: Text;
  /** How far a run has come, such as "wave 4". */
  readonly placeOf: (session: Session<G>) => string;
  readonly onClose: () => void;
  readonly onNewRun: () => void;
  readonly onReplace: (session: Session<G>) => void;
  /** The game's own buttons. */
  readonly children?: ReactNode;
}

export function GameMenu<G extends Game>({
  engine,
  session,
  keys,
  placeOf,
  onClose,
  onNewRun,
  onReplace,
  children,
}: Props<G>): ReactElement {
  const t = useT();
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
        <button
          type="button"
          className="button"
          onClick={() => download(`${engine.game}-save`, session.save())}
        >
          {t({ en: 'Export save', zh: '导出存档' })}
        </button>
        <FileButton onPick={read}>{t({ en: 'Import save', zh: '导入存档' })}</FileButton>
        {children}
        <button type="button" className="button" onClick={onNewRun}>
          {t({ en: 'New run', zh: '新的一局' })}
        </button>
        <a href="#/" className="button">
          {t({ en: 'Home', zh: '主页' })}
        </a>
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
