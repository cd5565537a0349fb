import { writeFile } from 'node:fs/promises';
import { button, expect, test } from './fixtures.ts';
import { command, digest, done, field, openLab, pick } from './lab.ts';

for (const [game, scenario] of Object.entries({
  cards: '{ deck: [strike], enemies: [{ id: cultist }] }',
  defense: '{ seconds: 5, enemies: [{ id: chaser, row: 0, x: 50 }] }',
  rpg: '{ rules: classic, hero: { level: 5 }, fights: [[{ type: normal }]] }',
})) {
  test(
    `a listed fight is watched and played, and a scenario file gives the command’s digest, in ${game}`,
    { tag: '@release' },
    async ({ page }, info) => {
      await openLab(page, game, { bot: 'random', runs: 20 });
      const listed = field(page, 'Play').locator('[label="Single fights"] option').first();
      await field(page, 'Play').selectOption(await listed.getAttribute('value'));
      await field(page, 'Also start with').selectOption({ index: 1 });
      await done(page, 200);
      await page
        .getByRole('button', { name: /watch .*Highest/ })
        .first()
        .click();
      await expect(page.getByRole('group', { name: 'Replay' })).toBeVisible();
      await expect(page.getByRole('alert')).toHaveCount(0);
      await page.reload();
      await button(page, 'Play it').click();
      await expect(page.getByRole('complementary', { name: 'Trial' })).toBeVisible();
      await expect(page.getByRole('alert')).toHaveCount(0);
      await button(page, 'Back').click();
      await page.getByRole('list', { name: 'Added to the start' }).getByRole('button').click();

      await field(page, 'Play').selectOption('A scenario file…');
      await pick(page, 'Choose file', 'bad.yaml', '{ enemys: [] }');
      await expect(page.getByRole('alert')).toContainText('bad.yaml');
      await pick(page, 'Choose file', 'mine.yaml', scenario);
      const file = info.outputPath('mine.yaml');
      await writeFile(file, scenario);
      const report = await command(`sim --game ${game} --bot random --runs 200 --workers 1`, file);
      await expect(digest(page)).toHaveText(report.digest);
    },
  );
}
