import type { Locator, Page } from '@playwright/test';

/** The page, or one game's box in it. */
type Screen = Page | Locator;

const press = (page: Screen, name: RegExp) => page.getByRole('button', { name }).first().click();

/** How to begin each game, and a move that can be made several times. */
export const GAMES = {
  cards: {
    begin: (page: Screen) => press(page, /^Ironclad /),
    move: (page: Screen) => press(page, /^End turn/),
  },
  defense: {
    begin: (page: Screen) => press(page, /^Keyboard Warrior/),
    move: (page: Screen) => press(page, /^Lock/),
  },
  rpg: {
    begin: async (page: Screen) => {
      await press(page, /^Train in Coral Nursery/);
      await press(page, /^Train in Coral Nursery/);
    },
    move: (page: Screen) => press(page, /^Defend/),
  },
};
