import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';

export const BIN = fileURLToPath(new URL('../../cli/bin/game.js', import.meta.url));

/** Starts `game web` on a free port of loopback. */
export async function serve(packs: string[], port = '0', more: string[] = []) {
  const flags = packs.flatMap((pack) => [
    '--pack',
    fileURLToPath(new URL(`packs/${pack}`, import.meta.url)),
  ]);
  const server = spawn(process.execPath, [BIN, 'web', '--port', port, ...flags, ...more], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(server, 'exit');
  const [url] = await Promise.race([
    once(createInterface({ input: server.stdout }), 'line'),
    exited.then(() => Promise.reject(new Error('game web ended before it listened'))),
  ]);
  return { url: url as string, stop: () => server.kill() && exited };
}

/** Each test gets its own server, and fails on an uncaught error or a request to another host. */
export const test = base.extend<{ packs: string[]; pace: string }>({
  packs: [[], { option: true }],
  pace: ['instant', { option: true }],
  async baseURL({ packs }, use) {
    const { url, stop } = await serve(packs);
    await use(url);
    await stop();
  },
  async context({ context, pace }, use) {
    const faults: string[] = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith('http') && hostname !== '127.0.0.1') faults.push(request.url());
    });
    await context.addInitScript((pace) => {
      if (location.protocol === 'http:')
        localStorage['triptych.settings'] ??= JSON.stringify({ pace, muted: true });
    }, pace);
    await use(context);
    expect(faults).toEqual([]);
  },
});

export { expect };

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });

export const saved = (page: Page) =>
  expect(page.locator('[data-save]')).toHaveAttribute('data-save', 'saved');

export async function expectAccessible(page: Page, screen = 'the page') {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect
    .soft(
      serious.map(
        ({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 160)).join(' | ')}`,
      ),
      `${screen} is accessible`,
    )
    .toEqual([]);
}

/** Firefox does not report downloads to Playwright, so there the file is read as the page hands it over. */
async function handedOver(page: Page, name: string) {
  const offer = await page.evaluateHandle(() => {
    const { createObjectURL } = URL;
    const blob = new Promise<Blob>((resolve) => {
      URL.createObjectURL = (made) => (resolve(made as Blob), createObjectURL(made));
    });
    return { blob };
  });
  await button(page, name).click();
  return Buffer.from(await offer.evaluate(async ({ blob }) => (await blob).text()));
}

export async function downloaded(page: Page, name: string) {
  if (page.context().browser()?.browserType().name() === 'firefox') return handedOver(page, name);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await download.path());
}

/** Ends a drag with one jump and a release, before the page can draw in between. */
export async function flickTo(target: Locator) {
  await target.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const at = { bubbles: true, clientX: x + width / 2, clientY: y + height / 2 };
    for (const type of ['pointermove', 'pointerup'])
      element.dispatchEvent(new PointerEvent(type, at));
  });
}
