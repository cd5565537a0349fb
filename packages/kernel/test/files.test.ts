import { describe, expect, it } from 'vitest';
import { parseFile } from '../src/files/index.ts';
import { LIMITS } from '../src/index.ts';
import { load, pack, rejection } from './helpers.ts';

const DATA = { name: '冰枪', sizes: [1, 2] };
const TEXT = JSON.stringify(DATA, undefined, 2);
const BOM = '\uFEFF';

describe('a file', () => {
  it.each([
    ['UTF-8', Buffer.from(TEXT)],
    ['UTF-8 with a byte-order mark', Buffer.from(BOM + TEXT)],
    ['text with a byte-order mark', BOM + TEXT],
    ['CRLF', TEXT.replaceAll('\n', '\r\n')],
    ['UTF-16LE', Buffer.from(TEXT, 'utf16le')],
    ['UTF-16LE with a byte-order mark', Buffer.from(BOM + TEXT, 'utf16le')],
    ['UTF-16BE', Buffer.from(TEXT, 'utf16le').swap16()],
    ['UTF-16BE with a byte-order mark', Buffer.from(BOM + TEXT, 'utf16le').swap16()],
  ])('may be %s', (_what, contents) => {
    expect(parseFile(contents, 'a.json').data).toEqual(DATA);
    expect(parseFile(contents, 'a.yaml').data).toEqual(DATA);
  });

  it('may have comments and trailing commas', () => {
    const text = '// A pack\n{ "name": "冰枪", /* two */ "sizes": [1, 2,], }';
    expect(parseFile(text, 'a.json').data).toEqual(DATA);
  });

  it.each(['a.yaml', 'a.YML'])('is YAML if it is named %s', (file) => {
    expect(parseFile('name: 冰枪 # ice\nsizes:\n  - 1\n  - 2\n', file).data).toEqual(DATA);
  });

  it('may merge YAML anchors', () => {
    const { data } = parseFile(
      'a: &a { x: 1 }\nb: &b { y: 2 }\nc: { <<: [*a, *b], x: 3 }',
      'a.yaml',
    );
    expect(data).toMatchObject({ c: { x: 3, y: 2 } });
  });

  it.each([
    ['a.json', '{\n"a": 1\n"b": 2 }'],
    ['a.json', '{\n"a": 1,\n"a": 2 }'],
    ['a.yaml', 'a: 1\nb: 2\nb: 3'],
    ['a.yaml', 'a: 1\nb: 2\nc: "open'],
  ])('%s that is broken or repeats a field names the line: %j', (file, text) => {
    expect(rejection(() => parseFile(text, file)).problems).toMatchObject([{ file, line: 3 }]);
  });

  it.each([
    ['empty', ' \n'],
    ['only a comment', '// nothing'],
    ['in another encoding', Uint8Array.of(0x22, 0xb1, 0xf9, 0x22)],
  ])('is refused if it is %s', (_what, contents) => {
    expect(rejection(() => parseFile(contents, 'a.json')).code).toBe('unreadable');
  });
});

describe('limits', () => {
  const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);

  it.each(['a.json', 'a.yaml'])('allow %s to nest 64 deep and no more', (file) => {
    expect(JSON.stringify(parseFile(nested(64), file).data)).toBe(nested(64));
    for (const depth of [65, 20_000]) {
      expect(rejection(() => parseFile(nested(depth), file)).code).toBe('tooLarge');
    }
  });

  it('allow 32 MB and no more', () => {
    const filled = (size: number) => Buffer.from(`"${'x'.repeat(size - 2)}"`);
    expect(LIMITS.fileBytes).toBe(32 * 1024 * 1024);
    expect((parseFile(filled(LIMITS.fileBytes), 'a.json').data as string).length).toBe(
      LIMITS.fileBytes - 2,
    );
    expect(rejection(() => parseFile(filled(LIMITS.fileBytes + 1), 'a.json')).code).toBe(
      'tooLarge',
    );
  });

  it('hold for YAML aliases that multiply or contain themselves', () => {
    const levels = Array.from(
      { length: 12 },
      (_, n) => `l${n + 1}: &l${n + 1} [${`*l${n}, `.repeat(9)}]`,
    );
    expect(
      rejection(() => parseFile(['l0: &l0 x', ...levels].join('\n'), 'a.yaml')).message,
    ).toContain('aliases');
    expect(rejection(() => parseFile('&a [*a]', 'a.yaml')).code).toBe('tooLarge');
  });

  it('hold for data that never was a file', () => {
    const circular = pack('a');
    circular.items = [circular];
    expect(rejection(() => load([circular])).code).toBe('tooLarge');
  });

  it('allow 50,000 definitions in a pack and no more', () => {
    const places = Array.from({ length: 50_000 }, (_, n) => ({ id: `p${n}` }));
    expect(load([pack('a', { places })]).places.all).toHaveLength(50_000);
    const { message } = rejection(() => load([pack('a', { places, items: [{ id: 'x' }] })]));
    expect(message).toContain('50001 definitions; the limit is 50000');
  });

  it.each(['a.json', 'a.yaml'])(
    'keep the message short when %s has thousands of problems',
    (file) => {
      const junk = Object.fromEntries(Array.from({ length: 3000 }, (_, n) => [`junk${n}`, n]));
      const text = JSON.stringify(pack('a', junk), undefined, 1);
      const { problems, message } = rejection(() => load([parseFile(text, file)]));
      expect(problems.at(-1)).toMatchObject({ path: 'junk2999', line: 3005 });
      expect(message).toMatch(/and 2800 more\.$/);
    },
  );
});
