import { getBOMEncoding, normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import type { PackEdit } from '@game/kernel';
import { jsonFields, yamlFields } from './positions.ts';

/** The WHATWG Encoding Standard's legacy multi-byte encodings. */
const MULTI_BYTE = ['gbk', 'gb18030', 'big5', 'euc-jp', 'iso-2022-jp', 'shift_jis', 'euc-kr'];

/** A field's name, in the quotes that the old one had. */
function quotedLike(old: string, name: string): string {
  if (old.startsWith('"')) return JSON.stringify(name);
  return old.startsWith("'") ? `'${name.replaceAll("'", "''")}'` : name;
}

/** Changes the names and values that the edits touch, and no other character. */
export function editText(text: string, file: string, edits: readonly PackEdit[]): string {
  const find = /\.ya?ml$/i.test(file) ? yamlFields(text) : jsonFields(text);
  // By where they start, as several edits reach one node through a YAML anchor.
  const changes = new Map<number, readonly [end: number, text: string]>();
  for (const edit of edits) {
    const { key, value } = find(edit.path);
    if (key && edit.key !== undefined)
      changes.set(key[0], [key[1], quotedLike(text.slice(...key), edit.key)]);
    if (value && edit.value !== undefined)
      changes.set(value[0], [value[1], JSON.stringify(edit.value)]);
  }
  let [result, from] = ['', 0];
  for (const [start, [end, written]] of [...changes].sort(([a], [b]) => a - b)) {
    result += text.slice(from, start) + written;
    from = end;
  }
  return result + text.slice(from);
}

/** Text in the encoding of `original`, with its byte-order mark if it has one. */
export function encodeLike(original: Uint8Array, text: string, label = 'utf-8'): Uint8Array {
  const marked = getBOMEncoding(original);
  const encoding = marked ?? normalizeEncoding(label) ?? label;
  const whole = marked ? `\uFEFF${text}` : text;
  if (encoding === 'utf-8') return Buffer.from(whole);
  if (encoding === 'utf-16le') return Buffer.from(whole, 'utf16le');
  if (encoding === 'utf-16be') return Buffer.from(whole, 'utf16le').swap16();
  return (MULTI_BYTE.includes(encoding) ? createMultibyteEncoder : createSinglebyteEncoder)(
    encoding,
  )(whole);
}
