import type { Page } from '@playwright/test';
import { button, expect, expectAccessible, test } from './fixtures.ts';

const cell = (page: Page, row: number, col: number) =>
  page.getByRole('button', { name: `Row ${row}, column ${col}:` });
const details = (page: Page) => page.getByRole('region', { name: 'Details' });

test.use({ packs: ['shapes.yaml'] });
test.beforeEach(async ({ page }) => {
  await page.goto('#/defense?seed=test');
  await page.getByRole('button', { name: /^Keyboard Warrior/ }).click();
  await expect(button(page, 'Start wave 1')).toBeVisible();
});

test('keys rotate a piece, and its preview tells who would gain what @release', async ({
  page,
}) => {
  await cell(page, 1, 1).focus();
  await page.keyboard.press('Enter');
  await page.keyboard.press('r');
  await expect(details(page)).toContainText('Roast');
  await expect(page.locator('.drop-preview')).toContainText(/Smash.*35% Burn.*Take.*35 Splash/);
  await expect(cell(page, 2, 1)).toHaveAccessibleName(/empty/);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(cell(page, 2, 1)).toHaveAccessibleName(/Keyboard Smash/);
  await expect(page.locator('.seam')).toHaveCount(1);
});

test('the skill is aimed at a lane, and then recharges @release', async ({ page }) => {
  await button(page, 'Start wave 1').click();
  const lane = button(page, 'Reply All: lane 1');
  await expect(lane).toHaveAttribute('aria-disabled', 'false');
  await expect(async () => {
    for (const key of 'qwert') await page.keyboard.press(key);
    await expect(lane).toHaveAttribute('aria-disabled', 'true', { timeout: 500 });
  }).toPass();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 553 }, hasTouch: true });

  test('a first tap shows where a shape would lie, and a second puts it there @release', async ({
    page,
  }) => {
    await cell(page, 1, 2).tap();
    await cell(page, 4, 3).tap();
    await expect(page.locator('.slot[data-over]')).toHaveCount(2);
    await expect(cell(page, 4, 2)).toHaveAccessibleName(/empty/);
    await cell(page, 4, 3).tap();
    await expect(cell(page, 4, 2)).toHaveAccessibleName(/Keyboard Smash/);
  });
});
