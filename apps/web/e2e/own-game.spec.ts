import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { Page, TestInfo } from '@playwright/test';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { BIN, button, downloaded, expect, expectAccessible, saved, test } from './fixtures.ts';
import { beginCards, host } from './own-game.ts';
import { card, EDGE, hp, openRun } from './salu.ts';

const TIDEFALL = fileURLToPath(new URL('../../examples/tidefall', import.meta.url));
const SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="alert(1)"><circle r="9"/></svg>';

function newGame(info: TestInfo, genre = 'cards') {
  const cwd = info.outputPath('foxfire');
  mkdirSync(cwd, { recursive: true });
  const game = (...args: string[]) =>
    execFileSync(process.execPath, [BIN, ...args], { cwd, stdio: 'pipe' });
  game('new', '.', '--game', genre);
  const edit = (file: string, from: string | RegExp, to: string) =>
    writeFileSync(join(cwd, file), readFileSync(join(cwd, file), 'utf8').replace(from, to));
  return { cwd, game, edit, dist: join(cwd, 'dist') };
}

const ONLY_SLASHES = [
  'pack.yaml',
  /deck: .*/,
  'deck: [slash, slash, slash, slash, slash]',
] as const;
const setSlash = (damage: string) =>
  ['cards.csv', /(?<=^slash,Slash,attack,starter,1,)\w+/m, damage] as const;
const shows = (page: Page, selector: string) =>
  expect
    .poll(() =>
      page
        .locator(selector)
        .first()
        .evaluate((image: HTMLImageElement) => image.naturalWidth),
    )
    .toBeGreaterThan(0);

test.describe('a built site', () => {
  test.use({ serviceWorkers: 'allow' });

  test('plays from a sub-path and offline, and the next build opens its save', async ({
    page,
  }, info) => {
    const { game, edit, dist } = newGame(info);
    edit(...ONLY_SLASHES);
    game('build');
    const site = await host(dist);
    await page.goto(`${site.url}index.html?v=1`);
    await expect(page).toHaveTitle('Foxfire');
    await expect(page.getByRole('link', { name: 'Lab' })).toBeHidden();
    await expectAccessible(page);
    await beginCards(page);
    await shows(page, '.card-art img');
    await button(page, 'End turn').click();
    await expect(page.locator('.hand [aria-disabled=false]')).toHaveCount(5);
    await saved(page);
    const left = await hp(page, 'Fox').innerText();
    expect(
      await page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name)),
    ).toEqual(['foxfire']);

    await page.waitForFunction(() => navigator.serviceWorker.controller);
    edit(...setSlash('11'));
    game('build');
    await page.reload();
    await button(page, 'Update now').click();
    await expect(card(page, 'Slash')).toContainText('Deal 11 damage');
    await site.stop();
    await page.reload();
    await expect(card(page, 'Slash')).toContainText('Deal 11 damage');
    await expect(hp(page, 'Fox')).toHaveText(left);
  });

  test('plays in another origin’s frame with all storage blocked, and says so', async ({
    page,
  }, info) => {
    const { game, dist } = newGame(info);
    game('build');
    const [site, portal] = [await host(dist), await host(dist)];
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException('Access is denied.', 'SecurityError');
      };
      for (const name of ['localStorage', 'sessionStorage', 'indexedDB', 'caches'])
        Object.defineProperty(window, name, { get });
      for (const name of ['serviceWorker', 'storage', 'locks'])
        Object.defineProperty(navigator, name, { get });
    });
    await page.goto(`${portal.origin}/frame?${site.url}`);
    const frame = page.frameLocator('iframe');
    await beginCards(frame);
    await expect(frame.getByText('Not saved: storage is full or blocked')).toBeVisible();
    await Promise.all([site.stop(), portal.stop()]);
  });
});

for (const [genre, own] of [
  ['cards', /endTurn/],
  ['defense', /startWave/],
  ['rpg', /"retell"|`retell`/],
] as const)
  test(
    `a ${genre} site holds its engine alone, with no stock content and no Lab`,
    { tag: genre === 'cards' ? [] : '@release' },
    () => {
      const { game, dist } = newGame(test.info(), genre);
      game('build');
      const files = readdirSync(dist, { recursive: true, withFileTypes: true }).filter((each) =>
        each.isFile(),
      );
      const all = files
        .map((file) => readFileSync(join(file.parentPath, file.name), 'utf8'))
        .join('\n');
      const signs = [/endTurn/, /startWave/, /"retell"|`retell`/, /How does it play\?/];
      expect(signs.filter((sign) => sign.test(all))).toEqual([own]);
      expect(
        all.match(
          /Salu\b|Ironclad|Jaw Worm|Keyboard Warrior|\bTrolls?\b|ChaosSaga|Coral Nursery/gi,
        ),
      ).toBeNull();
    },
  );

