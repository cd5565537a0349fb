import { Banner, useT } from '@game/ui';
import { useEffect, useState, type ReactElement } from 'react';
import { m } from './messages/index.ts';

/** On one's own machine a port passes from app to app, and the offline copy must not stand in for the next. */
async function leaveIfReplaced(): Promise<void> {
  if (!/^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname)) return;
  const registration = await navigator.serviceWorker.getRegistration();
  if (!registration) return;
  const { status, headers } = await fetch('./sw.js', { cache: 'no-store' });
  if (status >= 500 || headers.get('Content-Type')?.includes('javascript')) return;
  if (await registration.unregister()) location.reload();
}

/** Installs the app for offline use. `onWaiting` gets what switches to a new version, once there is one. */
async function install(onWaiting: (update: () => Promise<void>) => void): Promise<void> {
  const { Workbox } = await import('workbox-window');
  const workbox = new Workbox('./sw.js');
  workbox.addEventListener('waiting', () =>
    onWaiting(async () => {
      // Another tab may have switched already.
      if (!(await navigator.serviceWorker.getRegistration())?.waiting) return location.reload();
      workbox.addEventListener('controlling', () => location.reload());
      workbox.messageSkipWaiting();
    }),
  );
  await workbox.register();
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) workbox.update().catch(() => undefined);
  });
}

/** A new version waits until the player asks for it, so it never takes over in the middle of a run. */
export function UpdateNotice(): ReactElement | null {
  const t = useT();
  const [update, setUpdate] = useState<() => Promise<void>>();
  useEffect(() => {
    // Without a service worker the app still runs, though not offline.
    if (!import.meta.env.PROD) return;
    leaveIfReplaced().catch(() => undefined);
    install((next) => setUpdate(() => next)).catch(() => undefined);
  }, []);
  if (!update) return null;
  return (
    <Banner
      action={t(m.updateNotice.updateNow)}
      onAct={update}
      onDismiss={() => setUpdate(undefined)}
    >
      {t(m.updateNotice.newVersionReady)}
    </Banner>
  );
}
