// What a player must be able to read and tap on each kind of screen.
import { expect, type Page } from '@playwright/test';
import { expectInSight } from './layout.ts';

const LEAST_FIGURE = 40;

/** Every control and line of text on top is in sight, or can be scrolled to. */
export async function expectAllInReach(page: Page) {
  const dialog = page.getByRole('dialog').last();
  const top = (await dialog.count()) ? dialog : page.locator('body');
  // Cards in hand overlap by design, and a term within a sentence is only as tall as its line.
  const apart =
    '[inert] *, .hand *, .sr-only, .sr-only *, [role=log] *, [role=tooltip] *, .underline';
  const things = top.locator(
    `:is(button, a, select, h1, h2, h3, p, [role=meter][class*=ring]):not(${apart})`,
  );
  await expectInSight(things.filter({ visible: true }), { scroll: true });
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

export async function expectSaluBattle(page: Page) {
  await expectInSight(page.locator('.foe .figure, .hero .figure'), { atLeast: LEAST_FIGURE });
  await expectInSight(
    page.locator('.intent, .fighter [role=meter], .fighter-name, .controls button, .card-cost'),
  );
  await expectAllInReach(page);
}

export async function expectSagaBattle(page: Page) {
  await expectInSight(page.locator('.rpg-figure'), { atLeast: LEAST_FIGURE });
  await expectInSight(page.locator('.stand button, .rpg-fighter [role=meter], .rpg-command'));
  await expectAllInReach(page);
}

/** Outside battle the way onward needs no scrolling. */
export async function expectRoom(page: Page) {
  const onward = page.locator(
    'main :is(button.map-node, .rpg-building, .button-primary, section .button):not([inert] *, aside *)',
  );
  await expectInSight(onward.last());
  await expectAllInReach(page);
}
