import { button, expect, expectAccessible, flickTo, test } from './fixtures.ts';
import { card, clickThroughBattle, EDGE, hand, hp, openRun, pickIronclad } from './salu.ts';

test('two clicks from the home screen, a new player has a hand and a hint', async ({ page }) => {
  await page.goto('');
  await expectAccessible(page);
  await page.getByRole('region', { name: 'Salu' }).getByRole('link', { name: 'Play' }).click();
  await expect(page.getByRole('heading', { name: 'Who climbs?' })).toBeVisible();
  await expectAccessible(page);
  await pickIronclad(page);
  await expect(hand(page)).toHaveCount(5);
  await expect(page.getByText('Pick a card, or drag it up')).toBeVisible();
  await expectAccessible(page);
});

test('a battle is won by clicking, and its reward joins the deck', async ({ page }) => {
  await openRun(page);
  await clickThroughBattle(page);
  await expect(page.getByRole('heading', { name: 'Fight won' })).toBeVisible();
  await expectAccessible(page);
  await card(page, '.+').click();
  await expect(button(page, 'Deck 14')).toBeVisible();
});

test(
  'a run is lost by standing still, and another begins',
  { tag: '@release' },
  async ({ page }) => {
    await openRun(page);
    const defeat = page.getByRole('heading', { name: 'Defeat' });
    for (let turn = 0; turn < 40 && !(await defeat.isVisible()); turn++)
      await page.keyboard.press('e');
    await expect(page.getByLabel('Share the seed test')).toHaveValue(/#\/cards\?seed=test$/);
    await expectAccessible(page);
    await button(page, 'New run').click();
    await pickIronclad(page);
    await expect(hp(page, 'Ironclad')).toHaveText('80/80');
  },
);

test.describe('with a known hand', () => {
  test.use({ packs: ['drill.yaml'] });
  test.beforeEach(({ page }) => openRun(page));

  test('a card shows and explains the number that it then deals', async ({ page }) => {
    await card(page, 'Bash').click(EDGE);
    await button(page, 'Target Post 2').click();
    await card(page, 'Strike').click(EDGE);
    await button(page, 'Target Post 2').hover();
    await expect(card(page, 'Strike')).toHaveAccessibleName(/Deal 9 damage/);
    await expect(page.getByRole('tooltip')).toHaveText(/Base\s*6\s*Vulnerable\s*×1.5\s*9/);
    await button(page, 'Target Post 2').click();
    await expect(hp(page, 'Post 2')).toHaveText('13/30');
    await expect(page.getByRole('log')).toHaveText('You play Strike. Post 2 takes 9 damage.');
    await button(page, 'Log').click();
    await expect(page.getByRole('dialog')).toContainText('Post 2 gains 2 Vulnerable.');
    await expectAccessible(page);
  });

  test('a card is dragged onto an enemy, and goes back if dropped short or interrupted', async ({
    page,
  }) => {
    const from = { sourcePosition: EDGE.position, steps: 6 };
    await card(page, 'Strike').dragTo(button(page, /^Energy/), from);
    await card(page, 'Strike').hover(EDGE);
    await page.mouse.down();
    await page.mouse.move(900, 400, { steps: 6 });
    await page.keyboard.press('Escape');
    await page.mouse.up();
    await expect(hand(page)).toHaveCount(5);
    await card(page, 'Strike').dragTo(hp(page, 'Post 2'), from);
    await expect(hp(page, 'Post 2')).toHaveText('24/30');
    await expect(hp(page, 'Post 1')).toHaveText('30/30');
  });

  test('a card lands where it is let go, not on an enemy that it passed', async ({ page }) => {
    await card(page, 'Strike').hover(EDGE);
    await page.mouse.down();
    const box = (await hp(page, 'Post 1').boundingBox())!;
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 6 });
    await expect(page.locator('.card-glow.rotate-3')).toBeVisible();
    await flickTo(hp(page, 'Post 2'));
    await expect(hp(page, 'Post 2')).toHaveText('24/30');
  });

  test('the keyboard alone plays, aims, undoes and ends the turn', async ({ page }) => {
    const strike = card(page, 'Strike');
    for (
      let tabs = 0;
      tabs < 8 && !(await strike.evaluate((each) => each.matches(':focus')));
      tabs++
    )
      await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expect(button(page, 'Target Post 1')).toBeFocused();
    await page.keyboard.press('2');
    await expect(hp(page, 'Post 2')).toHaveText('24/30');
    await page.keyboard.press('u');
    await expect(hp(page, 'Post 2')).toHaveText('30/30');
    await page.keyboard.press('e');
    await expect(hp(page, 'Ironclad')).toHaveText('78/80');
    await expect(button(page, 'Undo')).toBeDisabled();
  });

  test(
    'a card stops for a choice, which can be taken back or finished early',
    { tag: '@release' },
    async ({ page }) => {
      await card(page, 'Sift').click(EDGE);
      await expectAccessible(page);
      await button(page, 'Take back').click();
      await card(page, 'Sift').click(EDGE);
      await page
        .getByRole('region')
        .getByRole('button', { name: /^Defend/ })
        .click();
      await button(page, 'Done').click();
      await expect(button(page, 'Block 4')).toBeVisible();
      await button(page, 'Exhausted 1').click();
      await expect(page.getByRole('dialog')).toContainText('Defend');
    },
  );

  test("a pack's markup stays text, and the last fight wins the run", async ({ page }) => {
    await expect(page.locator('img[src=x]')).toHaveCount(0);
    for (let act = 1; act <= 3; act++) {
      if (act > 1) await button(page, /^Boss/).click();
      await card(page, '<img src=x onerror=alert\\(1\\)>').click(EDGE);
      await card(page, 'Bash').click(EDGE);
      await button(page, 'Target Post 1').click();
      await card(page, 'Strike').click(EDGE);
    }
    await expect(page.getByRole('heading', { name: 'Victory' })).toBeVisible();
  });
});

