import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LIMITS } from '@game/kernel';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { HEAD, workspace } from './game.ts';

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>';
const GAME = { id: 'tide', title: 'Tide </title>', game: 'cards', packs: ['./pack.json'] };
const HARPOON = {
  id: 'harpoon',
  name: 'Harpoon',
  type: 'attack',
  cost: 1,
  effects: [{ type: 'damage', amount: 9 }],
};

const packWith = (card: object = {}) => ({
  ...{ format: 2, id: 'core', version: '1.0.0', game: 'cards' },
  cards: [{ ...HARPOON, ...card }],
  characters: [{ id: 'diver', name: 'Diver', maxHp: 50, deck: ['harpoon', 'harpoon', 'harpoon'] }],
  enemies: [
    {
      id: 'eel',
      name: 'Eel',
      hp: 8,
      moves: { bite: { effects: [{ type: 'damage', amount: 1 }] } },
    },
  ],
});

/** The real player is tried in browsers. This one only has its form. */
const player = (name: string) => ({
  script: `${name}.js`,
  styles: [],
  files: [`${name}.js`],
  catalogs: [{ play: 'Play' }],
});
const PLAYER = {
  'player/players.json': { cards: player('cards'), own: player('own') },
  ...Object.fromEntries(
    ['cards.js', 'own.js', 'sw.js', 'NOTICE.txt', 'licenses.md'].map((file) => [
      `player/${file}`,
      file,
    ]),
  ),
};

function project(files: Record<string, unknown> = {}) {
  const own = Object.entries({ 'game.yaml': GAME, 'pack.json': packWith(), ...files });
  const space = workspace({
    ...PLAYER,
    ...Object.fromEntries(own.map(([name, data]) => [`tide/${name}`, data])),
  });
  const inside = (...args: string[]) => space.game(args, '', { cwd: join(space.cwd, 'tide') });
  const read = (path: string) => readFileSync(join(space.cwd, path), 'utf8');
  return { ...space, inside, read };
}

describe.each(['cards', 'defense', 'rpg'])('a new %s game', (genre) => {
  test('has its own name, no stock content and no package, and a bot plays it', async () => {
    const { game, cwd } = workspace();
    expect((await game(['new', 'Marée Haute', '--game', genre])).code).toBe(0);
    const files = readdirSync(join(cwd, 'Marée Haute'));
    expect(files).toEqual(expect.arrayContaining(['README.md', 'art', 'targets.yaml', 'schemas']));
    expect(files).not.toContain('package.json');
    expect(readFileSync(join(cwd, 'Marée Haute/game.yaml'), 'utf8')).toMatch(
      /id: 'maree-haute'[^]*title: "Marée Haute"/,
    );
    expect(
      (await game(['pack', 'check', 'Marée Haute', '--static', '--json'])).json(),
    ).toMatchObject({ ok: true, pack: { id: 'core' } });
    const sim = await game(['sim', 'Marée Haute', '--bot', 'random', '--runs', '1', '--json']);
    expect(sim.json()).toMatchObject({ runs: 1, faults: { count: 0 } });
    expect((await game(['new', 'Marée Haute'])).err).toContain('not empty');
  });
});

