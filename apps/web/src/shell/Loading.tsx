import type { ReactElement } from 'react';
import { useT } from '../settings/language.ts';

export function Loading(): ReactElement {
  const t = useT();
  return (
    <main className="grid h-dvh place-items-center">
      <p role="status" className="animate-pulse font-display text-xl text-muted">
        {t({ en: 'Loading…', zh: '载入中…' })}
      </p>
    </main>
  );
}
