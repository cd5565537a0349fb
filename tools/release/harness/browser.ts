import { chromium, expect as playwrightExpect, type Page } from '@playwright/test';
import { expect, onTestFinished } from 'vitest';
import webTests from '../../../apps/web/playwright.config.ts';
import { checkout } from './places.ts';
import type { Served, Shell } from './shell.ts';

/** Waits until a page shows what is expected. */
export const expectPage = playwrightExpect.configure({ timeout: 60_000 });

/**
 * Opens a site in Chromium until the end of the test, and then stops its server. The test fails on
 * an uncaught error, or a request to another host.
 */
export async function visit(site: Served, path = ''): Promise<Page> {
  onTestFinished(site.stop);
  const { launchOptions, locale, reducedMotion, serviceWorkers } = webTests.use ?? {};
  const browser = await chromium.launch(launchOptions);
  const faults: string[] = [];
  onTestFinished(async () => {
    await browser.close();
    expect(faults).toEqual([]);
  });
  const viewport = { width: 1100, height: 760 };
  const page = await browser.newPage({ viewport, locale, reducedMotion, serviceWorkers });
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('request', (request) => {
    const url = request.url();
    if (url.startsWith('http') && !url.startsWith(site.url)) faults.push(url);
  });
  await page.goto(site.url + path);
  return page;
}

/** Serves what `vite build` made in a project. */
export function preview(project: Shell): Promise<Served> {
  return project.serve(project.bin('vite'), ['preview', '--host', '127.0.0.1', '--port', '0']);
}

/** Leaves a picture in `test-results`, for a person to look at. */
export async function photograph(page: Page, name: string): Promise<void> {
  await page.screenshot({ path: checkout.path('test-results/release', `${name}.png`) });
}
