import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import type { Page } from '@playwright/test';
import { BIN, button, downloaded, expect, expectAccessible, test } from './fixtures.ts';

async function command(line: string, ...more: string[]) {
  const args = [BIN, ...line.split(' '), ...more, '--json'];
  return JSON.parse((await promisify(execFile)(process.execPath, args)).stdout);
}

async function openLab(page: Page, game: string, bench: object) {
  await page.addInitScript(
    (stored) => void (localStorage['triptych.lab'] ??= stored),
    JSON.stringify({ game, [game]: { seed: '1', options: {}, without: [], edits: [], ...bench } }),
  );
  await page.goto('/');
  await page.getByRole('link', { name: 'Lab' }).click();
}

const done = (page: Page, runs: number) =>
  expect(page.getByText(`Done: ${runs} runs`)).toBeVisible({ timeout: 90_000 });
const digest = (page: Page) => page.getByRole('region', { name: 'Win rate' }).locator('code');

async function edit(page: Page, name: string, path: string, value: string) {
  await page.getByLabel('Find').fill(name);
  await page.locator('summary').first().click();
  await page.getByRole('spinbutton', { name: path }).first().fill(value);
}

for (const [game, bench, flags] of [
  ['cards', { bot: 'random', runs: 200 }, '--bot random --runs 200'],
  ['defense', { bot: 'random', runs: 20 }, '--bot random --runs 20'],
] as const) {
  test(`Web Workers give the digest of the command, and an outlier opens, in ${game}`, async ({
    page,
  }) => {
    await openLab(page, game, bench);
    await done(page, bench.runs);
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
  });
}

test('an edit is compared, kept, played and exported as a pack that the command takes', async ({
  page,
}, info) => {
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
});

test('a number that the game refuses is named, and undoing it brings the charts back', async ({
  page,
}) => {
  await openLab(page, 'cards', { bot: 'random', runs: 20 });
  await edit(page, 'cards:strike', 'cost', '1.5');
  await expect(page.getByRole('alert')).toContainText('cost');
  await button(page, 'Undo Strike cost').click();
  await done(page, 20);
});

test('the classic rules fail their targets, and a sweep leads to a rule set', async ({
  page,
}, info) => {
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
});
