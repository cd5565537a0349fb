import type { ReactElement } from 'react';
import { useHost } from '../host/host.ts';
import { useT } from '../settings/language.ts';
import { Dialog } from '../components/Dialog.tsx';
import type { Plan } from './plans.ts';

const VERBS = {
  add: { en: 'Add it anyway', zh: '仍然添加' },
  replace: { en: 'Replace it anyway', zh: '仍然替换' },
  on: { en: 'Switch it on anyway', zh: '仍然启用' },
  off: { en: 'Switch it off anyway', zh: '仍然停用' },
  remove: { en: 'Remove it anyway', zh: '仍然移除' },
};

interface Props {
  readonly plan: Plan;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
}

/** What else a change would do. */
export function WarningDialog({
  plan: { verb, pack, dependants, breaksSave },
  onConfirm,
  onClose,
}: Props): ReactElement {
  const t = useT();
  const title = useHost().games.find(({ id }) => id === pack.game)?.title ?? pack.game;
  return (
    <Dialog title={t({ en: 'Are you sure?', zh: '确定吗？' })} onClose={onClose}>
      {breaksSave && (
        <p className="wrap-anywhere">
          {t(
            verb === 'off' || verb === 'remove'
              ? {
                  en: 'Your save of {game} needs “{name}”. The save and the pack are both kept, so you can bring it back.',
                  zh: '你的{game}存档需要“{name}”。存档和内容包都会保留，可以随时恢复。',
                }
              : {
                  en: 'Your save of {game} will not open with this version of “{name}”. The save and the version that it needs are kept.',
                  zh: '使用这个版本的“{name}”时，你的{game}存档无法打开。存档及其所需的版本都会保留。',
                },
            { game: t(title), name: t(pack.name) },
          )}
        </p>
      )}
      {dependants.length > 0 && (
        <p className="wrap-anywhere">
          {t(
            {
              en: 'These require it, and will be switched off: {names}.',
              zh: '以下内容包依赖它，将一并停用：{names}。',
            },
            { names: dependants.map(({ name }) => t(name)).join(', ') },
          )}
        </p>
      )}
      <div className="flex flex-wrap gap-2">
        <button type="button" className="button button-primary flex-1" onClick={onClose}>
          {t({ en: 'Cancel', zh: '取消' })}
        </button>
        <button type="button" className="button text-bad" onClick={onConfirm}>
          {t(VERBS[verb])}
        </button>
      </div>
    </Dialog>
  );
}
