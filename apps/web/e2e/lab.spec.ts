import { writeFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { button, downloaded, expect, expectAccessible, test } from './fixtures.ts';
import { command, digest, done, edit, openLab } from './lab.ts';

for (const [game, settings, flags] of [
  ['cards', { bot: 'random', runs: 200 }, '--bot random --runs 200'],
  ['defense', { bot: 'random', runs: 20 }, '--bot random --runs 20'],
] as const) {
  test(
    `Web Workers give the digest of the command, and an outlier opens, in ${game}`,
    { tag: game === 'cards' ? [] : '@release' },
    async ({ page }) => {
      await openLab(page, game, settings);
      await done(page, settings.runs);
      await expect(digest(page)).toHaveText(
        (await command(`sim ${game} ${flags} --workers 1`)).digest,
      );
      await expectAccessible(page);

      await page
        .getByRole('button', { name: /watch .*Highest/ })
        .first()
        .click();
      await expect(page.getByRole('group', { name: 'Replay' })).toBeVisible();
      await expect(page.getByRole('alert')).toHaveCount(0);
    },
  );
}

test(
  'an edit is compared, kept, played and exported as a pack that the command takes',
  { tag: '@release' },
  async ({ page }, info) => {
    await openLab(page, 'cards', {
      bot: 'random',
      runs: 50,
      options: { character: 'cards:ironclad' },
    });
    await edit(page, 'cards:strike', 'effects.0.amount', '60');
    await done(page, 100);
    await expect(page.getByRole('row', { name: /^Floor .*higher/ })).toBeVisible();

    await page.reload();
    await done(page, 100);
    const pack = info.outputPath('pack.json');
    await writeFile(pack, await downloaded(page, 'Export pack'));
    const report = await command(
      'sim cards --bot random --runs 50 --character ironclad --pack',
      pack,
    );
    await expect(digest(page)).toHaveText(report.digest);

    await button(page, 'Play it').click();
    await page.getByRole('button', { name: /^Deck/ }).click();
    await expect(page.getByRole('dialog')).toContainText('60');
  },
);

test(
  'a number that the game refuses is named, and undoing it brings the charts back',
  { tag: '@release' },
  async ({ page }) => {
    await openLab(page, 'cards', { bot: 'random', runs: 20 });
    await edit(page, 'cards:strike', 'cost', '1.5');
    await expect(page.getByRole('alert')).toContainText('cost');
    await button(page, 'Undo Strike cost').click();
    await done(page, 20);
  },
);

test(
  'the classic rules fail their targets, and a sweep leads to a rule set',
  { tag: '@release' },
  async ({ page }, info) => {
    await openLab(page, 'rpg', { runs: 20, options: { rules: 'classic' } });
    await button(page, 'Does it meet its targets?').click();
    await page.getByLabel('Only names with').fill('ocean boss, wins');
    await page.getByLabel('Most runs for each').selectOption('50');
    await button(page, /^Check \d+$/).click();
    await expect(page.getByText('✗ fail').first()).toBeVisible({ timeout: 90_000 });
    await expectAccessible(page);

    await edit(page, 'enemyTypes', 'elite.hp', '2');
    await button(page, 'What numbers would?').click();
    await page.getByLabel('Runs a point').selectOption('20');
    await button(page, 'Sweep').click();
    await expect(page.getByRole('region', { name: 'Curve' }).locator('circle')).toHaveCount(9);
    await page.getByLabel('Second number').selectOption({ index: 1 });
    await button(page, 'Sweep').click();
    await expect(page.getByRole('region', { name: 'Heat map' }).getByRole('img')).toBeVisible();
    await expectAccessible(page);

    const rules = info.outputPath('rules.json');
    await writeFile(rules, await downloaded(page, 'Export rule set'));
    const elite = (more: string) => command('balance enemy --level 5 --type elite --rules', more);
    expect(await elite(rules)).not.toEqual(await elite('classic'));
  },
);

const outOfDate = (page: Page) => page.getByRole('note', { name: 'Out of date' });

test(
  'a sweep offers only what its intervals support, and nothing once the setup differs',
  { tag: '@release' },
  async ({ page }) => {
    await openLab(page, 'cards', { bot: 'random', runs: 20 });
    await button(page, 'What numbers would?').click();
    const sweepOver = async (from: string, to: string, runs: number) => {
      await page.getByLabel('From', { exact: true }).fill(from);
      await page.getByLabel('To', { exact: true }).fill(to);
      await page.getByLabel('Runs a point').selectOption(`${runs}`);
      await button(page, 'Sweep').click();
    };
    // Luck alone never wins, but it takes 200 runs to show that it wins under 2%.
    const use = page.getByRole('button', { name: /^Use / });
    await sweepOver('400', '400', 20);
    await done(page, 20);
    await expect(page.getByText('These might.')).toBeVisible();
    await expect(use).toHaveCount(0);

    await sweepOver('400', '400', 200);
    await use.click({ timeout: 90_000 });
    await expect(page.getByRole('list', { name: 'Your edits' })).toContainText('400');
    await expect(outOfDate(page)).toHaveCount(0);

    await page.getByLabel('Bot', { exact: true }).selectOption('greedy');
    await expect(outOfDate(page)).toContainText('Bot: Random');
    await expect(use).toHaveCount(0);
    await expectAccessible(page);
    await page.getByLabel('Bot', { exact: true }).selectOption('random');
    await expect(use).toHaveCount(1);

    await edit(page, 'cards:strike', 'effects.0.amount', '60');
    await expect(outOfDate(page)).toContainText('Edits: None');
    await expect(use).toHaveCount(0);
  },
);

test(
  'a sweep over whole numbers takes fractions only where the game does',
  { tag: '@release' },
  async ({ page }) => {
    const parameter = { kind: 'patch', patch: 'cards:strike', in: 'cards', path: 'cost' };
    await openLab(page, 'cards', {
      bot: 'random',
      runs: 20,
      edits: [{ ...parameter, name: 'cost', to: 2 }],
    });
    const expectPoints = async (count: number) => {
      await button(page, 'What numbers would?').click();
      await page.getByLabel('From', { exact: true }).fill('1');
      await page.getByLabel('To', { exact: true }).fill('2');
      await page.getByLabel('Runs a point').selectOption('20');
      await button(page, 'Sweep').click();
      await done(page, 20 * count);
      await expect(page.getByRole('region', { name: 'Curve' }).locator('circle')).toHaveCount(
        count,
      );
    };
    await expectPoints(2);
    await button(page, 'ChaosSaga').click();
    await edit(page, 'enemyTypes', 'normal.reward', '2');
    await expectPoints(9);
  },
);

test(
  'a check that settles early is done, and is marked once a number changes',
  { tag: '@release' },
  async ({ page }) => {
    await openLab(page, 'rpg', { runs: 20, options: { rules: 'classic' } });
    await button(page, 'Does it meet its targets?').click();
    await page.getByLabel('Only names with').fill('ocean boss, wins');
    await button(page, 'Check 1').click();
    await done(page, 50);
    await page.getByLabel('Bot', { exact: true }).selectOption('random');
    await expect(outOfDate(page)).toHaveCount(0);
    await edit(page, 'enemyTypes', 'elite.hp', '2');
    await expect(outOfDate(page)).toBeVisible();
  },
);

test(
  'two packs with one file name are ticked apart, though an earlier record named the file',
  { tag: '@release' },
  async ({ page }) => {
    await page.goto('#/packs');
    for (const id of ['ants', 'bees']) {
      const buffer = Buffer.from(`{ format: 1, id: ${id}, version: 1.0.0, game: cards }`);
      await page
        .locator('input[type=file]')
        .setInputFiles({ name: 'pack.yaml', mimeType: 'text/plain', buffer });
      await expect(page.getByRole('status')).toContainText(id);
    }
    await openLab(page, 'cards', { bot: 'random', runs: 20, without: ['pack.yaml'] });
    const [ants, bees] = [page.getByLabel('ants pack.yaml'), page.getByLabel('bees pack.yaml')];
    await expect(ants).not.toBeChecked();
    await bees.check();
    await page.reload();
    await expect(bees).toBeChecked();
    await expect(ants).not.toBeChecked();
  },
);

for (const hears of [true, false]) {
  test(
    `what two tabs change is all kept, if they ${hears ? 'hear' : 'do not hear'} of each other`,
    { tag: hears ? '@release' : [] },
    async ({ page, context }) => {
      // A frozen tab hears nothing.
      if (!hears)
        await context.addInitScript(() =>
          addEventListener('storage', (event) => event.stopImmediatePropagation()),
        );
      await openLab(page, 'cards', { bot: 'random', runs: 20 });
      const other = await context.newPage();
      await other.goto(page.url());
      await expect(other.getByLabel('Find')).toBeVisible();
      await edit(page, 'cards:strike', 'effects.0.amount', '60');
      await page.getByLabel('Seed').fill('first');
      await edit(other, 'cards:defend', 'effects.0.amount', '70');

      if (!hears) await page.reload();
      for (const tab of [page, other]) {
        await expect(tab.getByRole('list', { name: 'Your edits' })).toContainText(/60.*70/);
        await expect(tab.getByLabel('Seed')).toHaveValue('first');
      }
    },
  );
}

test(
  'an exported sheet, once edited, becomes the Lab’s edits',
  { tag: '@release' },
  async ({ page }) => {
    await openLab(page, 'cards', { bot: 'random', runs: 20 });
    const sheet = String(await downloaded(page, 'Export the numbers as CSV'));
    const pick = (text: string) =>
      page
        .locator('input[type=file]')
        .setInputFiles({ name: 'n.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
    await pick(sheet);
    await expect(page.getByText('No number has changed.')).toBeVisible();
    await pick(sheet.replace(/(?<=cards:strike,Strike,.*)6/, '8'));
    await expect(page.getByRole('list', { name: 'Your edits' })).toHaveText(/^Strike.*6 → 8/);
    await pick(sheet.replace(/(?<=cards:strike,Strike,.*)6/, 'six'));
    await expect(page.getByRole('alert')).toHaveText(/n\.csv: [A-Z]+2: "six" is not a number/);
  },
);
