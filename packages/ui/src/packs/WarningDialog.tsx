import type { ReactElement } from 'react';
import { Button } from '../components/Button.tsx';
import { useHost } from '../host/host.ts';
import { m } from '../messages/index.ts';
import { useT } from '../settings/language.ts';
import { Dialog } from '../components/Dialog.tsx';
import type { Plan } from './plans.ts';

const VERBS = m.warningDialog.verbs;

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
    <Dialog title={t(m.warningDialog.areYouSure)} onClose={onClose}>
      {breaksSave && (
        <p className="wrap-anywhere">
          {t(
            verb === 'off' || verb === 'remove'
              ? m.warningDialog.saveNeedsPack
              : m.warningDialog.saveNeedsVersion,
            { game: t(title), name: t(pack.name) },
          )}
        </p>
      )}
      {dependants.length > 0 && (
        <p className="wrap-anywhere">
          {t(m.warningDialog.dependents, {
            names: dependants.map(({ name }) => t(name)).join(', '),
          })}
        </p>
      )}
      <div className="flex flex-wrap gap-2">
        <Button primary className="flex-1" onClick={onClose}>
          {t(m.warningDialog.cancel)}
        </Button>
        <Button className="text-bad" onClick={onConfirm}>
          {t(VERBS[verb])}
        </Button>
      </div>
    </Dialog>
  );
}
