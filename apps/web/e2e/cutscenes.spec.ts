import type { Page } from '@playwright/test';
import { button, expect, test } from './fixtures.ts';
import { card, openRun } from './salu.ts';

const scene = (page: Page, kind: string) => page.locator(`.cutscene[data-kind=${kind}]`);

async function strike(page: Page) {
  await expect(card(page, 'Landslide')).toBeVisible();
  await page.keyboard.press('1');
}

async function goOn(page: Page, from: string) {
  await expect(page.getByRole('heading', { name: from })).toBeVisible();
  await button(page, 'Skip').press('Enter');
  await expect(page.getByRole('main')).not.toContainText(from);
  if (await page.locator('#map-title').isVisible()) await page.keyboard.press('1');
}

async function reachBoss(page: Page) {
  await openRun(page);
  await strike(page);
  await goOn(page, 'Fight won');
}

test.describe('bosses', { tag: '@release' }, () => {
  test.use({ packs: ['three-bosses.yaml'], pace: 'normal' });

  test('enter and fall in scenes that end by themselves or by a key', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await reachBoss(page);
    for (const key of ['Enter', 'Space', 'Escape']) {
      for (const kind of ['entrance', 'fall']) {
        await expect(scene(page, kind)).toBeFocused();
        await page.keyboard.press(key);
        expect(await scene(page, kind).count()).toBe(0);
        if (kind === 'entrance') await strike(page);
      }
      if (key !== 'Escape') await goOn(page, 'Boss defeated');
    }
    await expect(scene(page, 'finale')).toContainText('You ring the bell');
    await expect(page.getByText(/^Beaten in 1 turn/)).toHaveCount(3, { timeout: 15_000 });
  });

  test('have no scenes under reduced motion', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await reachBoss(page);
    expect(await page.locator('.cutscene').count()).toBe(0);
    await expect(card(page, 'Landslide')).toBeVisible({ timeout: 2000 });
  });
});
