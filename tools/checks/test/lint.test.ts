import { execSync } from 'node:child_process';
import { ESLint } from 'eslint';
import { beforeAll, expect, test } from 'vitest';

const eslint = new ESLint();

// Without a cached project graph, the boundary rule passes everything in silence.
beforeAll(() => void execSync('npx nx show projects', { stdio: 'ignore' }), 120_000);

async function rulesBroken(folder: string, code: string) {
  const [result] = await eslint.lintText(code, { filePath: `${folder}/src/index.ts` });
  return result!.messages.map(({ ruleId }) => ruleId);
}

test.each([
  ['kernel', 'battle-engine'],
  ['sim', 'battle-engine'],
  ['battle-engine', 'content-cards'],
  ['content-cards', 'content-enemies'],
  ['battle-engine', 'lab'],
  ['lab', 'content-cards'],
  ['ui', 'ui-cards'],
  ['terminal', 'catalog'],
  ['content-enemies', 'catalog'],
])('%s may not import %s, which is above it', async (lower, upper) => {
  expect(await rulesBroken(`packages/${lower}`, `export * from '@game/${upper}';`)).toEqual([
    '@nx/enforce-module-boundaries',
  ]);
  expect(await rulesBroken(`packages/${upper}`, `export * from '@game/${lower}';`)).toEqual([]);
});

test('a relative path is no way round the layers', async () => {
  const code = "export * from '../../catalog/src/index.ts';";
  expect(await rulesBroken('packages/kernel', code)).toEqual(['@nx/enforce-module-boundaries']);
});

test.each([
  'Math.pow(2, 0.5)',
  '2 ** 0.5',
  'Math.hypot(3, 4)',
  'Math.sin(1)',
  'Math.log(2)',
  'Math.random()',
  'Date.now()',
])('a library may not use %s', async (expression) => {
  expect(await rulesBroken('packages/kernel', `export const n = ${expression};`)).toEqual([
    expect.stringMatching(/^no-restricted/),
  ]);
});

test('a library may use a square root, and no source may use any', async () => {
  expect(await rulesBroken('packages/kernel', 'export const n = Math.sqrt(2);')).toEqual([]);
  expect(await rulesBroken('packages/kernel', 'export const n: any = 1;')).toEqual([
    '@typescript-eslint/no-explicit-any',
  ]);
});
