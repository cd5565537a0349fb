import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { moduleHash } from '../src/node/module-hash.ts';

const FILES = {
  'bot.mjs': `import 'node:fs';
    import './imported.mjs';
    export * from './exported.mjs';
    import weights from './weights.json' with { type: 'json' };
    import 'helper';
    await import(\`./late.cjs\`);
    await import('absent').catch(() => {});`,
  'imported.mjs': `import './bot.mjs';`,
  'exported.mjs': '',
  'weights.json': '{ "a": 1, "b": 2 }',
  'late.cjs': `require('./required'); return;`,
  'required.js': '',
  'node_modules/helper/package.json': { exports: { import: './main.mjs' } },
  'node_modules/helper/main.mjs': `import './part.mjs';`,
  'node_modules/helper/part.mjs': '',
};

function hashOf(changes: object = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'lab-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries({ ...FILES, ...changes })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(
      join(folder, name),
      typeof content === 'string' ? content : JSON.stringify(content),
    );
  }
  return moduleHash(join(folder, 'bot.mjs'));
}

test.each(Object.entries(FILES).filter(([, content]) => typeof content === 'string'))(
  'a change to %s changes the hash',
  (file, content) => {
    expect(hashOf({ [file]: `${content as string} ` })).not.toBe(hashOf());
  },
);

test('another folder, other line ends and files that are not imported do not', () => {
  const copy = { 'bot.mjs': FILES['bot.mjs'].replaceAll('\n', '\r\n'), 'notes.mjs': '' };
  expect(hashOf(copy)).toBe(hashOf());
});
