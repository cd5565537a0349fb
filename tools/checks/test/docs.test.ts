import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { createBalance } from '@game/balance';
import { GAMES, type GameId } from '@game/catalog';
import type { Document } from '@game/kernel';
import { parseFile } from '@game/kernel/files';
import { readProjectFile } from '@game/pack-tools';
import { openPack } from '@game/pack-tools/files';
import { readTargets } from '@game/sim';
import ts from 'typescript';
import { beforeAll, expect, test, vi } from 'vitest';
import { excerptsOf, PAGES, RELEASED_PROGRAMS, sampleFiles, samplesOf } from './doc-samples.ts';

const GENERATED = resolve('tools/checks/.generated');

/** The game that a pack, a scenario or a list of scenarios names. */
function gameOf({ data }: Document): GameId {
  return ([data].flat()[0] as { game: GameId }).game;
}

/** The YAML samples of a page. Each is a rule set, a loot table, targets, or else a pack or scenarios. */
function yamlOf(
  page: string,
  kind: 'rules' | 'targets' | 'content' | 'project' | 'sheets',
): Document[] {
  const kindOf = ({ data }: Document): string => {
    const first = [data].flat()[0] as object;
    if ('dropRate' in first) return 'loot';
    if ('packs' in first) return 'project';
    if ('sheets' in first) return 'sheets';
    if ('targets' in first) return 'targets';
    return !('game' in first) && ('extends' in first || 'realms' in first) ? 'rules' : 'content';
  };
  const samples = samplesOf(page, 'yaml').map((text) => parseFile(text, 'sample.yaml'));
  return samples.filter((sample) => kindOf(sample) === kind);
}

const released = readdirSync(RELEASED_PROGRAMS, { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => ({
    name: path.replace(sep, '-'),
    source: readFileSync(join(RELEASED_PROGRAMS, path), 'utf8'),
  }));
const current = sampleFiles();
const changed = released.filter(
  ({ name, source }) => name.includes('/') || !current.some((each) => each.source === source),
);
const programs = [...current, ...changed].map((program) => ({
  ...program,
  file: join(GENERATED, program.name),
}));

beforeAll(() => {
  rmSync(GENERATED, { recursive: true, force: true });
  for (const { file, source } of programs) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, source);
  }
});

test('the samples compile, and so do those of each release', () => {
  const { compilerOptions } = JSON.parse(readFileSync('tsconfig.base.json', 'utf8'));
  const { options } = ts.convertCompilerOptionsFromJson(
    {
      ...compilerOptions,
      lib: ['ES2023', 'DOM'],
      types: ['node', 'vite/client'],
      jsx: 'react-jsx',
    },
    '.',
  );
  const program = ts.createProgram(
    programs.map(({ file }) => file),
    options,
  );
  const problems = programs.flatMap(({ file }) =>
    ts.getPreEmitDiagnostics(program, program.getSourceFile(file)),
  );
  expect(
    problems.map(
      ({ file, messageText }) =>
        `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    ),
  ).toEqual([]);
});

// The others need a browser.
const scripts = programs.filter(({ name }) => !name.includes('/'));

test.each(scripts)('$name prints what its samples say they do', async ({ file, source }) => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await import(file);
  const printed = log.mock.calls.map((call) => call.join(' '));
  log.mockRestore();
  const promised = [...source.matchAll(/\/\/ → (.*)/g)].map((match) => match[1]);
  expect(promised).not.toEqual([]);
  expect(printed).toEqual(expect.arrayContaining(promised));
});

test.each(PAGES.flatMap(excerptsOf))('an excerpt of $file is in that file', ({ file, parts }) => {
  const unindented = (text: string): string => text.replace(/^ +/gm, '');
  const source = unindented(readFileSync(file, 'utf8'));
  for (const part of parts) expect(source).toContain(unindented(part));
});

test("the README's program is at most 20 lines", () => {
  expect(samplesOf('README.md', 'ts')[0]!.trimEnd().split('\n').length).toBeLessThanOrEqual(20);
});

test.each(PAGES.filter((page) => yamlOf(page, 'rules').length > 0))(
  'the rule sets in %s load',
  (page) => {
    for (const sample of yamlOf(page, 'rules')) expect(() => createBalance(sample)).not.toThrow();
  },
);

test.each(PAGES.filter((page) => yamlOf(page, 'targets').length > 0))(
  'the targets in %s load',
  (page) => {
    for (const sample of yamlOf(page, 'targets')) expect(() => readTargets(sample)).not.toThrow();
  },
);

test.each(PAGES.filter((page) => yamlOf(page, 'content').length > 0))(
  'the packs in %s load and its scenarios pass',
  async (page) => {
    const samples = yamlOf(page, 'content');
    for (const id of new Set(samples.map(gameOf))) {
      const documents = samples.filter((each) => gameOf(each) === id);
      const packs = documents.filter(({ data }) => 'format' in (data as object));
      const game = await GAMES[id].load(packs);
      const results = documents
        .filter((each) => !packs.includes(each))
        .flatMap((each) => game.scenarios(each));
      expect(results.flatMap((scenario) => scenario.run().failures)).toEqual([]);
      expect(game.packs.filter(({ stock }) => !stock)).toHaveLength(packs.length);
    }
  },
);

test.each(PAGES.filter((page) => yamlOf(page, 'project').length > 0))(
  'the projects in %s are valid',
  (page) => {
    for (const sample of yamlOf(page, 'project'))
      expect(() => readProjectFile(sample)).not.toThrow();
  },
);

test('the sheet in the docs gives the cards that they say', async () => {
  const bytes = Buffer.from(samplesOf('docs/sheets.md', 'csv')[0]!);
  const folder = {
    sizeOf: () => bytes.length,
    read: () => bytes,
    nameOf: String,
    beside: () => [],
  };
  const { document } = await openPack(yamlOf('docs/sheets.md', 'sheets')[0]!, folder, () =>
    GAMES.cards.load([]),
  );
  const { content } = await GAMES.cards.load([document]);
  for (const id of ['harpoon', 'brass_hull'])
    expect(content.written(id).data).toHaveProperty('effects.length', 1);
});

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  const targets = [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(
    (match) => match[1]!,
  );
  expect(targets.filter((target) => !existsSync(join(dirname(page), target)))).toEqual([]);
});
