// Chinese is in catalogs that are fetched when they are wanted.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { englishAmong } from './english.ts';
import { button, expect, saved, serve, test } from './fixtures.ts';
import { GAMES } from './games.ts';
import { pickIronclad } from './salu.ts';

const CATALOG = /\/zh-[^/]*\.js$/;
const OPENERS = { cards: /^铁甲战士/, defense: /^键盘侠/, rpg: /^菜单$/ };

const opener = (page: Page, name: RegExp) => page.getByRole('button', { name }).first();
const englishOn = async (page: Page) =>
  englishAmong((await page.locator('body').innerText()).split('\n'));

test('only choosing Chinese fetches it, and games opened before then have no English left', async ({
  page,
}) => {
  const fetched: string[] = [];
  page.on('request', (request) => CATALOG.test(request.url()) && fetched.push(request.url()));
  for (const [id, { begin }] of Object.entries(GAMES)) {
    await page.goto(`#/${id}?seed=test`);
    await begin(page);
    await saved(page);
  }
  await button(page, 'Menu').click();
  expect(fetched).toEqual([]);

  await button(page, '中文').click();
  await button(page, '关闭').click();
  expect(fetched).not.toEqual([]);
  for (const id of Object.keys(GAMES)) {
    await page.goto('#/');
    await page.goto(`#/${id}`);
    await saved(page);
    expect(await englishOn(page), id).toEqual([]);
  }
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('no English shows while slow catalogs are on their way', async ({ page }) => {
    await page.route(CATALOG, (route) => sleep(200).then(() => route.continue()));
    await page.addInitScript(() => {
      const seen = new Set<string>();
      Object.assign(window, { seen });
      new MutationObserver(() =>
        document.body?.innerText.split('\n').forEach((line) => seen.add(line)),
      ).observe(document, { subtree: true, childList: true, characterData: true });
    });
    await page.goto('');
    await expect(button(page, '设置')).toBeVisible();
    for (const [id, name] of Object.entries(OPENERS)) {
      await page.goto(`#/${id}?seed=1`);
      await opener(page, name).click();
      await saved(page);
    }
    await page.goto('#/packs');
    await expect(page.getByRole('region', { name: 'Salu' })).toBeVisible();
    await page.goto('#/lab');
    await expect(opener(page, /^达到目标/)).toBeVisible();
    const seen = await page.evaluate(() => [...(window as unknown as { seen: Set<string> }).seen]);
    expect(seen).toContain('每个数字都算数的游戏');
    expect(englishAmong(seen)).toEqual([]);
  });

  for (const when of ['at the start', 'as a game opens'])
    test(`catalogs that fail ${when} leave English, and a reload brings them`, async ({ page }) => {
      if (when !== 'at the start') {
        await page.goto('');
        await expect(button(page, '设置')).toBeVisible();
      }
      await page.route(CATALOG, (route) => route.abort());
      await page.goto('#/cards?seed=test');
      await pickIronclad(page);
      await expect(page.getByText('未能下载所选语言')).toBeVisible();
      await button(page, 'End turn').press('Enter');
      await saved(page);

      await page.unroute(CATALOG);
      await button(page, '重新载入').click();
      await expect(button(page, '结束回合')).toBeVisible();
      await expect(page.getByRole('heading', { level: 1 })).toContainText('第2回合');
      await expect(page.getByText('未能下载所选语言')).toHaveCount(0);
    });
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test(
    'after one visit in English, Chinese works offline',
    { tag: '@release' },
    async ({ page }) => {
      const site = await serve([]);
      await page.goto(site.url);
      await page
        .waitForFunction(() => navigator.serviceWorker.controller !== null)
        .finally(site.stop);
      await page.reload();
      await button(page, '中文').click();
      await expect(button(page, '设置')).toBeVisible();
      for (const [id, name] of Object.entries(OPENERS)) {
        await page.goto(`${site.url}#/${id}?seed=1`);
        await opener(page, name).click();
        await saved(page);
        expect(await englishOn(page), id).toEqual([]);
      }
    },
  );
});
