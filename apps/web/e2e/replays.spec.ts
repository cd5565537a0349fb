import type { Page } from '@playwright/test';
import { button, downloaded, expect, expectAccessible, saved, test } from './fixtures.ts';

const heading = (page: Page, name: string | RegExp) =>
  page.getByRole('heading', { name, exact: true });

async function watchFile(page: Page, replay: unknown) {
  await button(page, 'History').click();
  await page
    .getByRole('dialog', { name: 'History' })
    .locator('input[type=file]')
    .setInputFiles({
      name: 'replay.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(replay)),
    });
}

test.describe('Keyboard Warrior', () => {
  test.use({ packs: ['doomed.yaml'] });

  test(
    'a lost run is in the history, plays back in ticks and opens from a link',
    { tag: '@release' },
    async ({ page }) => {
      await page.goto('#/defense?seed=test');
      await button(page, /^Keyboard Warrior/).click();
      await button(page, 'Start wave 1').click();
      await button(page, 'New run').click();
      await button(page, 'History').click();
      await expect(page.getByRole('dialog').getByRole('listitem')).toContainText('Defeat');
      await expectAccessible(page);

      await button(page, 'Watch').click();
      await expect(button(page, 'Start wave 1')).toBeVisible();
      await button(page, 'Step on').click();
      await expect(page.getByRole('timer')).toHaveText('30s');
      // The whole wave is one `advance` in the log.
      await page.keyboard.press('ArrowRight');
      await expect(page.getByRole('timer')).toHaveText('29s');
      await expectAccessible(page);
      await button(page, 'Play').click();
      await expect(heading(page, 'Game over')).toBeVisible();

      await button(page, 'Share').click();
      await page.goto(await page.getByRole('textbox').inputValue());
      await page.reload();
      await page.getByRole('slider').press('End');
      await expect(heading(page, 'Game over')).toBeVisible();
      await expect(page.getByRole('alert')).toHaveCount(0);
    },
  );
});

test.describe('ChaosSaga', () => {
  test.use({ packs: ['quick-saga.yaml'] });

  test(
    'a saga given up is in the history, and a replay that differs says where',
    { tag: '@release' },
    async ({ page }) => {
      await page.goto('#/rpg?seed=test');
      await button(page, /^Train in Coral Nursery/).click();
      await button(page, 'Explore').click();
      await button(page, 'Auto').click();
      await expect(heading(page, 'Victory')).toBeVisible();
      await button(page, 'Menu').click();
      const replay = JSON.parse(String(await downloaded(page, 'Export replay')));
      await button(page, 'New run').click();
      await button(page, 'Begin').click();
      await saved(page);

      await button(page, 'Menu').click();
      await button(page, 'Compendium').click();
      await page.getByRole('searchbox').fill('coral nursery');
      await button(page, /^Places/).click();
      await expect(page.getByRole('dialog', { name: 'Compendium' })).toContainText(
        'Small Coral Crab',
      );
      await expectAccessible(page);
      await page
        .getByRole('dialog', { name: 'Compendium' })
        .getByRole('button', { name: 'Close' })
        .click();

      await button(page, 'History').click();
      await expect(page.getByRole('dialog', { name: 'History' })).toContainText('Given up');
      await button(page, 'Watch').click();
      await button(page, 'Step on').click();
      await button(page, 'Step on').click();
      await expect(heading(page, 'Round 1')).toBeVisible();
      await expectAccessible(page);
      await button(page, 'Play').click();
      await expect(heading(page, 'Victory')).toBeVisible();
      await button(page, 'Back').click();

      await button(page, 'Menu').click();
      await watchFile(page, { ...replay, hashes: replay.hashes.with(2, 'other') });
      await expect(page.getByRole('alert')).toContainText('From action 2');
      await expect(page.getByRole('slider')).toHaveAttribute('max', '1');
    },
  );
});
