import { expect, type Page } from '@playwright/test';
import { button, saved } from './fixtures.ts';

export const hand = (page: Page) => page.getByRole('list', { name: 'Hand' }).getByRole('button');
export const card = (page: Page, name: string) =>
  page.getByRole('button', { name: new RegExp(`^${name}, cost`) }).first();
export const hp = (page: Page, name: string) =>
  page.getByRole('group', { name, exact: true }).getByRole('meter');

/** Cards overlap, so a press goes to the part of one that shows. */
export const EDGE = { position: { x: 14, y: 70 } };

export const pickIronclad = (page: Page) => button(page, /^(Ironclad|铁甲战士) /).click();

export async function openRun(page: Page, seed = 'test') {
  await page.goto(`#/cards?seed=${seed}`);
  await pickIronclad(page);
  await expect(page.locator('.hand-slot').first()).toBeVisible();
  await saved(page);
}

/** All that a player can read of the battle. */
export function board(page: Page) {
  return page
    .locator('.battle [aria-label], .battle [role=meter]')
    .evaluateAll((all) =>
      all.map(
        (each) => `${each.getAttribute('aria-label')} ${each.getAttribute('aria-valuenow') ?? ''}`,
      ),
    );
}

/** Clicks whatever card can be played, and otherwise ends the turn, until the battle is over. */
export async function clickThroughBattle(page: Page) {
  for (let clicks = 0; await page.locator('.battle:not([inert])').count(); clicks++) {
    expect(clicks).toBeLessThan(200);
    const [target, playable] = [
      page.getByRole('button', { name: /^Target / }),
      page.locator('.hand [aria-disabled=false]'),
    ];
    if (await target.count()) await target.first().click();
    else if (await playable.count()) await playable.last().click(EDGE);
    else await button(page, 'End turn').click();
  }
}
