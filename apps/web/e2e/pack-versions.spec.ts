import type { Page } from '@playwright/test';
import { button, downloaded, expect, expectAccessible, saved, test } from './fixtures.ts';
import { GAMES } from './games.ts';

/** A pack that puts a weapon of its own into the starting bay. */
const armed = (version: string, weapon: string) => ({
  format: 1,
  id: 'arms',
  version,
  game: 'defense',
  requires: { defense: '*' },
  weapons: [{ id: weapon, name: weapon, class: 'magic', price: 10 }],
  patches: [{ target: 'keyboard_warrior', set: { bay: [{ row: 2, col: 0, weapon }] } }],
});

async function add(page: Page, pack: object) {
  await page.goto('#/packs');
  const buffer = Buffer.from(JSON.stringify(pack));
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'pack.json', mimeType: 'text/plain', buffer });
}

const told = (page: Page, text: string | RegExp) =>
  expect(page.getByRole('status')).toHaveText(text);

async function begin(page: Page) {
  await page.goto('#/defense');
  await GAMES.defense.begin(page);
  await saved(page);
}

test('a tab with an old list never brings back what another has replaced or removed', async ({
  page,
  context,
}) => {
  await add(page, armed('1.0.0', 'fan'));
  await told(page, /^Added/);
  const other = await context.newPage();
  await add(other, armed('1.1.0', 'fan'));
  await told(other, /now at 1.1.0/);

  await page.getByRole('switch').dispatchEvent('click');
  await told(page, 'arms is off.');
  await expect(page.getByText(/^arms .* · pack\.json/)).toContainText('1.1.0');

  await button(other, 'Remove arms').dispatchEvent('click');
  await told(other, 'Removed arms.');
  await page.getByRole('switch').dispatchEvent('click');
  await told(page, /^Another tab has changed the packs/);
  await expect(page.getByRole('switch')).toHaveCount(0);
});

for (const [id, { begin, move }] of Object.entries(GAMES))
  test(
    `a save of ${id} that met a pack only in passing goes on without it`,
    { tag: id === 'cards' ? [] : '@release' },
    async ({ page }) => {
      await page.goto(`#/${id}?seed=test`);
      await begin(page);
      await add(page, { format: 1, id: 'idle', version: '1.0.0', game: id });
      await told(page, /^Added/);
      await page.goto(`#/${id}`);
      await move(page);
      await page.goto('#/packs');
      await button(page, 'Remove idle').click();
      await told(page, 'Removed idle.');
      await page.goto(`#/${id}`);
      await move(page);
      await saved(page);
    },
  );

test(
  'replacing a pack that is off warns of the save, and its version can be downloaded and restored',
  { tag: '@release' },
  async ({ page }) => {
    await add(page, armed('1.0.0', 'fan'));
    await told(page, /^Added/);
    await begin(page);
    await page.goto('#/packs');
    await page.getByRole('switch').click();
    await button(page, 'Switch it off anyway').click();
    await told(page, 'arms is off.');
    await add(page, armed('2.0.0', 'bell'));
    await button(page, 'Replace it anyway').click();

    await expect(page.getByText('Kept for your save or history')).toBeVisible();
    await expect(button(page, 'Delete')).toHaveCount(0);
    await expectAccessible(page);
    const file = await downloaded(page, 'Download arms 1.0.0');
    expect(JSON.parse(String(file))).toEqual(armed('1.0.0', 'fan'));
    await button(page, 'Restore').click();
    await told(page, 'arms is now at 1.0.0.');
    await page.goto('#/defense');
    await expect(button(page, /: fan, tier 1/)).toBeVisible();
  },
);

test(
  'a run whose pack another tab removes is watched later as it was played',
  { tag: '@release' },
  async ({ page, context }) => {
    await add(page, armed('1.0.0', 'fan'));
    await told(page, /^Added/);
    await page.goto('#/defense');
    await expect(button(page, /^Keyboard Warrior/)).toBeVisible();
    const other = await context.newPage();
    await other.goto('#/packs');
    await button(other, 'Remove arms').click();
    await told(other, 'Removed arms.');
    await other.close();

    await GAMES.defense.begin(page);
    await button(page, 'Menu').click();
    await button(page, 'Watch replay').click();
    await button(page, 'Share').click();
    await page.goto(await page.getByRole('textbox').inputValue());
    await page.reload();
    await expect(page.getByLabel(/: fan, tier 1/)).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
  },
);
