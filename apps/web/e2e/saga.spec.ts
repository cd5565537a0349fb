import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import { button, expect, expectAccessible, saved, serve, test } from './fixtures.ts';

const heading = (page: Page, name: string | RegExp) =>
  page.getByRole('heading', { name, exact: true });
const level = (page: Page) => page.getByRole('banner').getByText(/^Level \d+$/);
const attack = (page: Page) => button(page, /^Attack/);

async function setOut(page: Page, url = '') {
  await page.goto(`${url}#/rpg?seed=test`);
  await button(page, /^Train in Coral Nursery/).click();
  await expect(heading(page, 'Coral Nursery')).toBeVisible();
}

async function fight(page: Page) {
  await expect(attack(page)).toBeVisible();
  while (await attack(page).isVisible()) await attack(page).click();
  await expect(heading(page, 'Victory')).toBeVisible();
}

test.describe('with a realm of three fights', () => {
  test.use({ packs: ['quick-saga.yaml'] });

  test('a hero takes a quest, fights, loots, equips, enhances, levels up, breaks through and is there after a reload', async ({
    page,
  }) => {
    await page.goto('');
    await page
      .getByRole('region', { name: 'ChaosSaga' })
      .getByRole('link', { name: 'Play' })
      .click();
    await button(page, /^Take the quest/).click();
    await expectAccessible(page);
    await button(page, 'Take').first().click();
    await button(page, /^Defeat Small Coral Crab \(0\/3\) for “Crabs/).click();
    await expectAccessible(page);

    await button(page, 'Explore').click();
    await fight(page);
    await expect(page.getByRole('main').getByText('You reach level 2!')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Equip').click();
    await expect(page.getByText('Worn', { exact: true })).toBeVisible();
    for (let more = 0; more < 2; more++) {
      await button(page, 'Press on').click();
      await fight(page);
    }
    await expect(page.getByRole('main').getByText(/^Quest done/)).toBeVisible();
    await expect(level(page)).toHaveText('Level 10');
    await button(page, 'Continue').click();

    await button(page, 'To town').click();
    await button(page, /^Smithy/).click();
    await button(page, /^To \+1/)
      .first()
      .click();
    await expect(button(page, /^To \+2/)).toHaveCount(1);
    await expectAccessible(page);
    await button(page, 'Close').click();

    await button(page, 'Breakthrough').click();
    await expectAccessible(page);
    await button(page, 'Break through').click();
    await expect(heading(page, 'The Land realm')).toBeVisible();
    await saved(page);
    await page.reload();
    await expect(level(page)).toHaveText('Level 11');
    await button(page, 'Equipment').click();
    await expect(page.getByRole('dialog').getByText(/ \+1 \(/)).toBeVisible();
  });

  test(
    'idle play fights on by itself until stopped, and the sitting is summed up',
    { tag: '@release' },
    async ({ page }) => {
      await setOut(page);
      await button(page, 'Idle here').click();
      await expect(level(page)).toHaveText('Level 10');
      await button(page, 'Stop idling').click();
      if (await attack(page).isVisible()) {
        await button(page, 'Sweep').click();
        await button(page, 'Continue').click();
      }
      await button(page, /sitting/).click();
      await expect(page.getByRole('definition').first()).toHaveText('9');
      await expect(page.getByText('Next time:')).toBeVisible();
      await expectAccessible(page);
    },
  );
});

test(
  'a damage number opens into its seven steps, and a reload finds the battle as it was',
  { tag: '@release' },
  async ({ page }) => {
    await setOut(page);
    await button(page, 'Explore').click();
    await expect(page.getByText('Pick a move below')).toBeVisible();
    const [low, high] = (await button(page, /^Ice Arrow/).innerText())
      .match(/(\d+)–(\d+)/)!
      .slice(1)
      .map(Number);
    await button(page, /^Ice Arrow/).click();
    await expectAccessible(page);

    const enemy = page.getByRole('group').last();
    await enemy.getByRole('button', { name: /show its steps/ }).click();
    const steps = page.getByRole('dialog').getByRole('listitem');
    await expect(steps).toHaveText([
      /Base/,
      /Defense/,
      /Crit/,
      /Element/,
      /Environment/,
      /Statuses/,
      /Spread/,
    ]);
    await expect(steps.last()).toContainText(/×[01](\.\d+)?/);
    const dealt = Number(await steps.last().locator('b').last().innerText());
    expect(dealt).toBeGreaterThanOrEqual(low!);
    expect(dealt).toBeLessThanOrEqual(high!);
    await expectAccessible(page);
    await page.keyboard.press('Escape');

    const before = await enemy.getByRole('meter').innerText();
    await saved(page);
    await page.reload();
    await expect(heading(page, 'Round 2')).toBeVisible();
    await expect(enemy.getByRole('meter')).toHaveText(before);
  },
);

test(
  'the keyboard alone opens every panel and wins a battle',
  { tag: '@release' },
  async ({ page }) => {
    await setOut(page);
    for (const [key, title] of Object.entries({
      m: 'Map',
      i: 'Equipment',
      k: 'Skills',
      c: 'Codex',
      l: 'Log',
    })) {
      await page.keyboard.press(key);
      await expect(page.getByRole('dialog', { name: title })).toBeVisible();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
    }
    await button(page, 'Explore').press('Enter');
    await page.keyboard.press('1');
    await page.keyboard.press('d');
    await expect(heading(page, 'Round 3')).toBeVisible();
    await page.keyboard.press('r');
    await expect(heading(page, 'Victory')).toBeVisible();
    await page.keyboard.press('Enter');
    await expect(heading(page, 'Coral Nursery')).toBeVisible();
  },
);

test(
  'a purchase is undone, and one that cannot be made says why',
  { tag: '@release' },
  async ({ page }) => {
    await page.goto('#/rpg?seed=test');
    await button(page, /^Market/).click();
    await button(page, /^Buy/).last().click({ force: true });
    await expect(page.getByRole('log')).toContainText('Not enough gold.');
    await button(page, /^Buy/).first().click();
    await expectAccessible(page);
    await button(page, 'Close').click();
    await expect(button(page, 'Gold 30')).toBeVisible();
    await button(page, 'Undo').click();
    await expect(button(page, 'Gold 60')).toBeVisible();
  },
);

test.describe('at the normal pace, on a phone', () => {
  test.use({
    pace: 'normal',
    reducedMotion: 'no-preference',
    viewport: { width: 390, height: 844 },
    hasTouch: true,
  });

  test(
    'taps never wait for the animation, and nothing sticks out',
    { tag: '@release' },
    async ({ page }) => {
      await setOut(page);
      await button(page, 'Explore').tap();
      for (let round = 0; round < 3; round++) await button(page, /^Defend/).tap();
      await expect(heading(page, 'Round 4')).toBeVisible();
      await expect(button(page, 'Details')).toBeInViewport({ ratio: 1 });
      await button(page, 'Auto').tap();
      await expect(heading(page, 'Victory')).toBeVisible({ timeout: 60_000 });
    },
  );
});

test(
  "a narrator's story is shown as plain text, and saved",
  { tag: '@release' },
  async ({ page }) => {
    const content = '<img src=x onerror=alert(1)>**The tide** forgot this place.';
    const mock = createServer((_request, response) =>
      response.end(JSON.stringify({ choices: [{ message: { content } }] })),
    );
    await once(mock.listen(0, '127.0.0.1'), 'listening');
    const { url, stop } = await serve([], '0', [
      '--narrator-model',
      'mock',
      '--narrator',
      `http://127.0.0.1:${(mock.address() as AddressInfo).port}/v1`,
    ]);
    try {
      await setOut(page, url);
      const story = page.getByText('The tide forgot this place.', { exact: true });
      await expect(story).toBeVisible();
      await saved(page);
      mock.close().closeAllConnections();
      await page.reload();
      await expect(story).toBeVisible();
    } finally {
      mock.close();
      await stop();
    }
  },
);
