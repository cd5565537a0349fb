// The service worker of a built site. `game build` puts the list of the site's files before it.
import { clientsClaim } from 'workbox-core';
import { precacheAndRoute } from 'workbox-precaching';

declare const self: EventTarget & {
  readonly siteFiles: { url: string; revision: string }[];
  skipWaiting(): Promise<void>;
};

// itch.io adds a query to the page's address.
precacheAndRoute(self.siteFiles, { ignoreURLParametersMatching: [/./] });
clientsClaim();
self.addEventListener('message', (event) => {
  if ((event as MessageEvent<{ type?: string } | null>).data?.type === 'SKIP_WAITING')
    void self.skipWaiting();
});
