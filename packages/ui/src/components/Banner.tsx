import type { ReactElement, ReactNode } from 'react';
import { Button } from './Button.tsx';
import { m } from '../messages/index.ts';
import { useShellT } from '../settings/language.ts';

interface Props {
  /** What its button says and does. */
  readonly action: string;
  readonly onAct: () => void;
  readonly onDismiss: () => void;
  readonly children: ReactNode;
}

/** News that floats over any screen, and can wait. */
export function Banner({ action, onAct, onDismiss, children }: Props): ReactElement {
  const t = useShellT();
  return (
    <div
      role="status"
      className="fixed inset-x-2 top-14 z-50 mx-auto flex w-fit flex-wrap items-center justify-center gap-x-3 gap-y-1 rounded-xl border border-white/25 bg-[#1b1630] px-4 py-2 text-sm text-white shadow-xl"
    >
      {children}
      <Button className="min-h-8" onClick={onAct}>
        {action}
      </Button>
      <Button className="min-h-8" onClick={onDismiss}>
        {t(m.banner.later)}
      </Button>
    </div>
  );
}
