import { isBuiltin } from 'node:module';
import { describe, expect, test } from 'vitest';
import { tools } from '../harness/places.ts';
import { command, libraries, packages } from '../harness/projects.ts';

function targetsOf(exports: unknown): string[] {
  return typeof exports === 'string'
    ? [exports]
    : Object.values(exports as object).flatMap(targetsOf);
}

async function filesIn(tarball: string): Promise<string[]> {
  const listing = await tools.run('tar', ['-tzf', tarball]);
  return listing
    .trim()
    .split('\n')
    .map((path) => path.replace('package/', './'));
}

/** The text of the files under `dist` that match. */
const built = (tarball: string, pattern: string) =>
  tools.run('tar', ['-xzOf', tarball, '--wildcards', `package/dist/${pattern}`]);

const namesIn = (text: string, pattern: RegExp) => [
  ...new Set([...text.matchAll(pattern)].map((match) => match[1]!)),
];

describe.each(packages)('$name', ({ exports, tarball }) => {
  test('passes publint', async () => {
    expect(await tools.run(tools.bin('publint'), [tarball, '--strict'])).toContain('All good');
  });

  test('holds its README, its licence and all that it exports under any condition, and no test', async () => {
    const files = await filesIn(tarball);
    const wanted = ['./README.md', './LICENSE', ...targetsOf(exports)];
    const holds = (target: string) =>
      target.endsWith('*')
        ? files.some((file) => file.startsWith(target.slice(0, -1)))
        : files.includes(target);
    expect(wanted.filter((target) => !holds(target))).toEqual([]);
    expect(files.filter((file) => file.includes('.test.'))).toEqual([]);
  });
});

describe.each(libraries)('the library $name', (library) => {
  const { license, dependencies = {}, peerDependencies = {}, tarball } = library;

  test('declares all that it imports, and React only as a peer', async () => {
    const imports = /^(?:import|export|\})(?: .*from)? "((?:@[\w-]+\/)?\w[^/"]*).*";$/gm;
    const imported = namesIn(await built(tarball, '*.js'), imports);
    const declared = Object.keys({ ...dependencies, ...peerDependencies });
    expect(imported.filter((name) => !isBuiltin(name) && !declared.includes(name))).toEqual([]);
    expect(Object.keys(dependencies).filter((name) => /^react(-dom)?$/.test(name))).toEqual([]);
  });

  test('credits the code and the pictures that it holds', async () => {
    const files = await filesIn(tarball);
    const copies = /^\/\/ \S*node_modules\/((?:@[^/]+\/)?[^/]+)/gm;
    const bundled = namesIn(await built(tarball, '*.cjs'), copies);
    const licenses = files.includes('./dist/licenses.md')
      ? await built(tarball, 'licenses.md')
      : '';
    expect(bundled.filter((name) => !licenses.includes(`## ${name} `))).toEqual([]);
    const hasPictures = files.some((file) => file.endsWith('/pictures.json'));
    expect([license.includes('CC-BY'), files.includes('./NOTICE.txt')]).toEqual([
      hasPictures,
      hasPictures,
    ]);
  });
});

// The profile leaves out TypeScript's deprecated `node10` resolution, which cannot see subpaths.
test.each(libraries)('$name passes arethetypeswrong', async ({ exports, tarball }) => {
  const modules = Object.keys(exports).filter((subpath) => !/(\.yaml|\.css|\*)$/.test(subpath));
  const flags = [
    '--format',
    'ascii',
    '--profile',
    'node16',
    '--no-definitely-typed',
    '--entrypoints',
    ...modules,
  ];
  // A problem makes it exit with 1, but a package that has no types at all does not.
  expect(await tools.run(tools.bin('attw'), [tarball, ...flags])).toContain(
    'node16 (from ESM): 🟢 (ESM)',
  );
});

test('the command holds the web app, and the licences of what it bundles', async () => {
  expect(await filesIn(command.tarball)).toEqual(
    expect.arrayContaining(['./dist/web/index.html', './dist/licenses.md']),
  );
});
