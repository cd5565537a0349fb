import { spawnSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { BIN, button, downloaded, expect, expectAccessible, saved, test } from './fixtures.ts';
import { board, card, EDGE, hand, openRun, pickIronclad } from './salu.ts';

const heading = (page: Page, name: string | RegExp) =>
  page.getByRole('heading', { name, exact: true });
const enter = (page: Page, room: string) =>
  button(page, new RegExp(`^${room}[,:]`))
    .first()
    .click();
const ware = (page: Page, text: RegExp) =>
  page.getByRole('main').getByRole('listitem').filter({ hasText: text }).first();

async function win(page: Page, title = 'Fight won') {
  await card(page, 'Avalanche').click(EDGE);
  await expect(heading(page, title)).toBeVisible();
}

async function standStill(page: Page) {
  for (let turn = 0; turn < 60 && !(await heading(page, 'Defeat').isVisible()); turn++)
    await page.keyboard.press('e');
}

test.describe('on a tour', () => {
  test.use({ packs: ['tour.yaml'] });

  test('a run goes through every kind of room and past a boss', async ({ page }) => {
    await openRun(page);
    await win(page);
    await button(page, 'Skip').click();
    await expectAccessible(page);

    await enter(page, 'Event');
    await expect(button(page, 'Buy the mountain')).toBeDisabled();
    await expectAccessible(page);
    await button(page, 'Pay').click();
    await expect(page.getByText('It closes.')).toBeVisible();
    await button(page, 'Tonic').first().click();
    await button(page, 'Use').click();
    await expect(page.getByRole('banner')).toContainText('85/85');
    await button(page, 'Continue').click();

    await enter(page, 'Shop');
    await expectAccessible(page);
    await saved(page);
    const stock = await page.getByRole('region').innerText();
    await page.reload();
    await expect.poll(() => page.getByRole('region').innerText()).toBe(stock);
    await ware(page, /(Common|Uncommon|Rare) potion/)
      .getByRole('button', { name: /^Buy/ })
      .click();
    await expect(page.getByRole('group', { name: 'Potions' }).getByRole('button')).toHaveCount(1);
    await ware(page, /Remove a card from your deck/)
      .getByRole('button')
      .click();
    await card(page, 'Defend').click();
    await expect(button(page, 'Deck 3')).toBeVisible();
    await button(page, 'Leave').click();

    await enter(page, 'Rest Site');
    await button(page, 'Practise').click();
    await card(page, 'Strike').click();
    await expect(page.getByRole('main')).toContainText('Strike is upgraded.');

    await enter(page, 'Elite');
    await win(page);
    await expect(ware(page, /relic/)).toBeVisible();
    await button(page, 'Skip').click();

    await enter(page, 'Treasure');
    await button(page, 'Take').click();
    await expect(page.getByRole('list', { name: 'Relics' }).getByRole('button')).toHaveCount(2);
    await button(page, 'Take back').click();
    await button(page, 'Skip').click();

    await enter(page, 'Boss');
    await win(page, 'Boss defeated');
    await expect(button(page, 'Choose')).toHaveCount(3);
    await expectAccessible(page);
    await button(page, 'Skip').click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText('The Cloud Monastery');
    await page.keyboard.press('1');
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Floor 8 · Turn 1');
  });

  test('a hint names a move, and makes it on request', { tag: '@release' }, async ({ page }) => {
    await openRun(page);
    await button(page, 'Hint').click();
    await expect(page.getByRole('main')).toContainText('Play Avalanche.');
    await button(page, 'Do it').click();
    await expect(heading(page, 'Fight won')).toBeVisible();
  });
});

test('a run begun in the browser goes on in the terminal', async ({ page }, info) => {
  await openRun(page);
  await button(page, 'End turn').click();
  await button(page, 'Menu').click();
  const file = info.outputPath('run.json');
  await writeFile(file, await downloaded(page, 'Export save'));

  const game = (input: string, ...args: string[]) =>
    spawnSync(process.execPath, [BIN, ...args], {
      input,
      env: { ...process.env, TRIPTYCH_HOME: info.outputPath('home') },
    });
  expect(game('e q\n', 'play', 'cards', '--save', file).status).toBe(0);
  const { state, replay } = JSON.parse(await readFile(file, 'utf8'));
  expect([state.table.turn, replay.seed, replay.actions.length]).toEqual([3, 'test', 2]);
  expect(game('', 'replay', file).status).toBe(0);
});

test(
  'a finished run is in the history once, and its replay can be scrubbed and shared',
  { tag: '@release' },
  async ({ page, browser }) => {
    await openRun(page);
    // A replay gives no lessons.
    await button(page, 'Hide hints').click();
    const opening = await board(page);
    await standStill(page);
    await saved(page);
    await page.reload();
    await button(page, 'New run').click();
    await button(page, 'History').click();
    await expect(button(page, 'Watch')).toHaveCount(1);
    await expect(page.getByRole('dialog')).toContainText('Your bane');
    await expectAccessible(page);

    await button(page, 'Watch').click();
    await button(page, 'Step on').click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Turn 2');
    await expectAccessible(page);
    await page.getByRole('slider').press('End');
    await expect(heading(page, 'Defeat')).toBeVisible();
    await button(page, 'Share').click();
    const link = await page.getByRole('textbox').inputValue();

    const stranger = await browser.newPage({ locale: 'en-GB', reducedMotion: 'reduce' });
    await stranger.goto(link);
    await expect(hand(stranger)).toHaveCount(5);
    expect(await board(stranger)).toEqual(opening);
    await stranger.goto(link.slice(0, -40));
    await expect(stranger.getByRole('alert')).toContainText('The link is damaged.');
    await stranger.close();
  },
);

test(
  "the compendium is searched, and the day's seed deals everyone the same run",
  { tag: '@release' },
  async ({ page, browser, baseURL }) => {
    await page.goto('#/cards');
    await button(page, 'Compendium').click();
    await page.getByRole('searchbox').fill('burning blood');
    await button(page, 'Relics 1').click();
    await expect(page.getByRole('dialog')).toContainText('heal 6 HP');
    await expectAccessible(page);
    await page.keyboard.press('Escape');

    const other = await browser.newPage({ locale: 'en-GB', reducedMotion: 'reduce' });
    await other.goto(`${baseURL}#/cards`);
    for (const player of [page, other]) {
      await button(player, "Today's").click();
      await pickIronclad(player);
      await expect(hand(player)).toHaveCount(5);
    }
    expect(await board(other)).toEqual(await board(page));
    await other.close();
  },
);
