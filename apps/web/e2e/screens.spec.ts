// Visits every screen at both sizes, and leaves a picture of each in `test-results/screens`.
import { GAMES, type GameId } from '@game/catalog';
import { Seat, Session } from '@game/kernel';
import type { Locator, Page } from '@playwright/test';
import { englishAmong } from './english.ts';
import { expect, expectAccessible, saved, test } from './fixtures.ts';
import { putSave } from './saves.ts';

type View = Record<string, never>;

/** What tells one kind of scene from another, and the kinds that a bot's runs must reach. */
const SCENES: Record<GameId, [(view: View) => string, string[]]> = {
  cards: [({ stage }) => stage, ['map', 'battle', 'choice', 'offers', 'shop', 'over']],
  defense: [({ phase }) => phase, ['shop', 'wave', 'levelUp', 'chest', 'over']],
  rpg: [
    ({ outcome, choice, battle, place }) =>
      outcome !== 'ongoing' ? 'over' : choice ? 'choice' : battle ? 'battle' : (place as View).at!,
    ['town', 'area', 'battle', 'choice', 'over'],
  ],
};

/** A save at each kind of scene, from well into a run. */
async function savesOf(id: GameId) {
  const game = await GAMES[id].load([]);
  const [kindOf, kinds] = SCENES[id];
  const saves = new Map<string, unknown>();
  const session = Session.start(game.engines.run, 'tour', id === 'rpg' ? { patience: 400 } : {});
  const seat = new Seat(session, 1);
  for (let taken = 0; kinds.some((kind) => !saves.has(kind)); taken++) {
    const kind = kindOf(session.view() as View);
    if (taken > 100 && !saves.has(kind)) saves.set(kind, session.save());
    if (kind === 'over') break;
    session.apply(seat.ask(game.bots[saves.size < kinds.length - 1 ? 'greedy' : 'random']!));
  }
  expect([...saves.keys()]).toEqual(expect.arrayContaining(kinds));
  return saves;
}

async function englishIn(page: Page) {
  const texts = await page.evaluate(() => [
    ...document.body.innerText.split('\n'),
    ...[
      ...document.querySelectorAll(
        ':is([aria-label], [placeholder], [title]):not([aria-hidden=true] *)',
      ),
    ].flatMap((each) =>
      ['aria-label', 'placeholder', 'title'].map((name) => each.getAttribute(name) ?? ''),
    ),
  ]);
  return englishAmong(texts);
}

for (const [size, options] of Object.entries({
  desktop: { viewport: { width: 1440, height: 900 }, locale: 'en-GB' },
  phone: { viewport: { width: 390, height: 844 }, locale: 'zh-CN', hasTouch: true, isMobile: true },
})) {
  const phone = size === 'phone';
  const press = (control: Locator) => (phone ? control.tap() : control.press('Enter'));
  const named = (page: Page, name: RegExp) => page.getByRole('button', { name }).last();

  async function inspect(page: Page, name: string) {
    await page.screenshot({ path: `test-results/screens/${size}-${name}.png` });
    await expectAccessible(page, name);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(width, `${name} fits the window`).toBeLessThanOrEqual(options.viewport.width);
    if (phone) expect.soft(await englishIn(page), `${name} is all Chinese`).toEqual([]);
  }

  async function inspectDialog(page: Page, opener: Locator, name: string) {
    const dialogs = page.locator('[role=dialog]');
    const before = await dialogs.count();
    await press(opener);
    await expect(dialogs, name).toHaveCount(before + 1);
    await inspect(page, name);
    await press(named(page, /^(Close|关闭)$/));
  }

  test.describe(`on a ${size}`, { tag: '@release' }, () => {
    test.use({ ...options, actionTimeout: 20_000 });
    test.slow();

    test('the home screen, the packs and the Lab', async ({ page }) => {
      await page.goto('');
      await inspect(page, 'home');
      await inspectDialog(page, named(page, /^(Settings|设置)$/), 'settings');
      await press(page.getByRole('link', { name: /^(Packs|内容包)$/ }));
      await page.getByRole('region', { name: 'Salu' }).waitFor();
      await inspect(page, 'packs');

      await page.goto('#/lab');
      await press(named(page, /^(ChaosSaga|混沌传说)/));
      await page.getByText(/^(Done|已完成)/).waitFor({ timeout: 90_000 });
      await inspect(page, 'lab');
      await press(named(page, /^(Does it meet|达到目标)/));
      if (phone) expect.soft(await englishIn(page), 'every target has a Chinese name').toEqual([]);
      await page.getByLabel(/^(Only names with|名称包含)/).fill('ocean boss');
      await press(named(page, /^(Check|检查) ?\d+/));
      await page
        .getByText(/^(Done|已完成)/)
        .filter({ visible: true })
        .waitFor({ timeout: 90_000 });
      await inspect(page, 'lab-targets');
      await press(named(page, /^(What numbers|什么数值)/));
      await press(named(page, /^(Sweep|开始扫描)/));
      await page
        .getByText(/^(Done|已完成)/)
        .filter({ visible: true })
        .waitFor({ timeout: 90_000 });
      await inspect(page, 'lab-sweep');
    });

    for (const [id, dialogs] of Object.entries({
      cards: { deck: /^(Deck|牌组)/, map: /^(Map|地图)/, log: /^(Log|记录)/ },
      defense: { stats: /^(Stats and log|属性与记录)/ },
      rpg: {},
    }) as [GameId, Record<string, RegExp>][]) {
      test(`each scene and window of ${id}`, async ({ page }) => {
        await page.goto(`#/${id}`);
        await page.getByRole('button').nth(2).waitFor();
        await inspect(page, `${id}-start`);
        const saves = await savesOf(id);
        for (const [kind, save] of saves) {
          await putSave(page, id, save);
          await page.goto(`#/${id}`);
          await saved(page);
          await inspect(page, `${id}-${kind}`);
          if (kind === 'battle' || kind === 'wave')
            for (const [name, opener] of Object.entries(dialogs))
              await inspectDialog(page, named(page, opener), `${id}-${name}`);
          if (kind !== 'town') continue;
          for (const [index, opener] of (
            await page.getByRole('navigation').getByRole('button').all()
          ).entries())
            await inspectDialog(page, opener, `${id}-panel-${index}`);
        }
        await putSave(page, id, saves.get(id === 'defense' ? 'shop' : 'battle'));
        await page.goto(`#/${id}`);
        await press(named(page, /^(Menu|菜单)$/));
        await inspect(page, `${id}-menu`);
        await inspectDialog(page, named(page, /^(History|历史记录)$/), `${id}-history`);
        await inspectDialog(
          page,
          page.getByRole('dialog').getByRole('button', { name: /^(Compendium|图鉴|百科)/ }),
          `${id}-compendium`,
        );
        await press(named(page, /^(Watch replay|观看回放)$/));
        await page.getByRole('slider').waitFor();
        await inspect(page, `${id}-replay`);
      });
    }
  });
}
