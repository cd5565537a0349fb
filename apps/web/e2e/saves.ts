import { Seat, Session, type LoadedGame, type Game } from '@game/kernel';
import type { Page } from '@playwright/test';
import { button, expect } from './fixtures.ts';

/** Lets a bot play to the end, or to the first moment that `isThere` accepts. */
export function playUntil<View>(
  game: LoadedGame,
  bot: string,
  isThere: (view: View, taken: number) => boolean | undefined,
  options: object = {},
): Session<Game> {
  const session = Session.start(game.engines.run, 'stored', options);
  const seat = new Seat(session, 1);
  for (
    let taken = 0;
    session.outcome() === 'ongoing' && !isThere(session.view() as View, taken);
    taken++
  )
    session.apply(seat.ask(game.bots[bot]!));
  return session;
}

/** Reads a game's entry among the saves, after writing `entry` if it is given. */
function visitSaves(page: Page, game: string, entry?: object) {
  return page.evaluate(
    ([game, entry]) =>
      new Promise<{ save: Record<string, unknown> } | undefined>((resolve) => {
        const opening = indexedDB.open('triptych');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction('saves', 'readwrite');
          if (entry) transaction.objectStore('saves').put(JSON.parse(entry), game!);
          const reading = transaction.objectStore('saves').get(game!);
          transaction.oncomplete = () => resolve((opening.result.close(), reading.result));
        };
      }),
    [game, entry && JSON.stringify(entry)],
  );
}

export const storedSave = async (page: Page, game: string) => (await visitSaves(page, game))?.save;

/** Leaves the page on the home screen, with this in place of the game's save. */
export async function putSave(page: Page, game: string, save: unknown) {
  await page.goto('#/');
  // Opened before the app has made it, the database would have no stores.
  await expect
    .poll(() => page.evaluate(() => indexedDB.databases()))
    .toContainEqual(expect.objectContaining({ name: 'triptych' }));
  await visitSaves(page, game, { revision: 1, save });
}

export async function importSave(page: Page, buffer: Buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Import save').click(),
  ]);
  await chooser.setFiles({ name: 'mine.json', mimeType: 'application/json', buffer });
}
