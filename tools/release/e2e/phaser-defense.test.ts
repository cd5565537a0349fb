import type { Page } from '@playwright/test';
import { expect, test } from 'vitest';
import { expectPage, photograph, preview, visit } from '../harness/browser.ts';
import { buildExample } from '../harness/projects.ts';

/** The canvas is eight cells wide and three high, and the bed is its first two columns. */
async function drag(page: Page, ...cells: (readonly [across: number, down: number])[]) {
  const { x, y, width, height } = (await page.locator('canvas').boundingBox())!;
  for (const [index, [across, down]] of cells.entries()) {
    await page.mouse.move(x + ((across + 0.5) * width) / 8, y + ((down + 0.5) * height) / 3);
    await (index === 0 ? page.mouse.down() : page.mouse.up());
  }
}

test('Night Garden is arranged, shopped in and played to its end under Phaser', async () => {
  const page = await visit(await preview(await buildExample('phaser-defense')), '?seed=1');
  const score = page.locator('#score');
  const choices = page.getByRole('button');
  await expectPage(score).toContainText('🌱 3');

  // The scene takes input once Phaser has booted, which the page does not show.
  await expectPage(async () => {
    await drag(page, [1, 0], [5, 0]);
    await drag(page, [1, 0], [1, 1]);
    expect(await score.textContent()).toContain('🌱 2');
  }).toPass({ timeout: 60_000 });
  await choices.first().click();
  await expectPage(score).toContainText('🌱 3');
  await photograph(page, 'phaser-defense-shop');
  const canvas = page.locator('canvas');
  const emptyField = await canvas.screenshot();

  await page.getByRole('button', { name: 'Start wave 1' }).click();
  await expectPage(score).toContainText(/[1-9]\d* seen off/);
  await photograph(page, 'phaser-defense-wave');
  expect((await canvas.screenshot()).equals(emptyField)).toBe(false);
  await page.getByLabel('Fast').check();

  // The last button always leads on: a bonus, the next wave or the sunrise.
  const end = page.getByText('Reload to plant another');
  for (;;) {
    await expectPage(choices.last().or(end)).toBeVisible();
    if (await end.isVisible()) break;
    await choices.last().click();
  }
  await expectPage(score).toContainText(/Wave [23] of 3/);
});