describe('a project', () => {
  test('is the game of the lab commands, in its folder or given to them', async () => {
    const { game, inside } = project({
      'targets.yaml': { targets: [{ name: 'Wins', bot: 'random', min: 0.1 }] },
    });
    const sim = ['--bot', 'random', '--runs', '2', '--json'];
    const reports = [
      inside('sim', ...sim),
      inside('sim', 'cards', ...sim),
      game(['sim', 'tide', ...sim]),
      game(['sim', '--game', 'tide', ...sim]),
    ];
    const digests = (await Promise.all(reports)).map((each) => each.json().digest);
    expect(new Set(digests).size).toBe(1);
    expect(digests[0]).not.toBe((await game(['sim', 'cards', ...sim])).json().digest);
    for (const checked of [
      inside('check'),
      game(['check', 'tide']),
      game(['check', 'tide/targets.yaml']),
    ])
      expect(await checked).toMatchObject({ code: 0, out: expect.stringContaining('Wins') });
  });

  test('loads stock packs only if it lists them', async () => {
    const pack = { ...HEAD, patches: [{ target: 'strike', set: { cost: 0 } }] };
    const packs = ['@game/content-cards', '@game/content-enemies', 'pack.json'];
    expect((await project({ 'pack.json': pack }).inside('pack', 'check', '--static')).code).toBe(1);
    expect(
      (
        await project({ 'pack.json': pack, 'game.yaml': { ...GAME, packs } }).inside(
          'pack',
          'check',
          '--static',
        )
      ).code,
    ).toBe(0);
  });

  test('keeps its terminal save apart from the stock game’s', async () => {
    const { inside, cwd } = project();
    await inside('play', '--seed', '1');
    expect(readdirSync(cwd).filter((name) => name.endsWith('.json'))).toEqual(['game-tide.json']);
  });

  test.each([
    [{ game: 'card' }, 'game: There is no game or module "card". Did you mean "cards"?'],
    [{ id: undefined }, '"id" is missing'],
    [{ theme: { colors: { accent: 'red' } } }, 'theme.colors.accent'],
    [{ picture: 'gone.png' }, 'picture: There is no file "gone.png"'],
    [{ packs: ['./gone.yaml'] }, 'gone.yaml: There is no such file'],
  ])('with %j is refused', async (change, message) => {
    const built = await project({ 'game.yaml': { ...GAME, ...change } }).inside('build');
    expect(built).toMatchObject({ code: 2, err: expect.stringContaining(message) });
  });

  test.each([{ game: './code.js' }, { packs: ['./code.js'] }])(
    'with %j runs no code unasked',
    async (change) => {
      const code =
        "import { writeFileSync } from 'node:fs'; writeFileSync(new URL('ran', import.meta.url), '');";
      const { inside, cwd } = project({
        'game.yaml': { ...GAME, ...change },
        'code.js': code,
        'mod.json': { ...HEAD, game: 'own', sheets: [] },
      });
      for (const args of [
        ['build'],
        ['dev'],
        ['sim'],
        ['sim', '--pack', 'mod.json'],
        ['pack', 'check'],
      ])
        expect((await inside(...args)).code).toBe(2);
      expect(existsSync(join(cwd, 'tide/ran'))).toBe(false);
    },
  );
});

describe('a pack’s files', () => {
  test.each([
    [
      'art/harpon.svg',
      'There is no file "art/harpon.svg" beside the pack. Did you mean "art/harpoon.svg"?',
    ],
    ['../outside.svg', 'lies outside the pack'],
    ['art/link.svg', 'a link to a file outside the pack'],
    ['art/big.png', 'larger than the limit of 4 MB'],
    ['art/bare.svg', 'needs xmlns'],
  ])('%s is an error at load', async (art, message) => {
    const { inside, write, cwd } = project({
      'pack.json': packWith({ art }),
      'art/harpoon.svg': SVG,
      'art/bare.svg': '<svg/>',
      'art/big.png': new Uint8Array(LIMITS.pictureBytes + 1),
    });
    write('outside.svg', SVG);
    symlinkSync(join(cwd, 'outside.svg'), join(cwd, 'tide/art/link.svg'));
    expect(await inside('sim')).toMatchObject({ code: 2, err: expect.stringContaining(message) });
  });

  test('may come in a zip file, with the folder and the extras that macOS adds', async () => {
    const pack = { ...HEAD, cards: [{ ...HARPOON, art: './a.svg' }] };
    const files = {
      'm/pack.json': strToU8(JSON.stringify(pack)),
      '__MACOSX/m/._pack.json': strToU8('x'),
    };
    const { game } = workspace({
      'a.zip': zipSync({ ...files, 'm/a.svg': strToU8(SVG) }),
      'b.zip': zipSync(files),
    });
    expect((await game(['pack', 'show', 'a.zip'])).out).toContain('Deal 9 damage.');
    expect((await game(['pack', 'show', 'b.zip'])).err).toMatch(
      /b\.zip\/m\/pack\.json:1: cards\[0\]\.art: There is no file/,
    );
  });
});

