import { GAMES } from '@game/catalog';
import type { RunView } from '@game/battle-engine';
import type { Page } from '@playwright/test';
import { button, expect, expectAccessible, saved, test } from './fixtures.ts';
import { playUntil, putSave, storedSave } from './saves.ts';

const fireworker = (page: Page) => button(page, /^Fireworker /);

test(
  'a newcomer’s run goes without locked content, until the setting opens it',
  { tag: '@release' },
  async ({ page }) => {
    await page.goto('#/cards');
    await expect(fireworker(page)).toContainText('Locked Win 5 battles. 0/5');
    await expect(fireworker(page)).toBeDisabled();
    await button(page, /^Ironclad /).click();
    await saved(page);
    expect(await storedSave(page, 'cards')).toHaveProperty('replay.options.remove.cards');

    await button(page, 'Menu').click();
    await button(page, /^Goals 0\//).click();
    await expectAccessible(page, 'the goals');
    await button(page, 'All open').click();
    await page.keyboard.press('Escape');
    await button(page, 'New run').click();
    await fireworker(page).click();
    await expect
      .poll(async () => (await storedSave(page, 'cards'))?.replay)
      .toHaveProperty('options', { character: 'cards:fireworker', difficulty: 0 });
  },
);

test(
  'a goal that a run reached is on its end screen, and outlasts the history',
  { tag: '@release' },
  async ({ page }) => {
    const game = await GAMES.cards.load([]);
    const run = playUntil<RunView>(game, 'greedy', ({ battles }) => battles.length === 5);
    while (run.outcome() === 'ongoing')
      run.apply(
        run.actions().find((action) => (action as { type: string }).type === 'endTurn') ??
          run.actions().at(-1),
      );
    await putSave(page, 'cards', run.save());
    await page.goto('#/cards');
    await expect(page.getByRole('list', { name: 'Goals' })).toContainText(
      /First Steps.*Unlocked.*Fireworker/,
    );

    await page.goto('#/');
    await page.evaluate(
      () => new Promise((done) => (indexedDB.deleteDatabase('triptych').onsuccess = done)),
    );
    await page.goto('#/cards');
    await page.reload();
    await expect(fireworker(page)).toBeEnabled();
    await button(page, 'History').click();
    await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(0);
  },
);
