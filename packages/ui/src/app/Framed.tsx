import type { ReactElement, ReactNode } from 'react';
import { Button } from '../components/Button.tsx';
import { m } from '../messages/index.ts';
import { useT } from '../settings/language.ts';

interface Props {
  /** What this is in place of the player's own game, in a word. */
  readonly badge: string;
  readonly note: ReactNode;
  readonly buttons?: ReactNode;
  readonly warning?: ReactNode;
  readonly footer?: ReactNode;
  readonly onClose: () => void;
  /** A game's whole screen. */
  readonly children: ReactNode;
}

/** A game under a banner, with a way back. */
export function Framed({
  badge,
  note,
  buttons,
  warning,
  footer,
  onClose,
  children,
}: Props): ReactElement {
  const t = useT();
  return (
    <div className="flex h-dvh flex-col overflow-clip">
      <aside
        aria-label={badge}
        className="z-30 flex items-center gap-2 border-b border-accent/50 bg-night px-2 py-1 text-sm md:px-4 [&_.button]:min-h-9"
      >
        <Button className="shrink-0 gap-1 px-3" onClick={onClose}>
          <span aria-hidden>‹</span>
          {t(m.common.back)}
        </Button>
        <b className="shrink-0 rounded-full bg-accent px-2.5 py-0.5 text-night">{badge}</b>
        <span className="min-w-0 flex-1 leading-tight text-muted tabular-nums">{note}</span>
        {buttons}
      </aside>
      {warning}
      {/* A game scrolls here before it is squeezed past reading. */}
      <div className="min-h-0 flex-1 overflow-y-auto *:h-full! *:min-h-112 landscape:*:min-h-76">
        {children}
      </div>
      {footer}
    </div>
  );
}
