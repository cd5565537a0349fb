// A designer's way: the installed command, a new game, its archive on a host, and a first win.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { beforeAll, expect, test } from 'vitest';
import { host } from '../../../apps/web/e2e/own-game.ts';
import { expectPage, photograph, visit } from '../harness/browser.ts';
import { command, newProject, repository } from '../harness/projects.ts';

const project = newProject();
beforeAll(() => project.npm('install', '--offline', command.tarball));

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).first();

/** Makes a move again and again until something shows. A move may find its button gone. */
async function until(page: Page, done: string | RegExp, move: () => Promise<unknown>) {
  const heading = page.getByRole('heading', { name: done }).first();
  await expectPage(async () => {
    if (!(await heading.isVisible())) await move();
    expect(await heading.isVisible()).toBe(true);
  }).toPass({ timeout: 70_000, intervals: [200] });
}

const SOON = { timeout: 2000 };

async function winAtCards(page: Page, hero: RegExp) {
  await button(page, hero).click();
  await until(page, 'Fight won', async () => {
    const [target, playable] = [
      button(page, /^Target /),
      page.locator('.hand [aria-disabled=false]'),
    ];
    if (await target.count()) await target.click(SOON);
    else if (await playable.count())
      await playable.last().click({ ...SOON, position: { x: 14, y: 70 } });
    else await button(page, 'End turn').click(SOON);
  });
}

const WINS = {
  cards: (page: Page) => winAtCards(page, /^Fox /),
  async defense(page: Page) {
    await button(page, /^Hedgehog /).click();
    await button(page, 'Start wave 1').click();
    await until(page, /^Wave 1 /, () =>
      page.getByRole('region', { name: 'Level up' }).getByRole('button').first().click(SOON),
    );
    await expectPage(button(page, 'Go on')).toBeVisible();
  },
  rpg: (page: Page) =>
    until(page, /^Victory/, () => button(page, /^(Attack|Train|Explore)/).click(SOON)),
};

/** Unpacks the archive as itch.io does, and opens it at a sub-path. */
async function publish(folder: string, id: string) {
  await project.game('build', folder, '--out', 'game.zip');
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(project.path('game.zip'))))) {
    mkdirSync(dirname(project.path('hosted', path)), { recursive: true });
    writeFileSync(project.path('hosted', path), bytes);
  }
  const page = await visit(await host(project.path('hosted')));
  // Without animations, a hand with nothing to play is one whose turn is over.
  await page.evaluate(
    (key) => localStorage.setItem(key, '{ "pace": "instant" }'),
    `${id}.settings`,
  );
  await page.reload();
  page.on('response', (response) => expect(response.status(), response.url()).toBeLessThan(400));
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  return page;
}

test.each(Object.entries(WINS))(
  'a new %s game meets its targets, and its first fight is won',
  async (genre, win) => {
    await project.game('new', `my-${genre}`, '--game', genre);
    // The command fails unless every target passes.
    await project.game('check', `my-${genre}`);
    const page = await publish(`my-${genre}`, `my-${genre}`);
    await expectPage(page).toHaveTitle(new RegExp(`^My ${genre}$`, 'i'));
    await win(page);
    await photograph(page, `new-${genre}`);
  },
);

test('so does the example', async () => {
  const tidefall = repository.path('apps/examples/tidefall');
  await project.game('check', tidefall);
  expect(
    JSON.parse(await project.game('pack', 'check', tidefall, '--runs', '20', '--json')),
  ).toMatchObject({ ok: true, warnings: [] });
  await winAtCards(await publish(tidefall, 'tidefall'), /^The Diver /);
});
