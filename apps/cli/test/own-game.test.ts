import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { parseFile } from '@game/kernel/files';
import { describe, expect, test, vi } from 'vitest';
import { workspace } from './game.ts';

const RACE = JSON.stringify(new URL('race.ts', import.meta.url).href);
const hop = (length: unknown) => ({
  format: 1,
  id: 'hop',
  version: '1.0.0',
  game: 'race',
  strides: [{ id: 'hop', name: { en: 'Hop' }, length }],
});
const taking = (stride: string, at: number) => ({
  actions: [{ stride }],
  expect: { view: { at } },
});

function race(files: Record<string, unknown> = {}) {
  const modules = ['parts', 'loader', 'entry'].map((form) => [
    `${form}.mjs`,
    `export { ${form} as default } from ${RACE};`,
  ]);
  const place = workspace({ ...Object.fromEntries(modules), 'hop.json': hop(3), ...files });
  return {
    ...place,
    run: (line: string, folder = '.') =>
      place.game(line.split(' '), '', { cwd: join(place.cwd, folder) }),
    read: (file: string) => readFileSync(join(place.cwd, file), 'utf8'),
  };
}

const refused = (words: string) => ({ code: 2, err: expect.stringContaining(words) });

describe('game scenario --game', () => {
  test.each([
    ['parts.mjs', 'base:step', 1],
    ['loader.mjs --pack hop.json', 'hop', 3],
    ['entry.mjs --pack hop.json', 'hop:hop', 3],
  ])('checks what is expected of %s', async (flags, stride, at) => {
    const { run } = race({ 's.json': [taking(stride, at), taking(stride, 9)] });
    expect(await run(`scenario s.json --game ${flags}`)).toMatchObject({
      code: 1,
      out: expect.stringMatching(new RegExp(`view.at is ${at}, expected 9\\n1 passed, 1 failed`)),
    });
  });

  test('takes no game from a file, and no file of another game', async () => {
    const { run } = race({ 'a.json': { game: './parts.mjs' }, 'b.json': { game: 'cards' } });
    expect(await run('scenario a.json')).toMatchObject(refused('add --game MODULE'));
    expect(await run('scenario b.json --game parts.mjs')).toMatchObject(refused('is "race"'));
  });
});

test.each([
  'list --pack hop.json',
  'check hop.json',
  'new fresh',
  'dev hop.json',
  'upgrade hop.json',
])('pack %s says what to add to a game that takes no packs', async (command) => {
  const { run, cwd } = race();
  expect(await run(`pack ${command} --game parts.mjs`)).toMatchObject(refused('{ id, load }'));
  expect(existsSync(join(cwd, 'fresh'))).toBe(false);
});

test('pack list shows the packs of the module alone', async () => {
  const { run } = race();
  expect((await run('pack list --game entry.mjs --pack hop.json --json')).json()).toMatchObject([
    { id: 'base', stock: true },
    { id: 'hop', game: 'race', counts: { strides: 1 } },
  ]);
  expect((await run('pack list --game parts.mjs')).out).toContain('lists no packs');
});

describe('pack check --game', () => {
  test.each([
    ['entry.mjs', 'untranslated'],
    ['loader.mjs', 'noContent'],
  ])('lints and plays a pack of %s', async (module, code) => {
    const result = await race().run(`pack check hop.json --game ${module} --runs 2 --json`);
    expect(result.json()).toMatchObject({
      ok: true,
      pack: { id: 'hop', game: 'race' },
      warnings: [{ code }],
      play: { runs: 2, finds: [] },
    });
  });

  test('fails an invalid pack, with its line', async () => {
    expect(
      await race({ 'hop.json': hop(-1) }).run('pack check hop.json --game entry.mjs'),
    ).toMatchObject({
      code: 1,
      err: expect.stringMatching(/hop.json:\d+: strides\[0\].length/),
    });
  });

  test('gives a replay of a stall that the same module plays', async () => {
    const patches = [{ target: 'step', set: { length: 0 } }];
    const { run } = race({ 'hop.json': { ...hop(0), requires: { base: '*' }, patches } });
    const { code, out } = await run('pack check hop.json --game entry.mjs --runs 1');
    expect([code, out]).toEqual([1, expect.stringContaining('stalled')]);
    const replayed = await run(/game (replay .*) --step/.exec(out)![1]!);
    expect(replayed.out).toContain('actions play as recorded');
  });

  test('fails a pack that the module does not load', async () => {
    const deaf = `import { entry } from ${RACE}; export default { id: 'race', load: () => entry.load([]) };`;
    const result = await race({ 'deaf.mjs': deaf }).run('pack check hop.json --game deaf.mjs');
    expect([result.code, result.err]).toEqual([1, expect.stringContaining('did not load')]);
  });
});

describe('pack new --game', () => {
  test.each([
    ['entry.mjs', 'yaml', '1 passed'],
    ['entry.mjs', 'json', '1 passed'],
    ['entry.mjs', 'ts', '1 passed'],
    ['loader.mjs', 'yaml', 'is a valid pack for race'],
  ])('makes a pack for %s in %s whose own test passes', async (module, format, words) => {
    const { run, read } = race();
    expect((await run(`pack new my/fresh --game ${module} --format ${format}`)).code).toBe(0);
    const { scripts } = JSON.parse(read('my/fresh/package.json'));
    expect((await run(scripts.test.replace('game ', ''), 'my/fresh')).out).toContain(words);
  });

  test('writes the schema of a game that lists its content', async () => {
    const { run, read } = race();
    await run('pack new a --game entry.mjs');
    expect(JSON.parse(read('a/pack.schema.json')).properties).toHaveProperty('strides');
  });

  test('writes the text of a sample as it is', async () => {
    const { run, read } = race();
    await run('pack new a --game entry.mjs --format yaml');
    await run('pack new b --game entry.mjs --format ts');
    const sample = { strides: [{ name: 'It\'s a "leap": [ far ]' }] };
    expect(parseFile(read('a/pack.yaml'), 'pack.yaml').data).toMatchObject(sample);
    const literal = read('b/src/pack.ts').split(' = ')[1];
    expect(runInNewContext(`sample = ${literal}`)).toMatchObject(sample);
  });
});

test('pack upgrade takes the pack of a module', async () => {
  const { run, read } = race();
  expect(await run('pack upgrade hop.json --game loader.mjs')).toMatchObject(refused('loadPacks'));
  expect((await run('pack upgrade hop.json --game entry.mjs')).code).toBe(0);
  expect(JSON.parse(read('hop.json'))).toEqual({ ...hop(3), format: 2 });
});

test('pack dev validates the pack of a module at each save', async () => {
  const { start, write } = race();
  const { printed, exit, interrupt } = start('pack dev hop.json --game entry.mjs'.split(' '));
  const hears = (words: string) => vi.waitFor(() => expect(printed.err).toContain(words), 20_000);
  await hears('validated at each save');
  expect(printed.err).toContain('Loaded hop 1.0.0');
  write('hop.json', hop('far'));
  await hears('strides[0].length');
  interrupt();
  expect(await exit).toBe(0);
});
