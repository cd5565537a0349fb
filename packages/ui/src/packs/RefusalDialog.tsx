import { InputError } from '@game/kernel';
import type { ReactElement } from 'react';
import { m } from '../messages/index.ts';
import { useT } from '../settings/language.ts';
import { Dialog } from '../components/Dialog.tsx';
import { causeOf } from '../components/ErrorText.tsx';
import { Problems } from './Problems.tsx';
import { problemsOf } from './inventory.ts';

/** Why a pack was not added. */
export function RefusalDialog({
  error,
  onClose,
}: {
  error: unknown;
  onClose: () => void;
}): ReactElement {
  const t = useT();
  const problems = problemsOf(error);
  return (
    <Dialog wide title={t(m.refusalDialog.title)} onClose={onClose}>
      <p tabIndex={0}>
        {t(m.refusalDialog.summary, {
          n: problems.length,
          cause: error instanceof InputError ? causeOf(error, t) : '',
        })}
      </p>
      <Problems problems={problems} />
    </Dialog>
  );
}
