import { GAMES } from '@game/catalog';
import { Playback, type Save } from '@game/kernel';
import type { Page } from '@playwright/test';
import { button, downloaded, expect, saved, test } from './fixtures.ts';
import { importSave, playUntil, putSave, storedSave } from './saves.ts';

/** Only Chromium can be slowed down. */
async function throttle(page: Page) {
  if (page.context().browser()?.browserType().name() !== 'chromium') return;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
}

const LEAVING = {
  async reloaded(page: Page) {
    await page.reload();
    return page;
  },
  async closed(page: Page) {
    const [context, url] = [page.context(), page.url()];
    // A closing Firefox may run a bot's move and never draw it, which puts the save ahead of the screen.
    if (context.browser()?.browserType().name() === 'firefox')
      await page.evaluate(() =>
        addEventListener('beforeunload', () => {
          for (let timer = window.setTimeout(() => {}); timer > 0; timer--) clearTimeout(timer);
        }),
      );
    await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
    const next = await context.newPage();
    await next.goto(url);
    return next;
  },
};

/** Leaves a busy page, and expects these elements to show again the numbers that they showed last. */
async function expectSameAfter(leave: (page: Page) => Promise<Page>, page: Page, selector: string) {
  await page.evaluate((selector) => {
    addEventListener('pagehide', () => {
      localStorage.shown = JSON.stringify(
        [...document.querySelectorAll(selector)].map((each) => each.textContent),
      );
    });
  }, selector);
  const next = await leave(page);
  await saved(next);
  const shown = JSON.parse(await next.evaluate(() => localStorage.shown));
  expect(shown.length).toBeGreaterThan(1);
  await expect(next.locator(selector)).toHaveText(shown);
  return next;
}

test.describe('in a running wave', () => {
  test.use({ packs: ['siege.yaml'] });
  test.beforeEach(async ({ page }) => {
    await page.goto('#/defense?seed=test');
    await button(page, /^Keyboard Warrior/).click();
    await button(page, 'Start wave 1').click();
    await page.keyboard.press('f');
    await page.keyboard.press('f');
    await throttle(page);
    await expect(page.getByRole('timer')).toHaveText(/^5[0-8]\ds/);
  });

  for (const [how, leave] of Object.entries(LEAVING))
    test(
      `a page that is ${how} comes back with the same clock, HP and gold`,
      { tag: how === 'reloaded' ? [] : '@release' },
      async ({ page }) => {
        await expectSameAfter(leave, page, 'header :is([role=timer], [role=meter], [role=img])');
      },
    );

  test('the save keeps up without any move, for a browser that is killed', async ({ page }) => {
    const state = async () => (await storedSave(page, 'defense'))?.state;
    const before = await state();
    await expect.poll(state).not.toEqual(before);
  });
});

const actionsSaved = async (page: Page) =>
  ((await storedSave(page, 'rpg')) as Save | undefined)?.replay.actions.length;

test.describe('while ChaosSaga idles', () => {
  test.beforeEach(async ({ page }) => {
    await page.goto('#/rpg?seed=test');
    await button(page, /^Train in Coral Nursery/).click();
    await button(page, 'Idle here').click();
    await expect.poll(() => actionsSaved(page)).toBeGreaterThan(5);
    await throttle(page);
  });

  for (const [how, leave] of Object.entries(LEAVING))
    test(
      `a page that is ${how} comes back as it was, with a whole replay`,
      { tag: how === 'closed' ? [] : '@release' },
      async ({ page }) => {
        const next = await expectSameAfter(leave, page, '[role=meter]');
        await button(next, 'Menu').click();
        const save = JSON.parse(String(await downloaded(next, 'Export save')));
        const { engines } = await GAMES.rpg.load([]);
        expect(new Playback(engines.run, save).divergence).toBeUndefined();
      },
    );

  test(
    'going home and back at once is not taken for another tab',
    { tag: '@release' },
    async ({ page }) => {
      await page.evaluate(() => (location.hash = '#/'));
      await page.getByRole('link', { name: 'Continue' }).click();
      await button(page, /^(Defend|Explore|Train in)/)
        .first()
        .click();
      await saved(page);
    },
  );
});

for (const id of ['cards', 'defense', 'rpg'] as const)
  test(
    `in ${id}, a run that an imported save replaces is in the history`,
    { tag: id === 'rpg' ? [] : '@release' },
    async ({ page }) => {
      const game = await GAMES[id].load([]);
      const afterActions = (actions: number) =>
        playUntil(game, 'greedy', (_view, taken) => taken >= actions).save();
      const run = afterActions(60);
      await putSave(page, id, run);
      await page.goto(`#/${id}`);
      await button(page, 'Menu').click();
      await importSave(page, Buffer.from(JSON.stringify(afterActions(2))));
      const backup = id === 'rpg' && downloaded(page, 'Open it');
      if (backup) expect((JSON.parse(String(await backup)) as Save).state).toEqual(run.state);
      else await button(page, 'Open it').click();
      await expect(page.getByRole('dialog')).toBeHidden();
      await button(page, 'Menu').click();
      await button(page, 'History').click();
      await expect(page.getByRole('dialog').getByRole('listitem')).toContainText('Given up');
    },
  );

test('a lost run stays lost, and is listed once', async ({ page }) => {
  const lost = playUntil(await GAMES.cards.load([]), 'random', () => false);
  await putSave(page, 'cards', lost.save());
  await page.goto('#/cards');
  await saved(page);
  await page.keyboard.press('u');
  await page.reload();
  await button(page, 'New run').click();
  await button(page, 'History').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/Defeat/]);
});
