import type { Page } from '@playwright/test';
import { button, expect, expectAccessible, flickTo, saved, test } from './fixtures.ts';

const cell = (page: Page, row: number, col: number) =>
  page.getByRole('button', { name: `Row ${row}, column ${col}:` });
const gold = (page: Page) => page.getByRole('img', { name: /^Gold / });
const secondsLeft = async (page: Page) => parseInt((await page.getByRole('timer').textContent())!);

async function openShop(page: Page) {
  await page.goto('#/defense?seed=test');
  await page.getByRole('button', { name: /^Keyboard Warrior/ }).click();
  await expect(button(page, 'Start wave 1')).toBeVisible();
}

/** Holds a piece over a place with the mouse, without letting go. */
async function dragOver(page: Page, from: ReturnType<typeof cell>, to: ReturnType<typeof cell>) {
  await from.hover();
  await page.mouse.down();
  const box = (await to.boundingBox())!;
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 6 });
}

/** dnd-kit swallows clicks for a moment after a drop. */
async function drop(page: Page) {
  await page.mouse.up();
  await page.waitForTimeout(100);
}

test('two clicks from the home screen, a new player has a bay, a shop and a hint', async ({
  page,
}) => {
  await page.goto('');
  await page.getByRole('region', { name: 'Keyboard Warrior vs. Trolls' }).getByRole('link').click();
  await expect(page.getByRole('group', { name: 'Difficulty' }).getByRole('button')).toHaveCount(4);
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Keyboard Warrior/ }).click();
  await expect(page.getByText('Buy ammo, and put the most')).toBeVisible();
  await expectAccessible(page);
});

