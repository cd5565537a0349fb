// Keeps one of everything that this release stores, for the tests of all later ones to open.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES, type GameId } from '@game/catalog';
import { cardsPack } from '@game/content-cards';
import { defensePack } from '@game/content-defense';
import { enemiesPack } from '@game/content-enemies';
import { rpgPack } from '@game/content-rpg';
import type { Save } from '@game/kernel';
import { codeOf } from '@game/ui';
import { chromium } from '@playwright/test';
import { BIN, button, saved, serve } from '../../apps/web/e2e/fixtures.ts';
import { playUntil, putSave } from '../../apps/web/e2e/saves.ts';
import { findChromium } from '../scripts/find-browser.ts';
import { RELEASED_PROGRAMS, sampleFiles } from './test/doc-samples.ts';

const [version = ''] = process.argv.slice(2);
const folder = join('tools/checks/releases', version);
if (!/^\d+\.\d+\.\d+$/.test(version) || existsSync(folder)) {
  console.error('Name a version that has not been recorded: npm run release:record -- 1.2.0');
  process.exit(2);
}

/** A whole campaign of the RPG would take megabytes. */
const MOST_ACTIONS = 1500;
const EXAMPLES = { cards: 'apiary', defense: 'kitchen', rpg: 'lighthouse' };

function write(path: string, data: unknown): void {
  mkdirSync(join(path, '..'), { recursive: true });
  writeFileSync(path, `${typeof data === 'string' ? data : JSON.stringify(data)}\n`);
}

for (const pack of [cardsPack, enemiesPack, defensePack, rpgPack]) {
  const path = `packages/catalog/released/${pack.id}-${pack.version}.json`;
  if (!existsSync(path)) write(path, pack);
  else if (readFileSync(path, 'utf8').trim() !== JSON.stringify(pack))
    throw new Error(`The pack "${pack.id}" has changed since ${pack.version}. Raise its version.`);
}

for (const { name, source } of sampleFiles())
  write(join(RELEASED_PROGRAMS, version, name), source.trimEnd());

const saves = new Map<GameId, { lost: Save; fighting: Save }>();
for (const id of Object.keys(GAMES) as GameId[]) {
  const game = await GAMES[id].load([]);
  const long = playUntil(game, 'greedy', (_, taken) => taken === MOST_ACTIONS).replay();
  const fighting = playUntil(
    game,
    'greedy',
    (view, taken) => taken > 60 && game.isFighting?.(view),
  ).save();
  const lost = playUntil(game, 'random', () => false, id === 'rpg' ? { patience: 60 } : {}).save();
  saves.set(id, { lost, fighting });
  write(join(folder, id, 'save.json'), fighting);
  write(join(folder, id, 'replay.json'), long);
  write(join(folder, id, 'link.txt'), await codeOf(fighting.replay));
  cpSync(`packages/content-${id}/targets.yaml`, join(folder, id, 'targets.yaml'));
  cpSync(`apps/examples/packs/${EXAMPLES[id]}`, join(folder, id, 'pack'), { recursive: true });
  if (game.ruleSet) write(join(folder, id, 'rules.json'), game.ruleSet('tuned'));
}
cpSync('apps/examples/packs/casino', join(folder, 'code-pack'), { recursive: true });

const home = join(folder, 'terminal');
spawnSync(process.execPath, [BIN, 'play', 'cards', '--seed', 'release'], {
  input: 'e\n'.repeat(60),
  env: { ...process.env, TRIPTYCH_HOME: home },
});
rmSync(join(home, 'cards.json'));

const site = await serve([]);
const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage({ baseURL: site.url, locale: 'en', serviceWorkers: 'block' });
await page.goto('#/packs');
await page.locator('input[type=file]').setInputFiles('apps/web/e2e/packs/mascot.yaml');
await page.getByRole('switch', { checked: true }).waitFor();
for (const [id, { lost, fighting }] of saves) {
  // Opening a finished run puts it in the history.
  for (const save of [lost, fighting]) {
    await putSave(page, id, save);
    await page.goto(`#/${id}`);
    await saved(page);
  }
}
await page.goto('#/lab');
await page.getByLabel('Find').fill('cards:strike');
await page.locator('summary').first().click();
await page.getByRole('spinbutton', { name: 'effects.0.amount' }).first().fill('7');
await page.getByRole('link', { name: 'Home' }).click();
await button(page, '中文').click();
const { origins } = await page.context().storageState({ indexedDB: true });
write(join(folder, 'browser.json'), { ...origins[0], origin: undefined });
await browser.close();
await site.stop();
