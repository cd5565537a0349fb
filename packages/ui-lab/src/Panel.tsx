import type { ReactElement, ReactNode } from 'react';

interface Props {
  readonly title: string;
  /** Names it for the `JumpBar`. */
  readonly place?: string;
  readonly children: ReactNode;
}

export function Panel({ title, place, children }: Props): ReactElement {
  return (
    <section
      aria-label={title}
      data-place={place}
      tabIndex={place ? -1 : undefined}
      className="panel min-w-0 space-y-3 p-3 wide:p-4"
    >
      <h2 className="font-display text-lg text-accent">{title}</h2>
      {children}
    </section>
  );
}

/** A table that may be wider than a phone, and can be scrolled by keyboard. */
export function Scroller({
  label,
  className = '',
  children,
}: {
  label: string;
  className?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <div tabIndex={0} role="group" aria-label={label} className="relative overflow-x-auto">
      <table className={className}>{children}</table>
    </div>
  );
}

export function TableHead({ heads }: { heads: readonly string[] }): ReactElement {
  return (
    <thead>
      <tr>
        {heads.map((head) => (
          <th key={head}>{head}</th>
        ))}
      </tr>
    </thead>
  );
}
