import type { ReactElement } from 'react';
import { m } from '../messages/index.ts';
import { useShellT } from '../settings/language.ts';

/** `share` is how much is done, from 0 to 1. */
export function Loading({ share }: { share?: number }): ReactElement {
  const t = useShellT();
  const loading = t(m.loading.loading);
  return (
    <main className="grid h-dvh place-content-center justify-items-center gap-3">
      <p role="status" className="animate-pulse font-display text-xl text-muted">
        {loading}
      </p>
      {share !== undefined && (
        <progress aria-label={loading} value={share} className="w-56 accent-accent" />
      )}
    </main>
  );
}
