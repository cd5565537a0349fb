import {
  autoUpdate,
  flip,
  FloatingPortal,
  offset,
  shift,
  useFloating,
  type Placement,
} from '@floating-ui/react';
import {
  useClick,
  useDismiss,
  useFocus,
  useHover,
  useInteractions,
  useRole,
} from '@floating-ui/react';
import { useState, type ReactElement, type ReactNode } from 'react';

const BUBBLE =
  'panel pointer-events-none z-50 w-max max-w-[min(18rem,calc(100vw-1rem))] space-y-2 px-3 py-2 text-left text-sm leading-snug';
const MARGIN = { padding: 8 };

interface Props {
  readonly tip: ReactNode;
  readonly label?: string;
  readonly className?: string;
  readonly placement?: Placement;
  readonly children: ReactNode;
}

/** Something that explains itself when hovered, focused or tapped. */
export function Tooltip({
  tip,
  label,
  className = '',
  placement = 'top',
  children,
}: Props): ReactElement {
  const [open, setOpen] = useState(false);
  const { refs, floatingStyles, context } = useFloating({
    open,
    onOpenChange: setOpen,
    placement,
    middleware: [offset(8), flip(MARGIN), shift(MARGIN)],
    whileElementsMounted: autoUpdate,
  });
  const { getReferenceProps, getFloatingProps } = useInteractions([
    useHover(context, { mouseOnly: true, move: false }),
    useFocus(context),
    useClick(context, { ignoreMouse: true, keyboardHandlers: false }),
    useDismiss(context),
    useRole(context, { role: 'tooltip' }),
  ]);
  return (
    <>
      <button
        type="button"
        ref={refs.setReference}
        aria-label={label}
        className={`cursor-help ${className}`}
        {...getReferenceProps()}
      >
        {children}
      </button>
      {open && (
        <FloatingPortal>
          <div
            ref={refs.setFloating}
            style={floatingStyles}
            className={BUBBLE}
            {...getFloatingProps()}
          >
            {tip}
          </div>
        </FloatingPortal>
      )}
    </>
  );
}

/** A tooltip that its owner opens, for an element that already does something when pressed. */
export function Callout({
  anchor,
  placement,
  children,
}: {
  anchor: Element | null;
  placement: Placement;
  children: ReactNode;
}): ReactElement {
  const { refs, floatingStyles } = useFloating({
    elements: { reference: anchor },
    placement,
    middleware: [
      offset(10),
      flip({ ...MARGIN, fallbackAxisSideDirection: 'start' }),
      shift(MARGIN),
    ],
    // The anchor may be moving under a CSS transition.
    whileElementsMounted: (reference, floating, update) =>
      autoUpdate(reference, floating, update, { animationFrame: true }),
  });
  return (
    <FloatingPortal>
      <div ref={refs.setFloating} role="tooltip" style={floatingStyles} className={BUBBLE}>
        {children}
      </div>
    </FloatingPortal>
  );
}
