import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Save } from '@game/kernel';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SaveFile } from '../src/storage/save-file.ts';

/** The error codes that the next renames fail with, as on Windows while a file is open. */
const failures = await vi.hoisted(async () => {
  const { default: fs } = await import('node:fs');
  const { renameSync } = fs;
  const codes: string[] = [];
  fs.renameSync = (from, to) => {
    const code = codes.shift();
    if (code) throw Object.assign(new Error(code), { code });
    renameSync(from, to);
  };
  return codes;
});

function saveFile() {
  const cwd = mkdtempSync(join(tmpdir(), 'save-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, 'run.json'), '"old"');
  const file = new SaveFile(join(cwd, 'run.json'));
  const write = () => file.write('new' as unknown as Save);
  const onDisk = () =>
    readdirSync(cwd).map((name) => [name, readFileSync(join(cwd, name), 'utf8')]);
  return { file, write, onDisk };
}

test('a rename that is blocked for a moment is tried again', () => {
  const { file, write, onDisk } = saveFile();
  failures.push('EPERM', 'EBUSY', 'EACCES');
  expect([write(), onDisk(), failures]).toEqual([undefined, [['run.json', '"new"']], []]);
  failures.push('EPERM');
  file.setAside();
  expect([onDisk(), failures]).toEqual([[['run.1.json', '"new"']], []]);
});

test('one that fails for good says so, and leaves only the last good save', () => {
  const { write, onDisk } = saveFile();
  failures.push('EIO');
  expect(write()).toMatchObject({ en: expect.stringContaining('NOT SAVED') });
  expect(onDisk()).toEqual([['run.json', '"old"']]);
});
