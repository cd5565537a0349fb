import { readFileSync } from 'node:fs';
import { parseFile } from '@game/kernel/files';
import { expect, test } from 'vitest';
import { GAMES } from '../src/index.ts';

// A library cannot import YAML without a bundler's help, so the catalog holds each file as JSON.
test.each(Object.keys(GAMES))(
  'the targets of %s are those of its content package (after an edit, run this test with -u)',
  async (id) => {
    const yaml = readFileSync(new URL(`../../content-${id}/targets.yaml`, import.meta.url));
    const json = `${JSON.stringify(parseFile(yaml, 'targets.yaml').data)}\n`;
    await expect(json).toMatchFileSnapshot(`../src/${id}/targets.json`);
  },
);
