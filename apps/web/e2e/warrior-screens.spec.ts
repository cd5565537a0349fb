// Visits Keyboard Warrior's screens at each short size, and leaves pictures in `test-results/screens`.
import { loadKeyboardWarrior } from '@game/catalog/defense';
import { plainText, Session, type Save } from '@game/kernel';
import { describeItem, describeWeapon, type DefenseView, type Line } from '@game/realtime-defense';
import type { Page } from '@playwright/test';
import { button, expect, test } from './fixtures.ts';
import { atEachSize, expectInSight } from './layout.ts';
import { playUntil, putSave } from './saves.ts';

const game = loadKeyboardWarrior();

/** The same shop, with the ammo and items that have the most to say. */
function withWordiestOffers(save: Save) {
  const { weapons, items, rules } = game.content;
  const wordiest = <T extends { id: string }>(all: readonly T[], lines: (each: T) => Line[]) => {
    const length = (each: T) => plainText(lines(each).flatMap(({ text }) => text)).length;
    return all.toSorted((a, b) => length(b) - length(a)).map(({ id }) => id);
  };
  const ammo = wordiest(weapons.all, (weapon) => describeWeapon(weapon, 3, rules, 'en'));
  const goods = wordiest(items.all, (item) => describeItem(item, 'en'));
  const offers = [
    ...ammo.slice(0, 3).map((weapon) => ({ weapon, tier: 3 })),
    ...goods.slice(0, 2).map((item) => ({ item })),
  ].map((offer) => ({ ...offer, price: 100, locked: false }));
  return { ...save, undo: undefined, state: { ...(save.state as object), offers } };
}

/** A save at each scene of a winning run, as crowded as it gets. */
function recordScenes() {
  const run = playUntil<DefenseView>(game, 'greedy', ({ phase }) => phase === 'won', {
    character: 'meme_wizard',
    add: { items: ['burner', 'touch_grass', 'chilli'] },
  });
  const { seed, options, actions } = run.replay();
  const session = Session.start(game.engines.run, seed, options as object);
  const saves: Record<string, unknown> = { first: session.save() };
  for (const action of actions as Parameters<typeof session.apply>[0][]) {
    const { phase, wave, chestItem, shop } = session.view();
    const scene = chestItem ? 'loot' : phase;
    if (wave >= 17 && !shop?.offers.includes(undefined)) saves[scene] ??= session.save();
    session.apply(action);
  }
  expect(session.view().phase).toBe('won');
  saves.wordy = withWordiestOffers(saves.shop as Save);
  saves.won = session.save();
  session.apply({ type: 'retire' });
  const lost = playUntil(game, 'miser', () => false);
  return { ...saves, victory: session.save(), defeat: lost.save() } as typeof saves;
}

let recorded: ReturnType<typeof recordScenes> | undefined;

async function open(page: Page, scene: string) {
  await putSave(page, 'defense', (recorded ??= recordScenes())[scene]);
  await page.goto('#/defense');
  await page.locator('.defense-board').waitFor();
}

