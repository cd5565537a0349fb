import {
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
  type ReactElement,
  type ReactNode,
} from 'react';
import { guardPanel } from './tap-guard.ts';

interface Props {
  readonly title: string;
  readonly lead: ReactNode;
  /** For a panel that covers only part of the screen. */
  readonly compact?: boolean;
  /** Lets more of the scene behind it show. */
  readonly sheer?: boolean;
  /** The ways onward, which stay in sight while the rest scrolls. */
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** Covers its parent with something that must be dealt with. The top bar stays in reach. */
export function Overlay({
  title,
  lead,
  compact = false,
  sheer = false,
  actions,
  children,
}: Props): ReactElement {
  const id = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => guardPanel(panel.current as HTMLElement), []);
  useEffect(() => {
    // A replay passes through many of these, and its controls must stay under the player's hand.
    if (!document.activeElement?.closest('[data-keeps-focus]')) heading.current?.focus();
  }, []);
  return (
    <section
      ref={panel}
      aria-labelledby={id}
      className={`absolute inset-0 z-20 flex flex-col justify-center ${sheer ? 'bg-night/70' : 'bg-night/90'}`}
    >
      <div className="scrolls">
        <div
          className={`flex animate-rise flex-col items-center px-2 text-center short:gap-2 short:py-2 ${compact ? 'gap-2 py-2 wide:gap-4' : 'gap-4 py-4 roomy:gap-[2.4vh]'}`}
        >
          <div>
            <h2
              id={id}
              ref={heading}
              tabIndex={-1}
              className={`font-display font-bold text-accent short:text-xl ${compact ? 'text-2xl wide:text-4xl' : 'text-3xl roomy:text-[min(3rem,5.4vh)]'}`}
            >
              {title}
            </h2>
            <p className="mt-2 short:mt-0 short:text-sm px-2 text-balance roomy:text-lg">{lead}</p>
          </div>
          {children}
        </div>
      </div>
      {actions && (
        <div className="flex shrink-0 flex-wrap justify-center gap-3 px-2 pt-2 pb-4 empty:hidden short:gap-2 short:pt-1 short:pb-2">
          {actions}
        </div>
      )}
    </section>
  );
}
