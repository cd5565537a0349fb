import { execFile } from 'node:child_process';
import type { Page } from '@playwright/test';
import { BIN, button, expect } from './fixtures.ts';

/** What it prints with `--json`, whether or not its check passes. */
export async function command(line: string, ...more: string[]) {
  const args = [BIN, ...line.split(' '), ...more, '--json'];
  const printed = await new Promise<string>((resolve, reject) =>
    execFile(process.execPath, args, (error, stdout) => (stdout ? resolve(stdout) : reject(error))),
  );
  return JSON.parse(printed);
}

export async function openLab(page: Page, game: string, settings: object) {
  await page.addInitScript(
    (stored) => void (localStorage['triptych.lab'] ??= stored),
    JSON.stringify({
      game,
      [game]: { seed: '1', options: {}, without: [], edits: [], ...settings },
    }),
  );
  await page.goto('/');
  await page.getByRole('link', { name: 'Lab' }).click();
}

export const done = (page: Page, runs: number) =>
  expect(page.getByText(`Done: ${runs} runs`)).toBeVisible({ timeout: 90_000 });
export const digest = (page: Page) =>
  page.getByRole('region', { name: 'Win rate' }).locator('code');

export async function edit(page: Page, name: string, path: string, value: string) {
  await page.getByLabel('Find').fill(name);
  await page.locator('summary').first().click();
  await page.getByRole('spinbutton', { name: path }).first().fill(value);
}

export const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });

export async function pick(page: Page, opener: string, name: string, text: string | Buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, opener).click(),
  ]);
  await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}
