import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { BIN, expect, expectAccessible, test } from './fixtures.ts';

/** A deck of Sparks alone, against a dummy that is every weak fight. */
const STAGED = `
enemies:
  - { id: dummy, name: { en: Dummy, zh: 木人 }, hp: 100, moves: { wait: { effects: [] } } }
patches:
  - { target: 'cards:ironclad', set: { deck: [spark], relics: [] } }
  - { target: 'enemies:act1', set: { effects: [{ type: fight, enemies: [dummy] }] } }
`;

test.use({ serviceWorkers: 'allow' });

test('saving a pack replays the fight under its new numbers, and a mistake is shown over it', async ({
  page,
}, info) => {
  const cwd = info.outputPath();
  mkdirSync(cwd, { recursive: true });
  execFileSync(process.execPath, [BIN, 'pack', 'new', 'zap'], { cwd });
  const file = join(cwd, 'zap/pack.yaml');
  const edit = (from: string | RegExp, to: string) =>
    writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));
  edit('cards: ^1.0.0', "cards: '*', enemies: '*'");
  edit(/$/, STAGED);
  const server = spawn(process.execPath, [BIN, 'pack', 'dev', 'zap', '--port', '0'], { cwd });
  try {
    const [url] = await once(createInterface({ input: server.stdout }), 'line');
    await page.goto(url);
    const dummy = page
      .getByRole('meter', { name: /Dummy/ })
      .or(page.getByText(/^\d+\/\d+$/).last());
    await expect(dummy.first()).toContainText('100/100');
    await page.keyboard.press('1');
    await expect(dummy.first()).toContainText('92/100');

    edit('amount: 4', 'amount: 10');
    await expect(dummy.first()).toContainText('80/100');
    await expect(page.getByText('1 of this fight’s 1 action made')).toBeVisible();

    edit('type: block', 'type: blokc');
    await expect(page.getByRole('alert').filter({ hasText: 'pack.yaml' })).toContainText(
      /pack\.yaml:\d+.*Did you mean "block"/,
    );
    await expect(dummy.first()).toContainText('80/100');
    await expectAccessible(page);
    await page.screenshot({ path: info.outputPath('mistake.png') });

    edit('type: blokc', 'type: block');
    edit('hp: 100', 'hp: 50');
    await expect(dummy.first()).toContainText('30/50');
    await expect(page.getByText('last version that loaded')).toBeHidden();
    // An offline copy would outlive the server.
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  } finally {
    server.kill();
  }
});
