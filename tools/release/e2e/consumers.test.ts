import { writeFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { expectPage, preview, visit } from '../harness/browser.ts';
import { command, libraries, newProject, packages, repository } from '../harness/projects.ts';

const project = newProject(repository.path('tools/release/consumer'));

const PATHS = libraries.flatMap(({ name, exports }) =>
  Object.keys(exports)
    .filter((subpath) => !/(\.yaml|\.css|\*)$/.test(subpath))
    .map((subpath) => name + subpath.slice(1)),
);
const REDIS = '@game/sim/redis';
const BOARDGAME_IO = '@game/sim/boardgame-io';
const WITHOUT_PEERS = PATHS.filter((path) => path !== REDIS && path !== BOARDGAME_IO);
const FOR_PAGES = WITHOUT_PEERS.filter((path) => !/\/(node|terminal|pack-tools)\b/.test(path));
const isJson = (path: string) => path.endsWith('.json');

function writeImports(file: string, paths: string[]) {
  const imports = paths.map(
    (path, index) =>
      `import * as m${index} from '${path}'${isJson(path) ? " with { type: 'json' }" : ''};`,
  );
  const entries = paths.map((path, index) => `'${path}': m${index}`);
  writeFileSync(
    project.path(file),
    `${imports.join('\n')}\nexport default { ${entries.join(', ')} };\n`,
  );
}

async function inNode(how: 'import' | 'require') {
  // Otherwise `require` could load an ES module, and hide a missing CommonJS build.
  const flags = ['--no-experimental-require-module'];
  return JSON.parse(await project.run(process.execPath, [...flags, 'in-node.js', how]));
}

let fromImport: { games: Record<string, { here: string; inWorkers: string }>; packs: string[] };

beforeAll(async () => {
  await project.npm('install', ...packages.map(({ tarball }) => tarball));
  writeImports('modules.js', WITHOUT_PEERS);
  writeImports('page-modules.js', FOR_PAGES);
  const requires = WITHOUT_PEERS.map((path) => `'${path}': require('${path}')`);
  writeFileSync(project.path('modules.cjs'), `module.exports = { ${requires.join(', ')} };\n`);
  fromImport = await inNode('import');
});

test('from Node ESM, every path loads and each game plays the same in a thread', () => {
  expect(Object.keys(fromImport.games)).toEqual(['cards', 'defense', 'rpg']);
  for (const { here, inWorkers } of Object.values(fromImport.games)) {
    expect(here).toMatch(/^[0-9a-f]{16}$/);
    expect(inWorkers).toBe(here);
  }
  expect(fromImport.packs).toContain('mine');
});

test('CommonJS gives the same results', async () => {
  expect(await inNode('require')).toEqual(fromImport);
});

test('a page built by Vite gives the same results, in a Web Worker too', async () => {
  await project.run(project.bin('vite'), ['build']);
  const output = (await visit(await preview(project))).locator('output');
  await expectPage(output).not.toBeEmpty();
  expect(JSON.parse(await output.innerText())).toEqual(fromImport);
});

test('the types of every path compile from ESM and CommonJS, with none of them skipped', async () => {
  const compile = (paths: string[], ...flags: string[]) => {
    writeImports('types.mts', paths);
    writeImports('types.cts', paths);
    return project.run(project.bin('tsc'), flags);
  };
  // Only the terminal, which is handed Node's streams, may need Node's types.
  const terminal = PATHS.filter((path) => path.startsWith('@game/terminal') && !isJson(path));
  expect(await compile(PATHS.filter((path) => !isJson(path) && !terminal.includes(path)))).toBe('');
  expect(await compile(terminal, '--types', 'node')).toBe('');
});

test('the Redis and boardgame.io paths load both ways once their optional peers are installed', async () => {
  const load = (code: string) => project.run(process.execPath, ['--eval', code]);
  const required = `console.log(typeof require('${REDIS}').RedisWorkers)`;
  const imported = `import('${REDIS}').then((path) => console.log(typeof path.RedisWorkers))`;
  await expect(load(required)).rejects.toThrow(/Cannot find module '(bullmq|ioredis)'/);

  const { peerDependencies = {} } = libraries.find(({ name }) => name === '@game/sim')!;
  await project.npm('install', ...Object.entries(peerDependencies).map((peer) => peer.join('@')));
  expect([await load(required), await load(imported)]).toEqual(['function\n', 'function\n']);
  const both = `import('${BOARDGAME_IO}').then((path) => console.log(typeof path.fromBoardgameIo, typeof require('${BOARDGAME_IO}').fromBoardgameIo))`;
  expect(await load(both)).toBe('function function\n');
});

test('the command runs from its tarball, and knows its version', async () => {
  expect((await project.game('--version')).trim()).toBe(command.version);
});
