import { InputError } from '@game/kernel';
import type { ReactElement } from 'react';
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
    <Dialog
      wide
      title={t({ en: 'This pack does not load', zh: '这个内容包无法载入' })}
      onClose={onClose}
    >
      <p tabIndex={0}>
        {t(
          {
            en: 'Nothing has changed. Problems to fix: {n}.',
            zh: '{cause}未做任何改动。下面是供作者修正的{n}个问题（英文）。',
          },
          { n: problems.length, cause: error instanceof InputError ? causeOf(error, t) : '' },
        )}
      </p>
      <Problems problems={problems} />
    </Dialog>
  );
}
