import { writeFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { button, downloaded, expect, expectAccessible, test } from './fixtures.ts';
import { command, digest, done, edit, field, openLab, pick } from './lab.ts';

const FIGHT = { bot: 'random', runs: 20, fight: 'fight:enemies:stair_boar' };
const RELEASE = { tag: '@release' };

const ended = (page: Page) => expect(page.getByText(/^Done: /)).toBeVisible({ timeout: 90_000 });
const edits = (page: Page) => page.getByRole('list', { name: 'Your edits' });
const kept = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
const outOfDate = (page: Page) => page.getByRole('note', { name: 'Out of date' });

async function keepAs(page: Page, name: string) {
  await button(page, 'Keep').click();
  await page.getByLabel('Kept as').fill(name);
  await page.getByLabel('Kept as').press('Enter');
}

test(
  'a ranking leads to a number, and is kept, reopened and run again by the command',
  RELEASE,
  async ({ page }, info) => {
    await openLab(page, 'cards', {
      ...FIGHT,
      rank: { kind: 'potions', metric: 'finalHp', runs: 200 },
    });
    await button(page, 'What is too strong?').click();
    await button(page, /^Rank \d+$/).click();
    await done(page, 200);
    const ranking = page.getByRole('region', { name: 'Ranking' });
    const shown = await ranking.locator('code').innerText();
    await expectAccessible(page);

    await ranking
      .getByRole('button', { name: /show its numbers/ })
      .first()
      .click();
    await page.keyboard.press('Tab');
    await page.keyboard.type('77');
    await expect(edits(page)).toContainText('→ 77');
    await expect(outOfDate(page)).toContainText('Edits: None');

    await page.reload();
    await button(page, 'Experiments').click();
    const file = info.outputPath('ranking.json');
    await writeFile(file, await downloaded(page, 'Export'));
    expect(await command('rerun --workers 1', file)).toMatchObject({
      matches: true,
      result: { digest: shown },
    });

    await button(page, 'Reopen').click();
    await expect(ranking.locator('code')).toHaveText(shown);
    await expect(edits(page).or(outOfDate(page))).toHaveCount(0);
    await page.keyboard.press('Control+z');
    await expect(edits(page)).toContainText('→ 77');
  },
);

test('a new target is tuned for, and the result applies in one click and is undone in one', async ({
  page,
}, info) => {
  await openLab(page, 'cards', { ...FIGHT, tune: { ranges: [], targets: [], mostRuns: 200 } });
  await button(page, 'Can it be tuned for me?').click();
  await button(page, 'New target').click();
  await field(page, 'Name').fill('The boar is a threat');
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('Give it a lower end');
  await field(page, 'At most (%)').fill('50');
  await page.keyboard.press('Enter');
  for (const search of ['rules maxhp', 'cards:strike damage 6']) {
    await page.getByLabel('Also move').fill(search);
    await page
      .getByRole('button', { name: /^(Rules|Strike): / })
      .first()
      .click();
    await field(page, 'From').last().fill('1');
  }
  await button(page, 'Tune').click();
  await button(page, 'Apply as edits').click({ timeout: 90_000 });
  await expect(edits(page)).toContainText(/Rules|Strike/);
  await expect(outOfDate(page)).toHaveCount(0);
  await expectAccessible(page);

  await button(page, 'Does it meet its targets?').click();
  const [targets, pack] = [info.outputPath('targets.json'), info.outputPath('pack.json')];
  await writeFile(targets, await downloaded(page, 'Export targets'));
  await writeFile(pack, await downloaded(page, 'Export pack'));
  const check = (...more: string[]) => command('check --workers 1 --only boar', targets, ...more);
  expect([(await check()).verdict, (await check('--pack', pack)).verdict]).toEqual([
    'fail',
    'pass',
  ]);

  await button(page, 'Undo').click();
  await expect(edits(page)).toHaveCount(0);
  await button(page, 'Redo').click();
  await expect(edits(page)).toBeVisible();
});

test(
  'experiments are compared, deleted and restored, and full storage loses none',
  RELEASE,
  async ({ page }) => {
    await openLab(page, 'cards', FIGHT);
    await done(page, 20);
    await keepAs(page, 'Plain');
    await edit(page, 'cards:strike', 'effects.0.amount', '0');
    await done(page, 40);
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      Object.assign(window, { makeRoom: () => (IDBObjectStore.prototype.put = put) });
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
    });
    await keepAs(page, '<b>Blunt');
    await expect(page.getByRole('alert')).toContainText('full or blocked');
    await button(page, 'Experiments').click();
    await expect(kept(page, '<b>Blunt')).toContainText('Not stored');
    await page.evaluate('makeRoom(), 0');
    await button(page, 'Try again').click();
    await expect(page.getByRole('alert')).toHaveCount(0);

    await kept(page, 'Plain').getByRole('button', { name: 'Delete' }).click();
    await button(page, 'Restore').press('Enter');
    await field(page, 'Compare Plain').check();
    await field(page, 'Compare <b>Blunt').check();
    const table = page.getByRole('region', { name: 'Side by side' });
    await expect(table.getByRole('row', { name: /^Edits/ })).toHaveText(/None.*Strike.*6 → 0/);
    await expect(table.getByRole('row', { name: /^Win rate \d/ })).toHaveText(
      /100\.0%.*\(-[\d.]+\*\)/,
    );
    await expectAccessible(page);
    await page.reload();
    await button(page, 'Experiments').click();
    await expect(button(page, 'Reopen')).toHaveCount(2);
  },
);

