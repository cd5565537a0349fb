import { useEffect, useId, useRef, type ReactElement, type ReactNode } from 'react';

interface Props {
  readonly title: string;
  readonly lead: ReactNode;
  /** For a panel that covers only part of the screen. */
  readonly compact?: boolean;
  /** Lets more of the scene behind it show. */
  readonly sheer?: boolean;
  readonly children: ReactNode;
}

/** Covers its parent with something that must be dealt with. The top bar stays in reach. */
export function Overlay({
  title,
  lead,
  compact = false,
  sheer = false,
  children,
}: Props): ReactElement {
  const id = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // A replay passes through many of these, and its controls must stay under the player's hand.
    if (!document.activeElement?.closest('[data-keeps-focus]')) heading.current?.focus();
  }, []);
  return (
    <section
      aria-labelledby={id}
      className={`absolute inset-0 z-20 flex overflow-y-auto ${sheer ? 'bg-night/70' : 'bg-night/90'}`}
    >
      <div
        className={`m-auto flex w-full animate-rise flex-col items-center px-2 text-center ${compact ? 'gap-2 py-2 wide:gap-5' : 'gap-4 py-6 md:gap-6'}`}
      >
        <div>
          <h2
            id={id}
            ref={heading}
            tabIndex={-1}
            className={`font-display font-bold text-accent ${compact ? 'text-2xl wide:text-4xl' : 'text-3xl md:text-5xl'}`}
          >
            {title}
          </h2>
          <p className="mt-2 px-2 text-balance md:text-lg">{lead}</p>
        </div>
        {children}
      </div>
    </section>
  );
}
