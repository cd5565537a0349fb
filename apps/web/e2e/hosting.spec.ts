// The samples of docs/web.md, built by plain Vite from the built packages.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { build, preview } from 'vite';
import { button, expect, saved, test as base } from './fixtures.ts';
import { GAMES } from './games.ts';
import { EDGE } from './salu.ts';

const root = fileURLToPath(new URL('../.generated/hosting/', import.meta.url));
const PAGES = ['site', 'page', 'screens', 'parts'];

function writeProject() {
  rmSync(root, { recursive: true, force: true });
  mkdirSync(root, { recursive: true });
  const doc = readFileSync(new URL('../../../docs/web.md', import.meta.url), 'utf8');
  for (const [, file, source] of doc.matchAll(/^```tsx\n\/\/ (\S+)\n([^]*?)^```/gm))
    writeFileSync(root + file!, source!);
  for (const name of PAGES)
    writeFileSync(
      `${root}${name}.html`,
      `<!doctype html><html lang="fr"><button class="button">Mine</button>
      <div id="root"></div><script type="module" src="./${name}.tsx"></script>`,
    );
  const compilerOptions = {
    customConditions: [],
    lib: ['ES2023', 'DOM'],
    types: ['vite/client'],
    jsx: 'react-jsx',
  };
  const config = { extends: '../../../../tsconfig.base.json', compilerOptions, include: ['*'] };
  writeFileSync(`${root}tsconfig.json`, JSON.stringify(config));
}

const test = base.extend<object, { site: string }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      writeProject();
      const config = { root, configFile: false, logLevel: 'error' } as const;
      for (const name of PAGES)
        await build({
          ...config,
          worker: { format: 'es' },
          build: { emptyOutDir: false, rolldownOptions: { input: `${root}${name}.html` } },
        });
      const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
      await use(server.resolvedUrls!.local[0]!);
      await server.close();
    },
    { scope: 'worker', timeout: 240_000 },
  ],
  baseURL: ({ site }, use) => use(site),
});

test.describe.configure({ mode: 'default' });

const databases = (page: Page) =>
  page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));

test('the samples have the right types', { tag: '@release' }, () => {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  expect(execFileSync(process.execPath, [tsc, '-p', root], { encoding: 'utf8' })).toBe('');
});

test(
  'a site of one game saves under its own name, and has packs and a Lab',
  { tag: '@release' },
  async ({ page }) => {
    await page.goto('site.html');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Arcade');
    await page.getByRole('link', { name: 'Play' }).click();
    await page.locator('main button').first().click();
    await saved(page);
    expect(await databases(page)).toEqual(['arcade']);
    await page.goto('site.html#/packs');
    await expect(page.getByText('Only its stock content so far.')).toHaveCount(1);
    await page.goto('site.html#/lab');
    await expect(
      page
        .getByText(/^[\d.]+%$/)
        .and(page.locator(':not(svg *)'))
        .first(),
    ).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
  },
);

test(
  'an embedded game keeps to its box, and leaves the page around it alone',
  { tag: '@release' },
  async ({ page }) => {
    await page.goto('page.html');
    await page.locator('main button').first().click();
    await saved(page);
    expect(await databases(page)).toEqual(['blog']);

    const box = page.locator('.triptych-box');
    const size = await box.evaluate(({ scrollWidth, scrollHeight }) => [scrollWidth, scrollHeight]);
    expect(size).toEqual([400, 700]);
    const start = button(page, 'Start wave 1');
    const placeInBox = async () => {
      const [outer, inner] = [(await box.boundingBox())!, (await start.boundingBox())!];
      return [inner.x - outer.x, inner.y - outer.y, inner.width, inner.height];
    };
    const onDesktop = await placeInBox();
    await page.setViewportSize({ width: 430, height: 500 });
    expect(await placeInBox()).toEqual(onDesktop);
    await page.setViewportSize({ width: 1440, height: 900 });

    await button(page, 'Menu').click();
    await expect(page.getByRole('dialog').getByRole('heading').first()).toHaveCSS(
      'color',
      'rgb(255, 179, 71)',
    );
    await expect(page.getByRole('link')).toHaveCount(0);
    await page.keyboard.press('Escape');

    await page.getByLabel('Comment').pressSequentially('r z 1 2');
    await expect(start).toBeVisible();
    await expect(page.locator('body')).toHaveCSS('margin', '8px');
    await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
    await expect(page.getByRole('heading', { name: 'Take a break' })).toHaveCSS(
      'font-size',
      '32px',
    );
    await expect(button(page, 'Mine')).toHaveCSS('display', 'inline-block');
    expect(new URL(page.url()).hash).toBe('');

    await page.reload();
    await expect(start).toBeVisible();
  },
);

