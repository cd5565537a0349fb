import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { workspace } from './game.ts';

/** `«old|new»` marks what an upgrade changes. */
const before = (text: string) => text.replace(/«(.*?)\|.*?»/g, '$1');
const after = (text: string) => text.replace(/«.*?\|(.*?)»/g, '$1');

const HEAD = `format:   «1|2» # was: format: 1
id: mist
version: "1.0.0"
game: rpg
requires: {rpg: '*'}
`;

const YAML = `# harmful: true, to: self
${HEAD}
statuses:
    - id: blind
      name: 致盲 then
      '«harmful|positive»': «True|false»   # bad
skills:
    - id: gamble
      name: >
        to: self
      effects:
        - type: if
          when: { value: hpPercent, atMost: 50.0 }
          "«then|effects»": [{ type: status, status: blind, rounds: 1, «to|target»: self }]

          # Or not.
          «else|otherwise»:
          - {type: damage, ratio: 1}
`;

const JSONC = `// "format": 1
{
\t"format" : «1|2», "id": "mist", "version": "1.0.0", "game": "rpg",
\t"statuses": [{ "id": "blind", "name": "\\u00c9p\\u00e9e", /* bad */ "«harmful|positive»": «true|false», },],
}`;

const ANCHORS = `${HEAD}statuses:
  - &bad { id: blind, name: Blind, «harmful|positive»: «true|false» }
  - { <<: *bad, id: deaf }
skills:
  - { id: a, name: A, effects: &hurt [{ type: status, status: deaf, rounds: 1, «to|target»: self }] }
  - { id: b, name: B, effects: *hurt }
patches:
  - { target: a, set: { effects.0.«to|target»: self } }
`;

function upgrading(files: Record<string, unknown>) {
  const { game, cwd } = workspace(files);
  return {
    cwd,
    upgrade: (...args: string[]) => game(['pack', 'upgrade', ...args]),
    read: (file: string) => readFileSync(join(cwd, file)),
  };
}

const utf8 = (text: string) => Buffer.from(text);
const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const gbk = (text: string) => Buffer.from(text.replace('致盲', '\xd6\xc2\xc3\xa4'), 'latin1');

test.each<[string, string, string, (text: string) => Buffer, ...string[]]>([
  ['YAML', 'a.yaml', YAML, utf8],
  ['anchors and patches', 'a.yml', ANCHORS, utf8],
  ['JSON with comments', 'a.json', JSONC, utf8],
  ['a mark and CRLF', 'a.yaml', `\uFEFF${YAML.replaceAll('\n', '\r\n')}`, utf8],
  ['carriage returns alone', 'a.yaml', YAML.replaceAll('\n', '\r'), utf8],
  ['UTF-16', 'a.json', JSONC, utf16],
  ['big-endian UTF-16', 'a.yaml', YAML, (text) => utf16(text).swap16()],
  ['GBK', 'a.yaml', YAML, gbk, '--encoding', 'gb2312'],
])('only the renamed fields change: %s', async (_kind, file, text, encode, ...flags) => {
  const { upgrade, read, cwd } = upgrading({ [file]: encode(before(text)) });
  expect(await upgrade(file, ...flags)).toMatchObject({ code: 0, err: '' });
  expect(read(file).toString('latin1')).toBe(encode(after(text)).toString('latin1'));
  expect(readdirSync(cwd)).toEqual([file]);
});

test('a pack of format 2 is not written', async () => {
  const { upgrade, cwd } = upgrading({ 'p/pack.yaml': after(YAML) });
  const inode = () => statSync(join(cwd, 'p/pack.yaml')).ino;
  const first = inode();
  expect((await upgrade('p', '--json')).json()).toMatchObject([{ status: 'current' }]);
  expect(inode()).toBe(first);
});

test('packs that require each other are upgraded together, in any order', async () => {
  const top = HEAD.replace('mist', 'top').replace('{rpg', '{mist');
  const { upgrade, read } = upgrading({ 'top.yaml': before(top), 'a.yaml': before(YAML) });
  expect((await upgrade('top.yaml')).code).toBe(2);
  expect((await upgrade('top.yaml', 'a.yaml')).code).toBe(0);
  expect([`${read('top.yaml')}`, `${read('a.yaml')}`]).toEqual([after(top), after(YAML)]);
});

test('no file is written if one of the packs does not load', async () => {
  const files = { 'a.yaml': before(YAML), 'b.yaml': `${before(HEAD)}skils: []` };
  const { upgrade, read } = upgrading(files);
  const { code, err } = await upgrade('a.yaml', 'b.yaml');
  expect([code, err]).toEqual([2, expect.stringMatching(/b.yaml:6.*Did you mean "skills"/)]);
  expect([`${read('a.yaml')}`, `${read('b.yaml')}`]).toEqual(Object.values(files));
});

test('an anchor that must change in only one of its uses is left for the author', async () => {
  const text = `${before(HEAD)}statuses: [{ id: a, name: A, harmful: &yes true }]
equipment: [{ id: b, name: B, slot: weapon, realm: ocean, stats: {}, unique: *yes }]`;
  const { upgrade, read } = upgrading({ 'a.yaml': text });
  const { code, err } = await upgrade('a.yaml');
  expect([code, `${read('a.yaml')}`]).toEqual([2, text]);
  expect(err).toContain('a.yaml:6: statuses[0].harmful: Name it "positive" and set it to false.');
});

const DATA = JSON.stringify({
  ...{ format: 1, id: 'mist', version: '1.0.0', game: 'rpg' },
  statuses: [{ id: 'a', name: 'A', harmful: true }],
});

test.each([
  ['a.mjs', { 'a.mjs': `export default () => (${DATA});` }, 'a.mjs is code'],
  ['p', { 'p/pack.json': DATA, 'p/src/pack.ts': '' }, 'pack.ts is code'],
])('the changes to %s, which is code, are listed', async (path, files, words) => {
  const { upgrade, read } = upgrading(files);
  const { code, out } = await upgrade(path);
  expect([code, out]).toEqual([1, expect.stringContaining(words)]);
  expect(out).toContain('statuses[0].harmful: Name it "positive" and set it to false.');
  expect(Object.keys(files).map((file) => `${read(file)}`)).toEqual(Object.values(files));
});