test.describe('on a Chinese phone', () => {
  test.use({
    packs: ['drill.yaml'],
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    locale: 'zh-CN',
  });

  test('a tap lifts a card and a second plays it, and the language can be changed', async ({
    page,
  }) => {
    await openRun(page);
    const named = (name: RegExp) => page.getByRole('button', { name });
    await named(/^防御，/).tap(EDGE);
    await expect(button(page, '能量 3')).toBeVisible();
    await named(/^防御，/).tap(EDGE);
    await expect(button(page, '格挡 5')).toBeVisible();
    await named(/^打击，/).tap(EDGE);
    await button(page, '以Post 2为目标').tap();
    await expect(hp(page, 'Post 2')).toHaveText('24/30');
    await button(page, '燃烧之血').tap();
    await expect(page.getByRole('tooltip')).toContainText('回复6点生命');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

    await button(page, '菜单').tap();
    await button(page, 'English').tap();
    await page.reload();
    await expect(button(page, 'End turn')).toBeVisible();
  });
});

test.describe('with animation', () => {
  test.use({ packs: ['drill.yaml'], pace: 'normal', reducedMotion: 'no-preference' });

  test('the rules do not wait for it', async ({ page }) => {
    await openRun(page);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    for (let turn = 0; turn < 3; turn++) await page.keyboard.press('e');
    await expect(page.locator('.battle')).toHaveAttribute('data-animating', 'true');
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Turn 4');
    await page.keyboard.press('Escape');
    await expect(hp(page, 'Ironclad')).toHaveText('74/80');
  });

  test(
    'leaving while Pixi starts is safe, and leaves one canvas on return',
    { tag: '@release' },
    async ({ page }) => {
      await openRun(page);
      await page.goto('');
      for (let visit = 0; visit < 4; visit++) {
        await page.evaluate(() => (location.hash = '#/cards'));
        await page.locator('.battle').waitFor();
        await page.evaluate(() => (location.hash = '#/'));
      }
      await page.getByRole('link', { name: 'Continue' }).click();
      await expect(page.locator('canvas')).toHaveCount(1);
      await card(page, 'Defend').click(EDGE);
      await expect(button(page, 'Block 5')).toBeVisible();
      // Pixi draws its sparks meanwhile, and an error in that would fail the test.
      await expect(page.getByText('+5 Block')).toBeHidden();
    },
  );
});
