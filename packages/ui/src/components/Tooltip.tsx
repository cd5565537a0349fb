import {
  autoPlacement,
  autoUpdate,
  flip,
  offset,
  shift,
  size,
  useFloating,
  useClick,
  useDismiss,
  useFocus,
  useHover,
  useInteractions,
  useRole,
  type Placement,
} from '@floating-ui/react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Portal } from './Portal.tsx';

const BUBBLE =
  'panel pointer-events-none z-50 w-max max-w-[min(var(--widest),var(--room,calc(100vw-1rem)))] [--widest:18rem] flat:[--widest:28rem] space-y-2 px-3 py-2 text-left text-sm leading-snug short:space-y-1 short:px-2 short:py-1.5 short:text-xs short:leading-tight';
const MARGIN = { padding: 8 };
const BESIDE = [
  autoPlacement({ allowedPlacements: ['right', 'left'], padding: 2 }),
  size({
    padding: 2,
    apply: ({ availableWidth, elements }) =>
      elements.floating.style.setProperty('--room', `${Math.floor(availableWidth)}px`),
  }),
];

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
        <Portal>
          <div
            ref={refs.setFloating}
            style={floatingStyles}
            className={BUBBLE}
            {...getFloatingProps()}
          >
            {tip}
          </div>
        </Portal>
      )}
    </>
  );
}

/** A tooltip that its owner opens, for an element that already does something when pressed. */
export function Callout({
  anchor,
  placement,
  className = '',
  children,
}: {
  anchor: Element | null;
  /** `beside` narrows to fit the roomier side, so that what is above the anchor stays in sight. */
  placement: Placement | 'beside';
  className?: string;
  children: ReactNode;
}): ReactElement {
  const beside = placement === 'beside';
  const { refs, floatingStyles } = useFloating({
    elements: { reference: anchor },
    placement: beside ? undefined : placement,
    middleware: [
      offset(10),
      ...(beside ? BESIDE : [flip({ ...MARGIN, fallbackAxisSideDirection: 'start' })]),
      shift(MARGIN),
    ],
    // The anchor may be moving under a CSS transition.
    whileElementsMounted: (reference, floating, update) =>
      autoUpdate(reference, floating, update, { animationFrame: true }),
  });
  return (
    <Portal>
      <div
        ref={refs.setFloating}
        role="tooltip"
        style={floatingStyles}
        className={`${BUBBLE} flat:flex flat:flex-wrap flat:items-start flat:gap-x-3 flat:*:grow flat:*:basis-36 ${className}`}
      >
        {children}
      </div>
    </Portal>
  );
}
