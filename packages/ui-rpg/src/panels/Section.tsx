import type { Text } from '@game/kernel';
import { useT } from '@game/ui';
import { Children, type ReactElement, type ReactNode } from 'react';

interface Props {
  readonly title: Text;
  readonly note?: ReactNode;
  /** What to say when it has no rows. Without it, an empty section is left out. */
  readonly empty?: Text;
  readonly columns?: boolean;
  readonly children: ReactNode;
}

/** A titled list of rows. */
export function Section({
  title,
  note,
  empty,
  columns = false,
  children,
}: Props): ReactElement | undefined {
  const t = useT();
  const bare = Children.toArray(children).length === 0;
  if (bare && !empty) return undefined;
  return (
    <section className="min-w-0 space-y-2">
      <h3 className="flex flex-wrap items-baseline justify-between gap-x-2 font-display text-lg">
        {t(title)} <span className="font-sans text-sm text-muted">{note}</span>
      </h3>
      {bare ? (
        <p className="text-sm text-muted">{t(empty ?? '')}</p>
      ) : (
        <ul className={`grid gap-2 text-sm ${columns ? 'md:grid-cols-2' : ''}`}>{children}</ul>
      )}
    </section>
  );
}