test(
  'an experiment brings its packs to a browser that lacks them',
  RELEASE,
  async ({ page, browser, baseURL }) => {
    await page.goto('#/packs');
    const pack = `{ format: 2, id: frail, version: 1.0.0, game: cards, requires: { cards: '*' },
    patches: [{ target: ironclad, set: { maxHp: 20 } }] }`;
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'frail.yaml', mimeType: 'text/plain', buffer: Buffer.from(pack) });
    await expect(page.getByRole('status')).toContainText('frail');
    await openLab(page, 'cards', FIGHT);
    await done(page, 20);
    const shown = await digest(page).innerText();
    await keepAs(page, 'Frail');
    await button(page, 'Experiments').click();
    await expect(kept(page, 'Frail')).toBeVisible();
    const file = await downloaded(page, 'Export');

    const other = await browser.newPage({ baseURL });
    await openLab(other, 'rpg', { runs: 20 });
    await button(other, 'Experiments').click();
    await pick(
      other,
      'Import experiment',
      'bad.json',
      String(file).replace('"runs": 20', '"runs": "all"'),
    );
    await expect(other.getByRole('alert')).toContainText(/bad\.json.*job\.runs/);
    await pick(other, 'Import experiment', 'frail.json', file);
    await button(other, 'Reopen').click();
    await expect(other.getByLabel('frail.yaml from an experiment')).toBeChecked();
    await expect(outOfDate(other)).toHaveCount(0);
    await button(other, 'Run again').click();
    await done(other, 20);
    await expect(digest(other)).toHaveText(shown);
    await other.close();
  },
);

test(
  'two tabs keep each other’s experiments, and undo only their own edits',
  RELEASE,
  async ({ page, context }) => {
    await openLab(page, 'cards', FIGHT);
    const other = await context.newPage();
    await other.goto(page.url());
    for (const [tab, name] of [
      [page, 'First'],
      [other, 'Second'],
    ] as const) {
      await done(tab, 20);
      await keepAs(tab, name);
      await button(tab, 'Experiments').click();
    }
    for (const tab of [page, other])
      await expect(kept(tab, 'First').or(kept(tab, 'Second'))).toHaveCount(2);
    await edit(page, 'cards:strike', 'effects.0.amount', '60');
    await edit(other, 'cards:defend', 'effects.0.amount', '70');
    await expect(edits(page)).toContainText('70');
    await page.keyboard.press('Control+z');
    await expect(edits(other)).toHaveText(/^Defend[^→]*→ 70[^→]*$/);
    await expect(page.getByRole('spinbutton', { name: 'effects.0.amount' })).toHaveValue('6');
  },
);

test(
  'long work goes on behind other tabs, and what it has is kept when it is stopped',
  RELEASE,
  async ({ page }) => {
    await openLab(page, 'cards', { ...FIGHT, rank: { kind: 'relics', runs: 2_000_000 } });
    await button(page, 'What is too strong?').click();
    await button(page, /^Rank \d+$/).click();
    await expect(page.getByText(/of 2000000 runs, up to .* left/)).toBeVisible();
    await expect(page.getByRole('region', { name: 'Ranking' })).toBeVisible();
    await button(page, 'How does it play?').click();
    await edit(page, 'cards:strike', 'effects.0.amount', '9');
    await expect(page.getByText('Waiting for other work')).toBeVisible();
    await button(page, 'What is too strong?').click();
    await button(page, 'Stop').click();
    await expect(page.getByText(/^Partial: stopped after/)).toBeVisible();
    await button(page, 'How does it play?').click();
    await done(page, 40);
    await button(page, 'Experiments').click();
    await expect(kept(page, 'Ranking 1')).toContainText('Stopped early');
  },
);

test('a game’s target is changed, checked, removed and brought back', RELEASE, async ({ page }) => {
  await openLab(page, 'cards', { ...FIGHT, check: { filter: 'ironclad, random', mostRuns: 50 } });
  await button(page, 'Does it meet its targets?').click();
  await button(page, 'Edit ironclad, random').click();
  const form = page.getByRole('form', { name: 'Target' });
  await form.getByLabel('Play', { exact: true }).selectOption(FIGHT.fight);
  await expectAccessible(page);
  await button(page, 'Save').click();
  await button(page, 'Check 1').click();
  await expect(page.getByText('✗ fail')).toBeVisible();
  await ended(page);

  await button(page, 'Back to the game’s own').click();
  await expect(page.getByText('✗ fail')).toHaveCount(0);
  await button(page, 'Edit ironclad, random').click();
  await button(page, 'Remove').click();
  await page.reload();
  await button(page, 'Does it meet its targets?').click();
  await expect(button(page, 'Check 0')).toBeVisible();
  await button(page, 'Experiments').click();
  await button(page, 'Reopen').click();
  await expect(page.getByText('✗ fail')).toBeVisible();
  await expect(button(page, 'Check 1')).toBeVisible();
});
