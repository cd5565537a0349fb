// For tests of a game project's site. The release checks use them too.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, type FrameLocator, type Page } from '@playwright/test';
import sirv from 'sirv';

type Screen = Page | FrameLocator;

const SUB_PATH = '/html/12345';

/** Serves a folder under a sub-path, as itch.io and GitHub Pages do. `/frame?URL` is a page with that in a frame. */
export async function host(folder: string) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    const [path = '', query] = request.url!.split('?');
    if (path === '/frame')
      response
        .setHeader('Content-Type', 'text/html')
        .end(`<iframe src="${query}" width="1280" height="720"></iframe>`);
    else if (!path.startsWith(`${SUB_PATH}/`)) response.writeHead(404).end();
    else files(Object.assign(request, { url: path.slice(SUB_PATH.length) }), response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    url: `${origin}${SUB_PATH}/`,
    stop: async () => void server.close().closeAllConnections(),
  };
}

const press = (screen: Screen, name: RegExp) =>
  screen.getByRole('button', { name }).first().click();

export async function beginCards(screen: Screen) {
  await screen.getByRole('link', { name: 'Play', exact: true }).click();
  await press(screen, /^Fox /);
  await expect(screen.locator('.hand-slot').first()).toBeVisible();
}
