import { readFileSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { beforeAll, describe, expect, test } from 'vitest';
import { host } from '../../../apps/web/e2e/own-game.ts';
import { expectPage, photograph, preview, visit } from '../harness/browser.ts';
import { buildExample, repository } from '../harness/projects.ts';
import type { Shell } from '../harness/shell.ts';

const GAME = ['--game', './lib/module.js'];
const MARATHON = ['--pack', 'marathon.yaml'];
const PHONE = { width: 375, height: 667 };

let example: Shell;
beforeAll(async () => {
  // No engine and no content: only what any game needs.
  const needed = ['kernel', 'balance', 'sim', 'lab', 'pack-tools', 'ui', 'ui-lab', 'cli'].map(
    (name) => `@game/${name}`,
  );
  example = await buildExample('dice', needed);
});

const game = (...args: string[]) => example.game(...args, ...GAME);
const json = async (...args: string[]) => JSON.parse(await game(...args, '--json'));
const read = (file: string) => readFileSync(example.path(file), 'utf8');

describe('the commands', () => {
  test('sim reports the bots, the same in threads, with a table of combos and as a page', async () => {
    const report = await json('sim', '--runs', '400', '--workers', '1');
    expect(report).toMatchObject({ game: 'dice', bot: 'greedy', runs: 400, faults: { count: 0 } });
    expect(report.winRate).toBeGreaterThan(0.4);
    expect(report.winRate).toBeLessThan(0.7);
    expect((await json('sim', '--runs', '400', '--workers', '2')).digest).toBe(report.digest);
    expect((await json('sim', '--runs', '400', '--bot', 'random')).winRate).toBeLessThan(0.05);

    const pair = report.tables.combos.find(({ id }: { id: string }) => id === 'tumble:pair');
    expect(pair.means.points).toBeGreaterThan(5);
    expect(pair.means.points).toBeLessThanOrEqual(10);
    expect(await game('sim', '--table', 'combos')).toMatch(/ladder +\d+/i);
    expect(await game('sim', '--html')).toMatch(/<svg[^]*ladder/i);
  });

  test('compare measures a pack, and one combo more or less', async () => {
    const scoreChange = async (...flags: string[]) => {
      const { metrics } = await json('compare', '--runs', '400', ...flags);
      expect(metrics.score.clear).toBe(true);
      return metrics.score.difference;
    };
    expect(await scoreChange('--with-pack', 'marathon.yaml')).toBeGreaterThan(30);
    expect(await scoreChange('--add', 'house')).toBeGreaterThan(0);
    expect(await scoreChange('--remove', 'house')).toBeLessThan(0);
  });

  test('check passes the game’s own targets, with its add-on too', async () => {
    for (const flags of [[], MARATHON]) {
      const { targets } = await json('check', ...flags);
      expect(targets).toMatchObject([{ verdict: 'pass' }, { verdict: 'pass' }]);
    }
  });

  test('tune mends a goal that check fails, in a pack that check passes', async () => {
    const head = { format: 2, id: 'steep', version: '1.0.0', game: 'dice' };
    writeFileSync(example.path('steep.json'), JSON.stringify({ ...head, rules: { goal: 300 } }));
    const steep = ['--pack', 'steep.json'];
    await expect(game('check', ...steep)).rejects.toThrow('1 passed, 1 failed');
    await game('tune', ...steep, '--out', 'tuned');
    expect(JSON.parse(read('tuned/pack.json')).rules.goal).toBeLessThan(200);
    expect((await json('check', ...steep, '--pack', 'tuned/pack.json')).verdict).toBe('pass');
  });

  test('scenario passes the game’s own, and says where a wrong one departs', async () => {
    expect(await game('scenario', 'scenarios.yaml')).toContain('2 passed, 0 failed');
    writeFileSync(example.path('wrong.yaml'), 'expect: { view: { round: 2 } }');
    await expect(game('scenario', 'wrong.yaml')).rejects.toThrow('view.round is 1, expected 2');
  });

  test('replay verifies a bot’s run, and not one whose seed was changed', async () => {
    const { highest } = (await json('sim', '--runs', '20')).metrics.score;
    const replay = JSON.parse(await game('sim', '--runs', '20', '--replay', `${highest.run}`));
    writeFileSync(example.path('best.json'), JSON.stringify(replay));
    expect(await json('replay', 'best.json')).toMatchObject({ ok: true, outcome: 'victory' });
    writeFileSync(example.path('other.json'), JSON.stringify({ ...replay, seed: 'other' }));
    await expect(json('replay', 'other.json')).rejects.toThrow('"ok": false');
  });

  test('pack new starts a pack, with a schema, that passes its own test and check', async () => {
    await game('pack', 'new', 'horses');
    expect(JSON.parse(read('horses/pack.schema.json')).properties).toHaveProperty('combos');
    expect(await example.cd('horses').npm('test')).toContain('1 passed, 0 failed');
    expect(await json('pack', 'check', 'horses')).toMatchObject({
      ok: true,
      worth: [{ id: 'horses:trot' }],
    });
  });

  test('pack check passes the add-on, and gives the line of a mistake', async () => {
    expect(await json('pack', 'check', 'marathon.yaml')).toMatchObject({
      ok: true,
      pack: { counts: { combos: 2 } },
      play: { finds: [] },
    });
    writeFileSync(example.path('typo.yaml'), read('marathon.yaml').replace('inARow', 'inRow'));
    await expect(game('pack', 'check', 'typo.yaml')).rejects.toThrow(/typo\.yaml:11.*inARow/);
  });

  test('pack list names the stock pack and the add-on', async () => {
    expect(await game('pack', 'list', ...MARATHON)).toMatch(/tumble +1\.0\.0[^]*marathon +1\.0\.0/);
  });

  test('pack upgrade rewrites a pack of format 1, and keeps its comment', async () => {
    writeFileSync(
      example.path('old.yaml'),
      read('marathon.yaml').replace('format: 2', 'format: 1'),
    );
    await game('pack', 'upgrade', 'old.yaml');
    expect(read('old.yaml')).toBe(read('marathon.yaml'));
  });

  test('play saves, undoes, and lists a finished run in the history', async () => {
    const play = (keys: string, ...flags: string[]) =>
      example.run(example.bin('game'), ['play', ...GAME, ...flags], keys);
    expect(await play('1\n', '--seed', '1')).toMatch(/1 Hold the (\d)[^]*1 Release the \1/);
    expect(await play('u\n')).toMatch(/1 Release the (\d)[^]*1 Hold the \1/);
    // The seventh entry is the first combo that is left.
    expect(await play('7\n'.repeat(7))).toContain('Defeat');
    expect((await json('play', '--history')).runs).toMatchObject([
      { seed: '1', outcome: 'defeat' },
    ]);
  });

  test('each one that the docs show runs', async () => {
    const lines = readFileSync(repository.path('docs/your-game.md'), 'utf8').match(/^game .*/gm);
    const reader = example.with({ TRIPTYCH_HOME: example.path('.reader') });
    expect(lines).not.toBeNull();
    for (const line of lines!) expect(await reader.game(...line.split(' ').slice(1))).not.toBe('');
  });
});

describe('the site', () => {
  const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).first();
  const dice = (page: Page) => page.getByRole('button', { name: /^Die / });
  const combos = (page: Page) => page.getByRole('group', { name: 'Actions' }).getByRole('button');
  const score = (page: Page) => page.getByRole('meter', { name: 'Score' });
  const faces = (page: Page) =>
    dice(page).evaluateAll((all) => all.map((die) => die.ariaLabel?.at(-1)).join(''));

  async function start(page: Page) {
    await page.getByRole('link', { name: 'Play' }).click();
    await page.getByLabel('Seed').fill('1');
    await button(page, 'Start').click();
    await expectPage(dice(page)).toHaveCount(5);
  }

  test('a hold can be undone, a roll cannot, and a reload keeps the run', async () => {
    const page = await visit(await preview(example));
    await photograph(page, 'dice-home');
    await start(page);
    const first = await faces(page);
    await dice(page).nth(0).click();
    await dice(page).nth(1).click();
    await button(page, 'Undo').click();
    const held = page.getByRole('button', { name: /^Die /, pressed: true });
    await expectPage(held).toHaveAccessibleName(/^Die 1/);

    await page.keyboard.press('r');
    await expectPage(button(page, 'Roll (1 left)')).toBeVisible();
    const second = await faces(page);
    expect(second[0]).toBe(first[0]);
    expect(second).not.toBe(first);
    await expectPage(button(page, 'Undo')).toBeDisabled();

    await page.reload();
    await expectPage(button(page, 'Roll (1 left)')).toBeVisible();
    await expectPage(held).toHaveCount(1);
    expect(await faces(page)).toBe(second);
    await photograph(page, 'dice');

    await page.setViewportSize(PHONE);
    for (const each of [dice(page).last(), button(page, 'Roll'), combos(page).last()])
      await expectPage(each).toBeInViewport({ ratio: 1 });
    await photograph(page, 'dice-phone');
  });

  test('a finished run is in the history, and its replay plays here and in the command', async () => {
    const page = await visit(await preview(example));
    await start(page);
    for (let left = 8; left > 1; left--) {
      await expectPage(combos(page)).toHaveCount(left);
      await combos(page).first().click();
    }
    await expectPage(page.getByRole('heading', { name: 'Defeat' })).toBeVisible();
    const total = await page.getByRole('definition').innerText();
    expect(Number(total)).toBeGreaterThan(0);
    await photograph(page, 'dice-end');

    const download = page.waitForEvent('download');
    await button(page, 'Download the replay').click();
    const verified = await json('replay', await (await download).path());
    expect(verified).toMatchObject({ ok: true, actions: 7, outcome: 'defeat' });

    await button(page, 'New run').click();
    await button(page, 'History').click();
    const past = page.getByRole('dialog').getByRole('listitem');
    await expectPage(past).toHaveText([new RegExp(`Defeat\\s*${total}`)]);
    await photograph(page, 'dice-history');
    await button(page, /^Watch$/).click();
    await page.getByRole('slider', { name: 'Position' }).fill('7');
    await expectPage(score(page)).toHaveAttribute('aria-valuenow', total);
    await photograph(page, 'dice-replay');
  });

  test('game build makes a site of the module and its screens', async () => {
    await example.game('build', '--allow-code', '--out', 'site');
    const page = await visit(await host(example.path('site')));
    await expectPage(page).toHaveTitle('Tumble');
    await start(page);
    await page.keyboard.press('r');
    await expectPage(button(page, 'Roll (1 left)')).toBeVisible();
  });

  test('an installed pack is in the compendium and changes play', async () => {
    const page = await visit(await preview(example), '#/packs');
    await page.locator('input[type=file]').setInputFiles(example.path('marathon.yaml'));
    await expectPage(page.getByRole('status')).toHaveText('Added Marathon 1.0.0.');
    await photograph(page, 'dice-packs');
    await page.getByRole('link', { name: 'Home' }).click();
    await start(page);
    await expectPage(page.getByRole('heading', { name: 'Round 1 of 9' })).toBeVisible();
    await expectPage(button(page, /^Twins/)).toBeVisible();

    await button(page, 'Menu').click();
    await button(page, 'Compendium').click();
    const entries = page.getByRole('dialog', { name: 'Compendium' }).getByRole('listitem');
    await expectPage(entries).toHaveCount(10);
    await photograph(page, 'dice-compendium');
    await page.getByRole('searchbox').fill('tumble 80');
    await expectPage(entries).toHaveText([/Tumble.*80 points/]);
  });

  test('the Lab gives the digest of the command, checks the targets and measures an edit', async () => {
    const page = await visit(await preview(example), '#/lab');
    const done = page.getByText(/^Done: \d+ runs/);
    await expectPage(done).toBeVisible();
    const runs = /\d+/.exec(await done.innerText())![0];
    const winRate = page.getByRole('region', { name: 'Win rate' });
    await expectPage(winRate.locator('code')).toHaveText(
      (await json('sim', '--runs', runs)).digest,
    );
    await photograph(page, 'dice-lab');

    await button(page, 'Does it meet its targets?').click();
    await button(page, 'Check 2').click();
    await expectPage(page.getByText('✓ pass')).toHaveCount(2);

    await button(page, 'How does it play?').click();
    await page.getByLabel('Find').fill('House');
    await page.locator('summary').first().click();
    await page.getByRole('spinbutton', { name: 'points' }).first().fill('90');
    await expectPage(page.getByRole('row', { name: /^Score .*higher/ })).toBeVisible();
    await page.setViewportSize(PHONE);
    await photograph(page, 'dice-lab-phone');
  });
});
