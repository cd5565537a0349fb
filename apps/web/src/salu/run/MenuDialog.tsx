import type { Run } from '@game/battle-engine';
import { LIMITS, Session } from '@game/kernel';
import { useRef, useState, type ReactElement } from 'react';
import { useT } from '../../settings/language.ts';
import { SettingsPanel } from '../../shell/SettingsPanel.tsx';
import { download } from '../../storage/download.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { useTable } from '../table/context.ts';

interface Props {
  readonly onClose: () => void;
  readonly onNewRun: () => void;
  readonly onReplace: (session: Session<Run>) => void;
}

export function MenuDialog({ onClose, onNewRun, onReplace }: Props): ReactElement {
  const t = useT();
  const { session, salu } = useTable();
  const chooser = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();
  const [imported, setImported] = useState<Session<Run>>();

  const read = async (file: File): Promise<void> => {
    setImported(undefined);
    setProblem(undefined);
    try {
      const { parseFile } = await import('@game/kernel/files');
      // One byte past the limit is enough to be refused.
      const bytes = new Uint8Array(await file.slice(0, LIMITS.fileBytes + 1).arrayBuffer());
      setImported(Session.load(salu.engines.run, parseFile(bytes, file.name)));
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
          onClick={() => download('cards-save', session.save())}
        >
          {t({ en: 'Export save', zh: '导出存档' })}
        </button>
        <button type="button" className="button" onClick={() => chooser.current?.click()}>
          {t({ en: 'Import save', zh: '导入存档' })}
        </button>
        <button type="button" className="button" onClick={onNewRun}>
          {t({ en: 'New run', zh: '新的一局' })}
        </button>
        <a href="#/" className="button">
          {t({ en: 'Home', zh: '主页' })}
        </a>
      </div>
      <input
        ref={chooser}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) void read(file).then(() => (target.value = ''));
        }}
      />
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
                en: 'That save is at fight {floor}. Opening it replaces your current run.',
                zh: '该存档位于第{floor}战。打开它会替换当前进度。',
              },
              { floor: imported.view().floor },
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
      <p className="text-sm text-muted pointer-coarse:hidden">
        {t({
          en: 'Keys: 1–9 pick a card or a target, E ends the turn, U undoes, Esc cancels or skips.',
          zh: '按键：1–9 选择卡牌或目标，E 结束回合，U 撤销，Esc 取消或跳过动画。',
        })}
      </p>
    </Dialog>
  );
}
