import type { ReactElement, ReactNode } from 'react';
import { Link } from '../host/Link.tsx';
import { m } from '../messages/index.ts';
import { useT } from '../settings/language.ts';
import { Picture } from './Picture.tsx';

interface Props {
  readonly title: string;
  readonly detail: ReactNode;
  /** What the player can do about it. */
  readonly children?: ReactNode;
}

/** A whole screen that says why the one asked for cannot be shown. */
export function Notice({ title, detail, children }: Props): ReactElement {
  const t = useT();
  return (
    <main className="grid min-h-dvh place-items-center p-4">
      <div role="alert" className="panel w-full max-w-xl space-y-4 p-6">
        <h1 className="flex items-center gap-3 font-display text-2xl text-accent">
          <Picture art="broken-tablet" className="text-5xl" />
          {title}
        </h1>
        <div
          tabIndex={0}
          className="max-h-64 overflow-auto rounded-lg bg-black/40 p-3 text-sm wrap-anywhere whitespace-pre-wrap text-muted"
        >
          {detail}
        </div>
        <div className="flex flex-wrap gap-2">
          {children}
          <Link to="" className="button">
            {t(m.common.home)}
          </Link>
        </div>
      </div>
    </main>
  );
}