describe('a build', () => {
  test('holds the game, with its title as text, and the archive has its page at the root', async () => {
    const { game, read, cwd } = project({
      'pack.json': packWith({ art: 'Art Work.PNG' }),
      'Art Work.PNG': 'png',
    });
    expect((await game(['build', 'tide', '--out', 'out', '--zip'])).code).toBe(0);
    expect(read('out/index.html')).toContain('<title>Tide &#60;/title&#62;</title>');
    expect(read(`out/${JSON.parse(read('out/game.json')).media['core/Art Work.PNG']}`)).toBe('png');
    const zipped = Object.keys(unzipSync(readFileSync(join(cwd, 'out.zip'))));
    expect(zipped).toEqual(
      expect.arrayContaining(['index.html', 'cards.js', 'sw.js', 'NOTICE.txt', 'licenses.md']),
    );
    expect(zipped).not.toContain('own.js');
  });

  test('replaces its own files, and no others', async () => {
    const { game, write, read, cwd } = project({
      'pack.json': packWith({ art: 'a.png' }),
      'a.png': 'one',
    });
    write('mine/notes.txt', 'mine');
    write('taken.zip', 'mine');
    for (const out of ['mine', 'tide', '.', 'taken.zip'])
      expect((await game(['build', 'tide', '--out', out])).code).toBe(2);
    expect([readdirSync(join(cwd, 'mine')), read('taken.zip')]).toEqual([['notes.txt'], 'mine']);

    await game(['build', 'tide', '--out', 'out', '--zip']);
    write('out/media/notes.txt', 'mine');
    write('out/.triptych-build', `${read('out/.triptych-build')}\n../mine/notes.txt`);
    write('tide/a.png', 'two');
    expect((await game(['build', 'tide', '--out', 'out', '--zip'])).code).toBe(0);
    const kept = readdirSync(join(cwd, 'out/media')).filter((name) => !name.endsWith('.svg'));
    expect(kept.map((name) => read(`out/media/${name}`)).sort()).toEqual(['mine', 'two']);
    expect(read('mine/notes.txt')).toBe('mine');
  });

  test.each([
    [
      { theme: { colors: { background: '#f5f0dc' } } },
      'theme.colors.background: The screens’ text will be hard',
    ],
    [{ languages: ['en', 'de'] }, 'In "de", 1 of the 1 texts of the screens'],
  ])('with %j warns', async (change, warning) => {
    const built = await project({ 'game.yaml': { ...GAME, ...change } }).inside('build');
    expect(built).toMatchObject({ code: 0, err: expect.stringContaining(warning) });
  });

  test('says what the last one had that saves may still hold', async () => {
    const { inside, write } = project();
    const renamed = (more: object) =>
      JSON.stringify(packWith(more)).replaceAll('"harpoon"', '"spear"').replace('OLD', 'harpoon');
    await inside('build');
    await inside('build', '--out', 'other');
    write('tide/pack.json', renamed({ aliases: ['OLD'] }));
    expect((await inside('build')).err).toBe('');
    write('tide/pack.json', renamed({}));
    expect((await inside('build', '--out', 'other')).err).toContain(
      'The last build had core:harpoon.',
    );
  });
});

describe('exported text', () => {
  test('is a pack once it is filled in, and a later export keeps the work', async () => {
    const { inside, write, read } = project();
    await inside('text', 'export', '--lang', 'pt-BR', '--out', 'pt.po');
    expect(read('tide/pt.po')).toContain('msgctxt "play"\nmsgid "Play"');
    write(
      'tide/pt.po',
      read('tide/pt.po').replace('"Harpoon"\nmsgstr ""', '"Harpoon"\nmsgstr "Arpão"'),
    );
    const { out } = await inside('pack', 'show', '--pack', 'pt.po', '--lang', 'pt-BR');
    expect(out).toMatch(/Arpão[^]*Deal 9 damage/);

    expect(read('tide/pt.po')).toContain('msgctxt "content.game"\nmsgid "Tide </title>"');
    write('tide/pack.json', packWith({ name: 'Spear' }));
    await inside('text', 'export', '--lang', 'pt-BR', '--out', 'pt.po');
    expect(read('tide/pt.po')).toMatch(/msgid "Spear"\nmsgstr ""[^]*#~ msgstr "Arpão"/);
    expect((await inside('text', 'export', '--lang', 'de', '--out', 'pt.po')).err).toContain(
      'not for "de"',
    );
  });

  test('of the example is whole in Portuguese', async () => {
    const catalogs = ['kernel', 'battle-engine', 'ui', 'ui-cards'].map((name) =>
      JSON.parse(
        readFileSync(
          new URL(`../../../packages/${name}/src/messages/en.json`, import.meta.url),
          'utf8',
        ),
      ),
    );
    const { game } = workspace({ 'player/players.json': { cards: { catalogs } } });
    const example = fileURLToPath(new URL('../../examples/tidefall', import.meta.url));
    expect((await game(['text', 'export', example, '--lang', 'pt'])).err).toMatch(
      /^\d{4} texts, of which 0 are/,
    );
  });
});
