import type { Locator, Page } from '@playwright/test';
import { button, expect, saved, test } from './fixtures.ts';
import { GAMES } from './games.ts';
import { card, EDGE, hand, openRun } from './salu.ts';
import { putSave, storedSave } from './saves.ts';
import { caseSave } from './staged.ts';

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

async function openCase(page: Page, name: string) {
  await putSave(page, 'cards', caseSave(name));
  await page.goto('#/cards');
}

async function actionsIn(page: Page, game: string) {
  await saved(page);
  const { replay } = (await storedSave(page, game)) as { replay: { actions: { type: string }[] } };
  return replay.actions.map(({ type }) => type);
}

/** Taps one place over and over, whatever comes to be there. Returns the actions that this made. */
async function tapsOn(control: Locator, taps: number, game = 'cards') {
  const page = control.page();
  const before = (await actionsIn(page, game)).length;
  await control.click({ trial: true });
  const box = (await control.boundingBox())!;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const touch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  // The taps carry their own times, so that a slow machine does not spread them out.
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (let tap = 0; tap < taps; tap++) {
    const timestamp = start + tap * 0.15;
    const press = { x, y, timestamp, button: 'left', clickCount: tap + 1 } as const;
    const finger = { touchPoints: [{ x: x + 4 * (tap % 2), y }], timestamp };
    if (touch) {
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', ...finger });
      await devtools.send('Input.dispatchTouchEvent', {
        ...finger,
        type: 'touchEnd',
        touchPoints: [],
      });
    } else {
      await devtools.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...press });
      await devtools.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...press });
    }
    await page.waitForTimeout(150);
  }
  return (await actionsIn(page, game)).slice(before);
}

test.describe('with a mouse', () => {
  test.use({ viewport: { width: 1280, height: 720 } });

  test('a double click takes one card and skips nothing, and one on Continue enters no room', async ({
    page,
  }) => {
    await openCase(page, 'boss-reward');
    expect(await tapsOn(page.getByRole('button', { name: /, cost/ }).nth(1), 2)).toEqual(['take']);
    await button(page, 'Choose').first().click();
    expect(await tapsOn(button(page, 'Continue'), 2)).toEqual(['leave']);
  });

  test('a double click leaves open the dialog that it opened', async ({ page }) => {
    await openRun(page);
    await tapsOn(button(page, 'Menu'), 2);
    await expect(page.getByRole('dialog')).toBeVisible();
  });

  test('a control that stays answers every click, and any other at once', async ({ page }) => {
    await page.goto('#/rpg?seed=test');
    await GAMES.rpg.begin(page);
    expect(await tapsOn(button(page, /^Defend/), 2, 'rpg')).toEqual(['defend', 'defend']);

    await openRun(page);
    await card(page, 'Defend').click(EDGE);
    const undo = (await button(page, 'Undo').boundingBox())!;
    await page.mouse.click(undo.x + undo.width / 2, undo.y + undo.height / 2);
    await expect(hand(page)).toHaveCount(5);
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a double tap on the map takes no option of the event behind it', async ({ page }) => {
    await openCase(page, 'event-on-the-map');
    const node = page.getByRole('list', { name: /^Row/ }).getByRole('button').first();
    expect(await tapsOn(node, 2)).toHaveLength(1);
  });

  test('two taps play a card, and a third does not play the next', async ({ page }) => {
    await openRun(page);
    expect(await tapsOn(hand(page).last(), 4)).toEqual(['play']);
  });

  test.describe(() => {
    test.use({ packs: ['short-waves.yaml'] });
    test.beforeEach(async ({ page }) => {
      await page.goto('#/defense?seed=test');
      await button(page, /^Keyboard Warrior/).tap();
      await button(page, 'Start wave 1').tap();
    });

    test('a level-up that interrupts the wave is covered as it appears', async ({ page }) => {
      await page.keyboard.down('c');
      const reachable = await page.evaluate(
        () =>
          new Promise((resolve) =>
            new MutationObserver(() => {
              const choices = [...document.querySelectorAll('.stage section li button')];
              const canBeTapped = (choice: Element) => {
                const { x, y, width, height } = choice.getBoundingClientRect();
                return choice.contains(document.elementFromPoint(x + width / 2, y + height / 2));
              };
              if (choices.length > 0) resolve(choices.map(canBeTapped));
            }).observe(document.body, { subtree: true, childList: true }),
          ),
      );
      expect(reachable).toEqual([false, false, false]);
    });

    test('a double tap on a chest only opens it', { tag: '@release' }, async ({ page }) => {
      await button(page, 'Go on').tap();
      await page.getByRole('region', { name: 'Level up' }).getByRole('button').first().tap();
      expect(await tapsOn(button(page, 'Open it'), 3, 'defense')).toEqual(['openChest']);
    });
  });

  test.describe(() => {
    test.use({ packs: ['quick-saga.yaml'] });

    test(
      'taps after a killing blow leave the report up, and a double tap sells one thing',
      { tag: '@release' },
      async ({ page }) => {
        await page.goto('#/rpg?seed=test');
        await button(page, /^Train in Coral Nursery/).tap();
        for (let fight = 0; fight < 2; fight++) {
          await button(page, 'Explore').tap();
          expect(new Set(await tapsOn(button(page, /^Attack/), 8, 'rpg'))).toEqual(
            new Set(['attack']),
          );
          await expect(page.getByRole('heading', { name: 'Victory' })).toBeVisible();
          await button(page, 'Continue').tap();
        }
        await button(page, 'To town').tap();
        await button(page, /^Market/).tap();
        expect(await tapsOn(button(page, /^Sell(?! junk)/).first(), 2, 'rpg')).toEqual([
          'sellGear',
        ]);
      },
    );
  });
});