test(
  'three games on one page each play and save, and only the one in use takes keys',
  { tag: '@release' },
  async ({ page }) => {
    await page.goto('screens.html');
    const boxes = page.locator('.triptych-box');
    for (const [index, { begin, move }] of Object.values(GAMES).entries()) {
      await begin(boxes.nth(index));
      await move(boxes.nth(index));
    }
    const heading = (index: number) => boxes.nth(index).getByRole('heading', { level: 1 });
    await expect(heading(2)).toHaveText('Round 2');
    // E would end the card game's turn, and D defends in the RPG.
    for (const key of 'ed') await page.keyboard.press(key);
    await expect(heading(2)).toHaveText('Round 3');
    await expect(heading(0)).toContainText('Turn 2');
    await heading(0).click();
    for (const key of 'de') await page.keyboard.press(key);
    await expect(heading(0)).toContainText('Turn 3');
    await expect(heading(2)).toHaveText('Round 3');

    await expect(page.locator('[data-save=saved]')).toHaveCount(3);
    await page.reload();
    for (const [index, name] of [/^End turn/, /^Start wave 1/, /^Defend/].entries()) {
      const control = boxes.nth(index).getByRole('button', { name }).last();
      await boxes.nth(index).scrollIntoViewIfNeeded();
      await expect(control).toBeInViewport({ ratio: 1 });
    }
    await expect(heading(0)).toContainText('Turn 3');
    await page.screenshot({ path: 'test-results/screens/hosted-screens.png', fullPage: true });
  },
);

test(
  'single parts are styled, play their session and save nothing',
  { tag: '@release' },
  async ({ page }) => {
    await page.goto('parts.html');
    const section = (name: string) => page.getByRole('region', { name, exact: true });
    const hpIn = async (name: string) =>
      Number(await section(name).getByRole('meter').getAttribute('aria-valuenow'));

    const lone = section('Cards').locator('.triptych').first();
    await expect(lone).toContainText('Deal 8 damage');
    await expect(lone.locator('.card')).toHaveCSS('width', '220px');
    const hand = page.getByRole('list', { name: 'Hand' }).getByRole('button');
    const full = await hpIn('Cards');
    await hand.filter({ hasText: 'Strike' }).first().click(EDGE);
    await expect(hand).toHaveCount(4);
    await expect.poll(() => hpIn('Cards')).toBeLessThan(full);
    await button(page, 'End turn').click();
    await expect(hand).toHaveCount(5);

    await page
      .getByRole('button', { name: /^Row .*tier/ })
      .first()
      .click();
    await button(page, /^Bench 1: empty/).click();
    await expect(button(page, /^Bench 1: .*tier/)).toBeVisible();
    const field = page.getByRole('img', { name: 'The field' });
    await button(page, 'Start the wave').click();
    await expect(field.locator('canvas')).toBeVisible();
    await expect(section('Defense').locator('[data-fighting=true]')).toHaveCount(2);
    const first = await field.screenshot();
    await expect.poll(async () => first.equals(await field.screenshot())).toBe(false);

    const whole = await hpIn('RPG');
    await section('RPG')
      .getByRole('button', { name: /^Attack/ })
      .last()
      .click();
    await expect.poll(() => hpIn('RPG')).toBeLessThan(whole);

    await page.screenshot({ path: 'test-results/screens/hosted-parts.png', fullPage: true });
    expect(await databases(page)).toEqual([]);
    await expect(button(page, 'Mine')).toHaveCSS('display', 'inline-block');
  },
);