for (const locale of ['en-GB', 'zh-CN'])
  test.describe(`in ${locale}`, { tag: '@release' }, () => {
    test.use({ locale });

    async function check(page: Page, scene: string, more?: () => Promise<void>) {
      await atEachSize(page, async (size) => {
        await expectInSight(page.locator('.hud').locator('h1, [role=timer], [role=meter], button'));
        await more?.();
        await page.screenshot({
          path: `test-results/screens/${size}-${locale}-warrior-${scene}.png`,
        });
      });
    }

    test('the shop shows every name, and the details of what is picked', async ({ page }) => {
      for (const scene of ['first', 'wordy']) {
        await open(page, scene);
        await check(page, scene, async () => {
          await expectInSight(page.locator('.offer button, .shop-buttons button, .shop h2'));
          await expectInSight(page.locator('.slot, .gauge, .bench > button'));
          const { width, height } = (await page.locator('.inspector').boundingBox())!;
          expect.soft(Math.min(width, height)).toBeGreaterThan(120);
          for (const offer of await page.locator('.offer-face').all()) {
            await offer.focus();
            await expectInSight(page.locator('.inspector').locator('h2, h2 ~ span'));
          }
        });
      }
    });

    test('every choice and report can be read and answered', async ({ page }) => {
      await page.goto('#/defense');
      await page.locator('.offer').first().waitFor();
      await atEachSize(page, () => expectInSight(page.locator('main button'), { scroll: true }));
      for (const scene of ['wave', 'levelUp', 'chest', 'loot', 'won', 'victory', 'defeat']) {
        await open(page, scene);
        const panel = page.locator('main section[aria-labelledby]');
        await check(page, scene, () =>
          expectInSight(
            scene === 'wave'
              ? page.locator('.stage > button, .slot')
              : panel.locator('h2, .offer, .button, :has(> .chest)'),
            { scroll: scene === 'victory' || scene === 'defeat' },
          ),
        );
      }
    });

    test('the windows and the replay fit', async ({ page }) => {
      await open(page, 'shop');
      const dialog = page.getByRole('dialog');
      for (const name of [/^(Stats and log|属性与记录)$/, /^(Menu|菜单)$/]) {
        await page.keyboard.press('Escape');
        await button(page, name).click();
        await atEachSize(page, () => expectInSight(dialog.locator('button'), { scroll: true }));
      }
      await button(page, /^(Watch replay|观看回放)$/).click();
      await page.getByRole('slider').waitFor();
      await check(page, 'replay', () =>
        expectInSight(page.locator('input[type=range], .slot, .offer-name'), { atLeast: 8 }),
      );
    });

    test.describe('after a wave', () => {
      test.use({ packs: ['short-waves.yaml'] });
      test('the summary can be left', async ({ page }) => {
        await page.goto('#/defense?seed=test');
        await page.locator('.offer button').first().click();
        await page.locator('.shop-buttons .button-primary').click();
        const panel = page.locator('main > section');
        await panel.waitFor();
        await check(page, 'summary', () =>
          expectInSight(panel.locator('h2, li:first-child, button')),
        );
      });
    });
  });

test(
  'a victory names the last wave, and only endless mode goes past it',
  { tag: '@release' },
  async ({ page }) => {
    const heading = page.getByRole('heading', { level: 1 });
    for (const scene of ['victory', 'won']) {
      await open(page, scene);
      await expect(heading).toHaveText('Wave 20/20');
    }
    await button(page, 'Endless mode').click();
    await expect(heading).toHaveText('Wave 21/∞');
  },
);

test('a fraction of maximum HP reads the same in the bar and the stats', async ({ page }) => {
  const options = { add: { items: ['burner', 'noodles'] } };
  await putSave(page, 'defense', Session.start(game.engines.run, 1, options).save());
  await page.goto('#/defense');
  await expect(page.getByRole('meter', { name: 'HP' })).toHaveText('68.4/68.4');
  await expect(page.getByRole('list', { name: 'Stats' })).toContainText('Max HP68.4');
});

test('a bonus shows what its stat becomes', { tag: '@release' }, async ({ page }) => {
  await open(page, 'levelUp');
  const choice = page.getByRole('region', { name: 'Level up' }).getByRole('button').first();
  const [, stat, total] = /\+\S+ (.+)\n[^]*→ (\S+)$/.exec(await choice.innerText())!;
  await choice.click();
  await expect(page.getByRole('list', { name: 'Stats' })).toContainText(`${stat}${total}`);
});

for (const [pace, lengths] of [
  ['normal', [160]],
  ['fast', [72]],
  ['instant', []],
] as const)
  test.describe(`with Animation on ${pace}`, { tag: '@release' }, () => {
    test.use({ pace, reducedMotion: 'no-preference', packs: ['short-waves.yaml'] });
    test('pieces kick for as long as it says', async ({ page }) => {
      const seen = new Set<number>();
      await page.exposeFunction('noteAnimation', (length: number) => seen.add(length));
      await page.addInitScript(() => {
        const { animate } = Element.prototype;
        Element.prototype.animate = function (frames, timing) {
          const animation = animate.call(this, frames, timing);
          if (this.closest('.tile'))
            Reflect.get(window, 'noteAnimation')(animation.effect!.getTiming().duration);
          return animation;
        };
      });
      await page.goto('#/defense?seed=test');
      await page.getByRole('button', { name: /^Keyboard Warrior/ }).click();
      await button(page, 'Start wave 1').click();
      await button(page, 'Go on').waitFor();
      expect([...seen]).toEqual(lengths);
    });
  });