test.describe('with a known bay', () => {
  test.use({ packs: ['short-waves.yaml'] });
  test.beforeEach(({ page }) => openShop(page));

  test('an offer is bought, taken back, locked through a reroll, and a piece is sold', async ({
    page,
  }) => {
    const buy = page.getByRole('button', { name: /^Buy / }).first();
    const label = (await buy.getAttribute('aria-label'))!;
    await buy.click();
    await expect(gold(page)).toHaveText(String(300 - Number(/\d+$/.exec(label))));
    await button(page, 'Undo').click();
    await page
      .getByRole('button', { name: /^Lock / })
      .first()
      .click();
    await page.getByRole('button', { name: /^Reroll/ }).click();
    await expect(buy).toHaveAccessibleName(label);
    await expect(button(page, 'Undo')).toBeDisabled();

    await page.getByRole('button', { name: /^Add column/ }).click();
    await expect(cell(page, 5, 4)).toBeVisible();
    await dragOver(page, cell(page, 3, 3), button(page, 'Sell'));
    await drop(page);
    await expect(page.getByRole('log')).toContainText('Sold for 5 gold.');
  });

  test('a piece lands where it is let go, not on a cell that it passed', async ({ page }) => {
    await dragOver(page, cell(page, 3, 3), cell(page, 3, 2));
    await expect(cell(page, 3, 2)).toHaveAttribute('data-over');
    await flickTo(button(page, /^Sell/));
    await expect(page.getByRole('log')).toContainText('Sold for 5 gold.');
  });

  test('ammo is dragged from the shop into a cell', async ({ page }) => {
    await dragOver(page, page.locator('[data-kind=ammo] .offer-face').first(), cell(page, 2, 3));
    await drop(page);
    await expect(cell(page, 2, 3)).toHaveAccessibleName(/tier 1$/);
    await expect(gold(page)).not.toHaveText('300');
  });

  test('a drag shows its change in damage before the drop, and that is what happens', async ({
    page,
  }) => {
    const dps = page.getByRole('img', { name: /^Damage a second/ });
    await expect(dps).toHaveText('40');
    await dragOver(page, cell(page, 3, 3), cell(page, 3, 2));
    await expect(cell(page, 3, 2)).toHaveAccessibleName(/empty; \+10 damage a second/);
    await drop(page);
    await expect(cell(page, 3, 2)).toHaveAccessibleName(/<b>Fan<\/b>, tier 1/);
    await expect(dps).toHaveText('50');
  });

  test('equal pieces merge when one is dropped on the other', async ({ page }) => {
    await dragOver(page, cell(page, 1, 1), cell(page, 5, 1));
    await expect(cell(page, 5, 1)).toHaveAccessibleName(/merges/);
    await drop(page);
    await expect(cell(page, 5, 1)).toHaveAccessibleName(/Pistol, tier 2$/);
    await expect(cell(page, 1, 1)).toHaveAccessibleName(/empty$/);
  });

  test(
    'a piece dropped outside the grid, or whose drag is interrupted, goes back',
    { tag: '@release' },
    async ({ page }) => {
      await dragOver(page, cell(page, 1, 1), page.getByRole('timer'));
      await drop(page);
      for (const interrupt of [
        () => page.keyboard.press('Escape'),
        () => page.evaluate(() => document.dispatchEvent(new PointerEvent('pointercancel'))),
      ]) {
        await dragOver(page, cell(page, 1, 1), cell(page, 2, 2));
        await interrupt();
        await drop(page);
        await expect(cell(page, 1, 1)).toHaveAccessibleName(/Pistol, tier 1$/);
        await expect(cell(page, 1, 1)).toHaveAttribute('aria-pressed', 'false');
      }
      await cell(page, 1, 1).click();
      await cell(page, 2, 2).click();
      await expect(cell(page, 2, 2)).toHaveAccessibleName(/Pistol/);
    },
  );

  test('the keyboard moves a piece across the bay and onto the bench', async ({ page }) => {
    await cell(page, 1, 1).focus();
    for (const key of ['Enter', 'ArrowRight', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
    await expect(cell(page, 2, 2)).toHaveAccessibleName(/Pistol, tier 1$/);
    for (const key of ['Space', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Space'])
      await page.keyboard.press(key);
    await expect(button(page, 'Bench 2: Pistol, tier 1')).toBeFocused();
    for (const row of [5, 3]) await cell(page, row, 1).press('Enter');
    await expect(cell(page, 5, 1)).toHaveAccessibleName(/Beam, tier 1$/);
  });

  test('a wave is cleared, a level taken and a chest opened; then the run is lost and begun again', async ({
    page,
  }) => {
    await button(page, 'Start wave 1').click();
    await expect(page.getByRole('list', { name: 'Damage by piece' })).toContainText('Beam');
    await expectAccessible(page);
    await button(page, 'Go on').click();
    await expectAccessible(page);
    await page.getByRole('region', { name: 'Level up' }).getByRole('button').first().click();
    await button(page, 'Open it').click();
    await button(page, 'Keep').click();
    await expect(page.getByRole('list', { name: 'Items' }).getByRole('listitem')).toHaveCount(2);

    await button(page, 'Start wave 2').click();
    await expect(page.getByRole('heading', { name: 'Game over' })).toBeVisible();
    await expectAccessible(page);
    await button(page, 'New run').click();
    await page.getByRole('button', { name: /^Keyboard Warrior/ }).click();
    await expect(gold(page)).toHaveText('300');
  });

  test('holding C gathers XP early, and the level-up pauses the wave', async ({ page }) => {
    await button(page, 'Start wave 1').click();
    await page.keyboard.down('c');
    await expect(page.getByRole('heading', { name: 'Level up' })).toBeVisible();
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Wave 1');
    await page.keyboard.press('2');
    await expect(page.getByRole('heading', { name: 'Wave 1 cleared' })).toBeVisible();
  });
});

test.describe('on a phone', () => {
  test.use({
    packs: ['short-waves.yaml'],
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
  });

  test('tapping one thing after another only reads them', async ({ page }) => {
    await openShop(page);
    const details = page.getByRole('region', { name: 'Details' }).getByRole('heading');
    await page.locator('[data-kind=ammo] .offer-face').first().tap();
    for (const [row, name] of [
      [1, 'Pistol'],
      [5, 'Pistol'],
      [3, 'Beam'],
      [1, 'Pistol'],
    ] as const) {
      await cell(page, row, 1).tap();
      await expect(cell(page, row, 1)).toHaveAttribute('aria-pressed', 'true');
      await expect(details).toContainText(name);
    }
    await expect(page.getByRole('log')).toBeEmpty();
    await button(page, 'Move').tap();
    await cell(page, 3, 1).tap();
    await expect(cell(page, 1, 1)).toHaveAccessibleName(/Beam, tier 1$/);
  });

  test('taps move, merge and buy', { tag: '@release' }, async ({ page }) => {
    await openShop(page);
    await cell(page, 1, 1).tap();
    await cell(page, 2, 2).tap();
    await expect(cell(page, 2, 2)).toHaveAccessibleName(/Pistol, tier 1$/);
    await cell(page, 2, 2).tap();
    await button(page, 'Move').tap();
    await cell(page, 5, 1).tap();
    await expect(cell(page, 5, 1)).toHaveAccessibleName(/Pistol, tier 2$/);
    await page.locator('[data-kind=ammo] .offer-face').first().tap();
    await cell(page, 1, 3).tap();
    await expect(cell(page, 1, 3)).toHaveAccessibleName(/tier 1$/);
    await expect(button(page, 'Start wave 1')).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
  });
});

test.describe('in a long wave', () => {
  test.use({ packs: ['long-wave.yaml'] });
  test.beforeEach(async ({ page }) => {
    await openShop(page);
    await button(page, 'Start wave 1').click();
    await expect(page.getByRole('timer')).toHaveText(/59\ds/);
  });

  test(
    'a hidden tab pauses and saves, and the wave resumes from there after a reload',
    { tag: '@release' },
    async ({ page }) => {
      await cell(page, 1, 1).click();
      await cell(page, 1, 3).click();
      await expect.poll(() => secondsLeft(page)).toBeLessThan(598);
      await page.evaluate(() => {
        Object.defineProperty(document, 'hidden', { value: true });
        document.dispatchEvent(new Event('visibilitychange'));
      });
      await expect(button(page, 'Resume')).toBeVisible();
      await saved(page);
      const left = await secondsLeft(page);
      await page.reload();
      await expect(cell(page, 1, 3)).toHaveAccessibleName(/Pistol/);
      expect(await secondsLeft(page)).toBe(left);
      await button(page, 'Resume').click();
      await expect.poll(() => secondsLeft(page)).toBeLessThan(left);
    },
  );

  test(
    'time that the page slept through is not played in a burst',
    { tag: '@release' },
    async ({ page }) => {
      // From here on, every frame's timestamp is five minutes later.
      await page.evaluate(() => {
        const request = requestAnimationFrame;
        window.requestAnimationFrame = (callback) => request((now) => callback(now + 300_000));
      });
      const left = await secondsLeft(page);
      await expect.poll(() => secondsLeft(page)).toBeLessThan(left);
      expect(await secondsLeft(page)).toBeGreaterThan(left - 100);
    },
  );

  test(
    'the field is drawn again after its WebGL context is lost, twice in a row',
    { tag: '@release' },
    async ({ page }) => {
      await expect.poll(() => secondsLeft(page)).toBeLessThan(598);
      await page.keyboard.press('p');
      await saved(page);
      // The app takes WebGL only for a graphics card, so it is kept from seeing that there is none.
      await page.addInitScript(() => {
        const { getParameter } = WebGLRenderingContext.prototype;
        WebGLRenderingContext.prototype.getParameter = function (name) {
          const value = getParameter.call(this, name);
          return typeof value === 'string' ? 'A graphics card' : value;
        };
        const { getContext } = HTMLCanvasElement.prototype;
        Object.assign(HTMLCanvasElement.prototype, {
          getContext(type: string, options: object) {
            return getContext.call(this as unknown as HTMLCanvasElement, type, {
              ...options,
              failIfMajorPerformanceCaveat: false,
            });
          },
        });
      });
      await page.reload();
      await page.locator('canvas').waitFor();
      await page.addStyleTag({ content: '.stage > button { display: none }' });
      const field = page.getByRole('img', { name: 'The field' });
      const blank = await field.screenshot({ style: 'canvas { opacity: 0 }' });
      for (let loss = 0; loss < 2; loss++) {
        const canvas = await page.locator('canvas').elementHandle();
        await canvas!.evaluate((each: HTMLCanvasElement) =>
          each.getContext('webgl2')!.getExtension('WEBGL_lose_context')!.loseContext(),
        );
        await canvas!.waitForElementState('hidden');
        await expect(page.locator('canvas')).toHaveCount(1);
        await expect.poll(async () => (await field.screenshot()).equals(blank)).toBe(false);
      }
    },
  );

  test('leaving while Pixi starts is safe', { tag: '@release' }, async ({ page }) => {
    for (let visit = 0; visit < 4; visit++) {
      await page.evaluate(() => (location.hash = '#/'));
      await page.getByRole('link', { name: 'Continue' }).click();
      await page.locator('.defense-board').waitFor();
    }
    await expect(page.locator('canvas')).toHaveCount(1);
    await button(page, 'Resume').click();
    await button(page, 'Speed 1×').click();
    await button(page, 'Speed 2×').click();
    await expect(button(page, 'Speed 4×')).toBeVisible();
  });
});
