import {
  FloatingFocusManager,
  FloatingOverlay,
  useDismiss,
  useFloating,
  useInteractions,
} from '@floating-ui/react';
import { useId, type ReactElement, type ReactNode } from 'react';
import { m } from '../messages/index.ts';
import { Portal } from './Portal.tsx';
import { useT } from '../settings/language.ts';
import { IconButton } from './IconButton.tsx';

interface Props {
  readonly title: string;
  readonly wide?: boolean;
  /** Keeps its height, for contents that change as one types. */
  readonly tall?: boolean;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A modal window. Escape, the cross and a press outside all close it. */
export function Dialog({
  title,
  wide = false,
  tall = false,
  onClose,
  children,
}: Props): ReactElement {
  const t = useT();
  const heading = useId();
  const { refs, context } = useFloating({ open: true, onOpenChange: onClose });
  const { getFloatingProps } = useInteractions([
    useDismiss(context, { outsidePressEvent: 'mousedown' }),
  ]);
  return (
    <Portal>
      <FloatingOverlay
        lockScroll
        className="z-40 grid grid-cols-1 place-items-center bg-black/70 p-3 short:p-1.5"
      >
        <FloatingFocusManager context={context} initialFocus={refs.floating}>
          <div
            ref={refs.setFloating}
            role="dialog"
            aria-modal
            aria-labelledby={heading}
            className={`panel flex max-h-[92dvh] w-full animate-rise flex-col outline-none ${wide ? 'max-w-5xl' : 'max-w-md flat:max-w-2xl'} ${tall ? 'h-[92dvh]' : ''}`}
            {...getFloatingProps()}
          >
            <div className="flex items-center justify-between gap-3 border-b border-edge py-2 pr-2 pl-5 short:py-1 short:pr-1 short:pl-3">
              <h2 id={heading} className="font-display text-xl text-accent">
                {title}
              </h2>
              <IconButton icon="✕" label={t(m.dialog.close)} onClick={onClose} />
            </div>
            <div
              tabIndex={0}
              className="scrolls space-y-4 overflow-x-auto short:space-y-2 p-5 short:p-3 -outline-offset-3"
            >
              {children}
            </div>
          </div>
        </FloatingFocusManager>
      </FloatingOverlay>
    </Portal>
  );
}
