import type { Page } from '@playwright/test';
import { button, expect, test } from './fixtures.ts';
import { card, openRun } from './salu.ts';

const scene = (page: Page, kind: string) => page.locator(`.cutscene[data-kind=${kind}]`);
const rewards = (page: Page) => page.getByRole('heading', { name: 'Boss defeated' });

async function strike(page: Page) {
  await expect(card(page, 'Landslide')).toBeVisible();
  await page.keyboard.press('1');
}

async function skip(page: Page, kind: string, key: string) {
  await expect(scene(page, kind)).toBeFocused();
  await page.keyboard.press(key);
  expect(await scene(page, kind).count()).toBe(0);
}

async function goOn(page: Page) {
  await expect(rewards(page)).toBeFocused();
  await button(page, 'Skip').press('Enter');
  await expect(rewards(page)).toBeHidden();
  if (await page.locator('#map-title').isVisible()) await page.keyboard.press('1');
}

test.describe('bosses', { tag: '@release' }, () => {
  test.use({ packs: ['three-bosses.yaml'], pace: 'normal' });

  test('enter and fall in scenes that end by themselves or by a key', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await openRun(page);
    for (const key of ['Enter', 'Space']) {
      await strike(page);
      await skip(page, 'fall', key);
      await goOn(page);
      await skip(page, 'entrance', key);
    }
    await strike(page);
    await skip(page, 'fall', 'Escape');
    await expect(scene(page, 'finale')).toContainText('You ring the bell');
    await expect(page.getByText(/^Beaten in 1 turn/)).toHaveCount(3);
  });

  test('have no scenes under reduced motion', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await openRun(page);
    await strike(page);
    await goOn(page);
    await expect(card(page, 'Landslide')).toBeVisible({ timeout: 2000 });
  });
});
