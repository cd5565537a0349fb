import type { ReactElement, ReactNode } from 'react';

export function Panel({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section aria-label={title} className="panel min-w-0 space-y-3 p-3 wide:p-4">
      <h2 className="font-display text-lg text-accent">{title}</h2>
      {children}
    </section>
  );
}

/** A table that may be wider than a phone, and can be scrolled by keyboard. */
export function Scroller({
  label,
  children,
}: {
  label: string;
  children: ReactNode;
}): ReactElement {
  return (
    <div tabIndex={0} role="group" aria-label={label} className="relative overflow-x-auto">
      <table>{children}</table>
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