test(
  'game dev reloads on a save, keeps the run, and shows a bad cell over it',
  { tag: '@release' },
  async ({ page }, info) => {
    const { cwd, edit } = newGame(info);
    edit(...ONLY_SLASHES);
    const server = spawn(process.execPath, [BIN, 'dev', '--port', '0'], { cwd });
    try {
      const [url] = await once(createInterface({ input: server.stdout }), 'line');
      await page.goto(url);
      await beginCards(page);
      await saved(page);
      edit(...setSlash('8'));
      await expect(card(page, 'Slash')).toContainText('Deal 8 damage');
      edit(...setSlash('lots'));
      await expect(page.getByRole('alert').filter({ hasText: 'cards.csv: F2' })).toBeVisible();
      await expect(card(page, 'Slash')).toContainText('Deal 8 damage');
      edit(...setSlash('8'));
      writeFileSync(join(cwd, 'art/sword.svg'), SVG);
      await expect(card(page, 'Slash').locator('img').last()).toHaveAttribute(
        'src',
        new RegExp(btoa(SVG).slice(0, 90)),
      );
      await expect(page.getByText('cards.csv: F2')).toBeHidden();

      await page.goto(`${url}#/lab`);
      await page.getByLabel('Runs', { exact: true }).selectOption('20');
      await expect(page.getByText('Done: 20 runs')).toBeVisible({ timeout: 90_000 });
    } finally {
      server.kill();
    }
  },
);

test(
  'a zip on the Packs screen brings a sheet, pictures, a sound and a language',
  { tag: '@release' },
  async ({ page }) => {
    const pack = {
      ...{ format: 2, id: 'zipped', version: '1.0.0', game: 'cards', requires: { cards: '*' } },
      sheets: [
        {
          file: 'c.csv',
          section: 'cards',
          each: {
            id: '$name',
            name: { en: '$name', pt: '$nome' },
            type: 'skill',
            cost: 0,
            art: '$art',
            sound: './s.wav',
            effects: [],
          },
        },
      ],
      patches: [{ target: 'ironclad', set: { deck: ['harpoon', 'net'] } }],
    };
    const zip = zipSync({
      'z/pack.json': strToU8(JSON.stringify(pack)),
      'z/c.csv': strToU8('name;nome;art\nHarpoon;Arpão;./a.svg\nNet;Rede;fishing-net'),
      'z/a.svg': strToU8(SVG),
      'z/s.wav': readFileSync(new URL('../../cli/starters/cards/sounds/burn.wav', import.meta.url)),
    });
    await page.addInitScript(() => {
      localStorage['triptych.settings'] = JSON.stringify({
        ...JSON.parse(localStorage['triptych.settings'] ?? '{}'),
        pace: 'fast',
        muted: false,
      });
      const { decodeAudioData } = BaseAudioContext.prototype;
      BaseAudioContext.prototype.decodeAudioData = function (bytes) {
        return decodeAudioData
          .call(this, bytes)
          .then((buffer) => (Object.assign(window, { heard: true }), buffer));
      };
    });
    page.on('dialog', () => expect('a picture’s script').toBe('never run'));
    await page.goto('#/packs');
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'z.zip', mimeType: 'application/zip', buffer: Buffer.from(zip) });
    await expect(page.getByRole('status')).toHaveText('Added zipped 1.0.0.');
    expect(Object.keys(unzipSync(await downloaded(page, 'Download zipped 1.0.0'))).sort()).toEqual([
      'a.svg',
      'pack.json',
      's.wav',
    ]);

    await openRun(page);
    await page.reload();
    await shows(page, '.card-art img');
    await expect(card(page, 'Net').locator('.card-art span')).toHaveCSS('mask-image', /svg/);
    await card(page, 'Harpoon').click(EDGE);
    await page.waitForFunction(() => 'heard' in window);
    await page.goto('#/');
    await page.getByRole('combobox', { name: 'Language' }).selectOption('Português');
    await page.getByRole('link', { name: 'Continue' }).click();
    await expect(card(page, 'Rede')).toBeVisible();
  },
);

test.describe('in a Portuguese browser', () => {
  test.use({ locale: 'pt-BR' });

  test(
    'the example is in Portuguese from its first screen',
    { tag: '@release' },
    async ({ page }, info) => {
      execFileSync(process.execPath, [BIN, 'build', TIDEFALL, '--out', info.outputPath('site')]);
      const site = await host(info.outputPath('site'));
      await page.goto(site.url);
      await page.getByRole('link', { name: 'Jogar' }).click();
      await page.getByRole('button', { name: /^O Escafandrista/ }).click();
      await expect(page.locator('.hand')).toContainText(/\d+ de (dano|Bloqueio)/i);
      await expect(page.locator('html')).toHaveAttribute('lang', 'pt');
      await site.stop();
    },
  );
});
